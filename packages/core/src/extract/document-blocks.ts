// Turns the blocks of a page, which point into its tree, into those that every format shares.
import type { Block, Run, Table } from "../document/index.ts";
import { SIGNATURE_CLASS } from "./blocks/inline.ts";
import { type Hyperlink, Mark, type PageBlock, type PageTable, type TextPiece } from "./blocks/types.ts";
import type { ParsedPage } from "./page.ts";
import { type Base, resolveUrl } from "./urls.ts";

const ASIDE_TITLE = /^(?:Note|Tip|Hint|Warning|Caution|Important)$/i;
const ASIDE_CLASS = /note|tip|hint|warning|caution|important|admonition|callout|alert/i;
const MAX_BLOCKS_ABOVE_NAME = 4;
const NOTE_NUMBER = /^[[(^]{0,2}(\w{1,4}|[*†‡])[\]).]{0,2}(?: |$)/;

export interface BlockChoice {
  /** The blocks to write. */
  kept: Uint8Array;
  /** In the full view, those of the main content. Pictures then come with their addresses. */
  main?: Uint8Array | undefined;
}

interface WritingContext {
  base: Base;
  hasImageUrls: boolean;
  tables: Map<PageTable, Table>;
}

/** The chosen blocks, one at a time, so that a long page is not held twice. */
export function documentBlocks(page: ParsedPage, choice: BlockChoice): Generator<Block> {
  return withNamesFirst(chosenBlocks(page, choice));
}

/** The ids of the blocks that are not chosen point at the next that is. */
function* chosenBlocks({ blocks, noteLabels, base }: ParsedPage, { kept, main }: BlockChoice): Generator<Block> {
  const context: WritingContext = { base, hasImageUrls: main !== undefined, tables: new Map() };
  let anchors: string[] = [];
  let waitingLabel: string | undefined;
  for (const [i, block] of blocks.entries()) {
    for (const id of block.ids ?? []) anchors.push(id);
    if (!kept[i] || (!main && repeatsCardName(blocks, kept, i))) continue;
    const label = noteLabels.get(block.ids?.find((id) => noteLabels.has(id)) ?? "");
    // A number that stands apart from its note opens the next block.
    if (label && !withoutLabel(block.text, label) && kept[i + 1] && blocks[i + 1]?.kind === "text") {
      waitingLabel = label;
      continue;
    }
    const result = convert(context, block);
    if (result.kind === "paragraph") {
      result.note = label ?? waitingLabel;
      if (label) dropLabel(result.text as Run[], label);
    }
    result.parent = block.frame;
    result.anchors = anchors;
    result.record = block.record;
    result.isBoilerplate = main?.[i] === 0;
    yield result;
    anchors = [];
    waitingLabel = undefined;
  }
}

/** A badge or a price above a card's name would be taken for the end of the card before, so it follows the name. */
function* withNamesFirst(blocks: Iterable<Block>): Generator<Block> {
  let record: number | undefined = 0;
  /** The paragraphs that open a record, while its name may still come. */
  let above: Block[] | undefined;
  for (const block of blocks) {
    if (block.record !== record) {
      yield* above ?? [];
      record = block.record;
      above = record ? [] : undefined;
    }
    if (!above) yield block;
    else if (block.kind === "paragraph" && above.length < MAX_BLOCKS_ABOVE_NAME) above.push(block);
    else {
      const isName = block.kind === "heading" && above.every(({ parent }) => parent === block.parent);
      yield* isName ? [block, ...above] : [...above, block];
      above = undefined;
    }
  }
  yield* above ?? [];
}

/** Whether a block is just a card's picture, described by the name that follows it. */
function repeatsCardName(blocks: PageBlock[], kept: Uint8Array, i: number): boolean {
  const { text, pieces, record } = blocks[i] as PageBlock;
  if (text || record === 0) return false;
  const isName = (block: PageBlock, step: number): boolean =>
    kept[i + 1 + step] === 1 && block.record === record && block.text === pieces[0]?.text;
  return blocks.slice(i + 1, i + 1 + MAX_BLOCKS_ABOVE_NAME).some(isName);
}

