import type { Structure } from "../content/index.ts";
import { type BlockText, headingLevel, writeBlock } from "./block-text.ts";
import type { Block } from "./blocks.ts";
import { LINK_EDGE } from "./inline.ts";
import { createNesting, type Margins } from "./nesting.ts";
import { checksumOf, createSpan, packSpans, type Span } from "./structure.ts";
import { cellKey } from "./table-rows.ts";

const MAX_MARKDOWN_CHARS = 100_000_000;
const END_CUT = "The rest of the page is left out: it is too long.";
const INDENT_CUT = "A long, deeply nested block is given without its indentation.";

export interface Written {
  markdown: string;
  structure: Structure;
  anchors: Record<string, number>;
  /** What was cut to stay within `maxChars`. */
  notes: string[];
}

/** What has been written so far. */
interface WriterState {
  markdown: string;
  spans: Span[];
  links: number[];
  cells: Structure["cells"];
}

/** The only writer of Markdown. The anchors of a block without text point at the next one that is written. */
export function writeMarkdown(blocks: Iterable<Block>, maxChars = MAX_MARKDOWN_CHARS): Written {
  const output: WriterState = { markdown: "", spans: [], links: [], cells: {} };
  const anchors = new Map<string, number>();
  const notes = new Set<string>();
  const marginsOf = createNesting();
  let waitingAnchors: string[] = [];
  let previous: Block | undefined;
  for (const block of withinLimit(blocks, () => output.markdown.length > maxChars, notes)) {
    if (block.kind === "page") waitingAnchors.push(`page=${block.number}`);
    for (const id of block.anchors ?? []) waitingAnchors.push(id);
    const written = writeBlock(block, previous);
    if (!written.text) continue;
    const margins = marginsOf(block, previous);
    output.markdown += margins.separator;
    for (const id of waitingAnchors) if (!anchors.has(id)) anchors.set(id, output.markdown.length);
    waitingAnchors = [];
    const lines = written.text.split("\n");
    if (lines.length * margins.continuation.length > (maxChars - output.markdown.length) / 2 && lines.length > 1) {
      margins.continuation = "";
      notes.add(INDENT_CUT);
    }
    const lineEnds = append(output, block, lines, margins, written);
    addSpan(output.spans, block, previous, margins, lineEnds);
    previous = block;
  }
  const { markdown, spans, links, cells } = output;
  const structure = { checksum: checksumOf(markdown), spans: packSpans(spans), links, cells };
  return { markdown, structure, anchors: Object.fromEntries(anchors), notes: [...notes] };
}

function* withinLimit(blocks: Iterable<Block>, isFull: () => boolean, notes: Set<string>): Generator<Block> {
  for (const block of blocks) {
    yield block;
    if (!isFull()) continue;
    notes.add(END_CUT);
    yield { kind: "paragraph", text: `(${END_CUT})` };
    return;
  }
}

/** Adds a block's lines and records its links and cells. Returns where the block starts, then where each line ends. */
function append(
  output: WriterState,
  block: Block,
  lines: string[],
  margins: Margins,
  { cells = [] }: BlockText,
): number[] {
  const edges = [output.markdown.length];
  const label = block.kind === "paragraph" && block.note ? `[^${block.note}]: ` : "";
  for (const [index, line] of lines.entries()) {
    if (index === 0) output.markdown += margins.opening + label;
    else output.markdown += `\n${line ? margins.continuation : margins.continuation.trimEnd()}`;
    for (const [at, part] of line.split(LINK_EDGE).entries()) {
      if (at > 0) output.links.push(output.markdown.length);
      output.markdown += part;
    }
    edges.push(output.markdown.length);
  }
  for (const [line, column, value] of cells) output.cells[cellKey(edges[line + 1] as number, column)] = value;
  return edges;
}

function addSpan(spans: Span[], block: Block, previous: Block | undefined, margins: Margins, edges: number[]): void {
  const { opening, separator, depth, opens } = margins;
  const [lineStart = 0, firstLineEnd = 0, secondLineEnd = 0] = edges;
  const end = edges.at(-1) as number;
  const last = spans.at(-1);
  const continuesLast = block.kind === previous?.kind && (block.kind === "row" || (block.kind === "term" && !opens));
  if (last && continuesLast && separator === "\n" && !opens) {
    last.end = last.bodyEnd = end;
    return;
  }
  const start = lineStart + opening.length - opening.trimStart().length;
  const span = createSpan(opens === "item" ? "item" : "paragraph", start, end);
  span.depth = depth;
  span.record = block.record ?? 0;
  span.isBoilerplate = block.isBoilerplate ?? false;
  if (block.kind === "heading" || block.kind === "page") {
    span.kind = block.kind;
    span.level = block.kind === "page" ? 2 : headingLevel(block.level);
    span.bodyStart = lineStart + opening.length + span.level + 1;
  } else if (block.kind === "code") {
    span.kind = "code";
    span.bodyStart = firstLineEnd;
    span.bodyEnd = edges.at(-2) as number;
  } else if (block.kind === "row") {
    span.kind = "table";
    span.bodyStart = secondLineEnd;
  }
  // Only a term that is defined heads a section.
  if (last && previous?.kind === "term" && margins.definesTerm) last.kind = "term";
  spans.push(span);
}
