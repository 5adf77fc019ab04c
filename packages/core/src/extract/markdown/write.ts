import type { Block, Frame } from "../blocks/types.ts";
import type { ParsedPage } from "../page.ts";
import { writeBlock } from "./blocks.ts";
import type { InlineOptions } from "./inline.ts";

/** Indentation and repeated headers can multiply a page's size. No real page comes near these bounds. */
const MARKDOWN_BUDGET = { spareChars: 4_000_000, perSourceChar: 10, maxChars: 100_000_000 };
const END_CUT = "The rest of the page is left out: it is too long.";
const INDENT_CUT = "A long, deeply nested block is given without its indentation.";

export interface Written {
  markdown: string;
  anchors: Record<string, number>;
}

/** Writes the blocks that `kept` marks. Ids of dropped blocks point at the next block that is written. */
export function writeMarkdown(page: ParsedPage, kept: Uint8Array, options: InlineOptions): Written {
  const { blocks, noteLabels, cuts, source } = page;
  const { spareChars, perSourceChar } = MARKDOWN_BUDGET;
  const maxChars = Math.min(MARKDOWN_BUDGET.maxChars, spareChars + perSourceChar * source.length);
  const anchors = new Map<string, number>();
  const markers = new Map<Frame, string>();
  let markdown = "";
  let previous: Block | undefined;
  let anchored = 0;
  let waitingLabel: string | undefined;
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i] as Block;
    let text = kept[i] ? writeBlock(block, previous, options) : "";
    if (!text) continue;
    const frames = framesOf(block);
    const ownLabel = noteLabelOf(block, noteLabels);
    // A number that stands apart from its note opens the next block.
    if (ownLabel && !withoutLabel(block.text, ownLabel) && kept[i + 1] && blocks[i + 1]?.kind === "text") {
      waitingLabel = ownLabel;
      continue;
    }
    const label = block.kind === "text" ? (ownLabel ?? waitingLabel) : undefined;
    waitingLabel = undefined;
    if (label && label === ownLabel) text = withoutLabel(text, label);
    if (previous) markdown += separator(previous, block, frames, markers);
    for (; anchored <= i; anchored++) {
      const { ids } = blocks[anchored] as Block;
      if (ids) for (const id of ids) if (!anchors.has(id)) anchors.set(id, markdown.length);
    }
    let opening = "";
    for (const frame of frames) {
      if (markers.has(frame)) opening += markers.get(frame);
      else {
        const marker = markerOf(frame, previous, label !== undefined && frame === block.frame);
        markers.set(frame, frame.kind === "quote" ? marker : " ".repeat(marker.indexOf(" ") + 1));
        opening += marker;
      }
    }
    const indented = indent(text, continuation(frames, markers), (maxChars - markdown.length) / 2);
    if (indented === undefined) cuts.add(INDENT_CUT);
    markdown += opening + (label ? `[^${label}]: ` : "") + (indented ?? text);
    previous = block;
    if (markdown.length <= maxChars) continue;
    markdown += `\n\n(${END_CUT})`;
    cuts.add(END_CUT);
    break;
  }
  return { markdown, anchors: Object.fromEntries(anchors) };
}

/** Outermost first. */
function framesOf(block: Block): Frame[] {
  const frames: Frame[] = [];
  for (let frame = block.frame; frame; frame = frame.parent) frames.push(frame);
  return frames.reverse();
}

function markerOf(frame: Frame, previous: Block | undefined, isNote: boolean): string {
  if (isNote && frame.kind !== "quote") return "";
  if (frame.kind !== "definition") return frame.marker;
  // Without a term above it, a definition is only being used to indent.
  const followsTerm =
    previous?.kind === "term" || (previous && framesOf(previous).some(({ group }) => group === frame.group));
  return followsTerm ? frame.marker : "";
}

function noteLabelOf(block: Block, noteLabels: Map<string, string>): string | undefined {
  const id = noteLabels.size > 0 ? block.ids?.find((candidate) => noteLabels.has(candidate)) : undefined;
  return id === undefined ? undefined : noteLabels.get(id);
}

/** A footnote's text without the number that it opens with. */
function withoutLabel(text: string, label: string): string {
  const opening = /^[[(^]{0,2}(\w{1,4}|[*†‡])[\]).]{0,2}(?: |$)/.exec(text);
  return opening?.[1] === label ? text.slice(opening[0].length) : text;
}

function continuation(frames: Frame[], markers: Map<Frame, string>): string {
  let prefix = "";
  for (const frame of frames) prefix += markers.get(frame) ?? "";
  return prefix;
}

/** `undefined` if the prefixes would add more than `maxChars`. */
function indent(text: string, prefix: string, maxChars: number): string | undefined {
  if (!prefix || !text.includes("\n")) return text;
  const lines = text.split("\n");
  if (lines.length * prefix.length > maxChars) return undefined;
  const blank = prefix.trimEnd();
  const prefixed = lines.map((line) => (line ? prefix + line : blank));
  prefixed[0] = lines[0] ?? "";
  return prefixed.join("\n");
}

/** A line end inside a table, a list or a term with its definition, and a blank line everywhere else. */
function separator(previous: Block, block: Block, frames: Frame[], markers: Map<Frame, string>): string {
  if (block.row && block.row.table === previous.row?.table) return "\n";
  const opened = frames.find((frame) => !markers.has(frame));
  if (previous.kind === "term" && opened?.kind === "definition") return "\n";
  if (previous.kind === "term" && block.kind === "term" && previous.owner.parent === block.owner.parent) return "\n";
  if (opened && opened.kind !== "quote" && previous.kind !== "row") {
    const continuesList = framesOf(previous).some(({ group }) => group === opened.group);
    if (continuesList || (opened.kind === "item" && opened.parent?.kind === "item")) return "\n";
  }
  return `\n${continuation(frames, markers).trimEnd()}\n`;
}