function convert(context: WritingContext, block: PageBlock): Block {
  const { kind, text, pieces, level, language, owner, row } = block;
  const runsOf = (some: TextPiece[]): Run[] => toRuns(context, block, some);
  if (row) {
    const cells = row.table.columns.map((column) => runsOf(row.cells[column] ?? []));
    const table = context.tables.get(row.table) ?? { width: cells.length };
    context.tables.set(row.table, table);
    const { header, columns } = row.table;
    if (block === header) table.header = cells;
    else if (header) table.header ??= columns.map((column) => toRuns(context, header, header.row?.cells[column] ?? []));
    return { kind: "row", cells, table };
  }
  if (kind === "code") return { kind, text, language };
  if (kind === "heading" && isTitleOfAside(block)) return { kind: "paragraph", text: [{ text, bold: true }] };
  if (kind === "heading") {
    return { kind, level, text: runsOf(text ? pieces.filter(({ marks }) => !(marks & Mark.image)) : pieces) };
  }
  if (kind !== "term") return { kind: "paragraph", text: runsOf(pieces) };
  const isCode = SIGNATURE_CLASS.test(owner.className) || pieces.every(({ marks, link }) => marks & Mark.code && !link);
  return { kind, list: owner.parent, text: text && isCode ? [{ text, code: true }] : runsOf(pieces) };
}

/** Manuals give a box such as a note a heading, which does not end the section that the box stands in. */
function isTitleOfAside({ text, owner: { parent } }: PageBlock): boolean {
  return (
    ASIDE_TITLE.test(text) && parent !== undefined && (parent.tag === "aside" || ASIDE_CLASS.test(parent.className))
  );
}

function toRuns(context: WritingContext, block: PageBlock, pieces: TextPiece[]): Run[] {
  let url: string | undefined;
  const runs: Run[] = [];
  for (const [i, { text, marks, link, source }] of pieces.entries()) {
    if (link !== pieces[i - 1]?.link) {
      url = link && urlOf(context, block, link);
      // Two links that touch stay two, although they lead to one place.
      const last = runs.at(-1);
      if (url && url === last?.link) runs.push({ text: "", bold: last.bold, italic: last.italic, struck: last.struck });
    }
    // Emphasis on a part of a link would split the link.
    const isWhole = !link || text.length >= link.text.length;
    const isPicture = (marks & (Mark.image | Mark.embed)) === Mark.image;
    runs.push({
      text,
      bold: isWhole && (marks & Mark.bold) > 0,
      italic: isWhole && (marks & Mark.italic) > 0,
      struck: (marks & Mark.struck) > 0,
      code: (marks & Mark.code) > 0,
      literal: (marks & Mark.literal) > 0,
      link: url,
      image: isPicture ? imageUrl(context, source) : undefined,
    });
  }
  return runs;
}

function imageUrl({ base, hasImageUrls }: WritingContext, source: string | undefined): string {
  return (hasImageUrls && source && resolveUrl(source, base)) || "";
}

function urlOf({ base, hasImageUrls }: WritingContext, block: PageBlock, link: Hyperlink): string | undefined {
  if (link.fragment !== undefined || (link.block && link.block !== block)) return undefined;
  // Links on pictures lead to larger copies, badges and home pages.
  if (!link.text && !hasImageUrls && block.kind !== "row") return undefined;
  const url = resolveUrl(link.href, base);
  return url === base.page ? undefined : url;
}

/** A footnote's text without the number that it opens with. */
function withoutLabel(text: string, label: string): string {
  const opening = NOTE_NUMBER.exec(text);
  return opening?.[1] === label ? text.slice(opening[0].length) : text;
}

function dropLabel(runs: Run[], label: string): void {
  const text = runs.map((run) => run.text).join("");
  let chars = text.length - withoutLabel(text, label).length;
  for (const run of runs) {
    const dropped = Math.min(chars, run.text.length);
    run.text = run.text.slice(dropped);
    chars -= dropped;
  }
}
