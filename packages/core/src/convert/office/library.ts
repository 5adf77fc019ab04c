// The formats that anydoc reads, from its model to blocks.
import * as anydoc from "@firecrawl/anydoc-wasm";
import type { Block, Container } from "../../document/index.ts";
import { plainText } from "../../document/index.ts";
import { cleanText, lazy } from "../../support/index.ts";
import { readOfficeWasm } from "../binary/assets.ts";
import { absoluteUrl } from "../links.ts";
import { sheetBlocks } from "../sheet.ts";
import { formatNumber } from "../word/number-formats.ts";
import type { FileNotes } from "./notes.ts";
import { cellTexts, type GridCell, type OfficeGrid, tableBlocks } from "./tables.ts";
import { linesOf, richText, type StyledRun, withNoteLabel } from "./text.ts";
import { createElement, findAll, type XmlElement, type XmlNode } from "./xml.ts";

interface ReadState {
  /** The number of each footnote, by its id. */
  noteNumbers: Map<string, number>;
  isWorkbook: boolean;
  italicsAreRaised: boolean;
}

const LIST_FORMATS: Record<string, string> = { lowerAlpha: "lowerLetter", upperAlpha: "upperLetter" };
const IN_WORD = /^(?:span|a|r|t|rPr|bookmark(?:-start|-end)?|soft-page-break)$/;
const PLAIN_BULLET = /^[*•·-]$/;
const WORD = /\p{L}{3,}/gu;

const loadLibrary = lazy(() => anydoc.initSync({ module: readOfficeWasm() as BufferSource }));

export function readWithLibrary(
  bytes: Uint8Array,
  { italicsAreRaised = false } = {},
): { format: string; blocks: Block[] } {
  loadLibrary();
  const format = anydoc.formatFromBytes(bytes) ?? "";
  const { blocks, notes } = anydoc.toDocument(bytes);
  const noteNumbers = new Map(notes.map(({ id }, index) => [id, index + 1]));
  const state = { noteNumbers, isWorkbook: format === "xlsx", italicsAreRaised };
  const footnotes = notes.flatMap((note, index) => withNoteLabel(String(index + 1), readBlocks(note.blocks, state)));
  return { format, blocks: [...readBlocks(blocks, state), ...footnotes] };
}

function readBlocks(blocks: anydoc.Block[] = [], state: ReadState, parent?: Container): Block[] {
  return blocks.flatMap((block): Block | Block[] => {
    const text = richText(readInlines(block.content, state));
    if (block.list) return readList(block.list, state, parent, 0);
    if (block.table) return readTable(block.table, state);
    if (block.kind === "heading") return { kind: "heading", level: block.level ?? 1, text, parent };
    if (block.kind === "blockQuote") return readBlocks(block.blocks, state, { kind: "quote", parent });
    if (block.kind === "codeBlock") return { kind: "code", text: block.text ?? "", language: block.lang, parent };
    if (block.kind === "math")
      return { kind: "paragraph", text: [{ text: `$$${block.text}$$`, literal: true }], parent };
    return { kind: "paragraph", text, parent };
  });
}

function readInlines(inlines: anydoc.Inline[] = [], state: ReadState, link?: string): StyledRun[] {
  return inlines.flatMap((inline): StyledRun | StyledRun[] => {
    const { text = "", style } = inline;
    switch (inline.kind) {
      case "link":
        return readInlines(inline.content, state, absoluteUrl(inline.target?.value ?? ""));
      case "image":
        return { text: inline.alt ?? "", image: "" };
      case "noteRef":
        return { text: `[^${state.noteNumbers.get(inline.noteId ?? "") ?? "?"}]`, literal: true };
      case "lineBreak":
        return { text: "\n" };
      case "math":
        return { text: `$${text}$`, literal: true };
      case "checkbox":
        return { text: inline.checked ? "☒" : "☐" };
      default:
        return { text, link, struck: style?.strike, isRaised: state.italicsAreRaised && style?.italic };
    }
  });
}

function readList(
  { items, marker, start }: anydoc.List,
  state: ReadState,
  parent: Container | undefined,
  level: number,
): Block[] {
  return items.flatMap(({ blocks, markerLabel }, index) => {
    const counted = marker === "bullet" ? undefined : `${formatNumber(start + index, LIST_FORMATS[marker] ?? marker)}.`;
    const firstInner = blocks.findIndex(({ kind }) => kind !== "paragraph" && kind !== "heading");
    const own = firstInner < 0 ? blocks : blocks.slice(0, firstInner);
    const item: Block = {
      kind: "item",
      level,
      label: PLAIN_BULLET.test(markerLabel ?? "") ? undefined : (markerLabel ?? counted),
      text: linesOf(readBlocks(own, state)),
      parent,
    };
    const readInner = (block: anydoc.Block): Block[] =>
      block.list ? readList(block.list, state, parent, level + 1) : readBlocks([block], state, parent);
    return [item, ...blocks.slice(own.length).flatMap(readInner)];
  });
}

function readTable(table: anydoc.Table, state: ReadState): Block[] {
  const own = table.grid.map((row) =>
    row.map(({ cell }): GridCell | undefined => cell && { blocks: readBlocks(cell.blocks, state) }),
  );
  const grid: OfficeGrid = table.grid.map((row, y) =>
    row.map(({ originRow = y, originCol }, x) => own[originRow]?.[originCol ?? x]),
  );
  if (state.isWorkbook) return sheetBlocks(cellTexts(grid));
  return table.kind === "layout" ? own.flat().flatMap((cell) => cell?.blocks ?? []) : tableBlocks(grid);
}

/** The library skips what it does not know without a word. This names the parts with a paragraph that it gave nowhere. */
export function noteUnread(parts: XmlElement[], blocks: Block[], notes: FileNotes): void {
  const wordsOf = (text: string): string[] => cleanText(text).match(WORD) ?? [];
  const given = new Set(wordsOf(plainText(linesOf(blocks))));
  const isMissing = (paragraph: XmlElement): boolean => {
    const words = wordsOf(spacedText(paragraph));
    return words.filter((word) => given.has(word)).length < words.length / 2;
  };
  for (const part of parts) {
    if (findAll(createElement("", {}, part), "p", "h").some(isMissing)) notes.unread.add(part.tag);
  }
}

/** A word runs on from one styled piece to the next, and ends at any other element. */
function spacedText(node: XmlNode): string {
  if (typeof node === "string") return node;
  const text = node.children.map(spacedText).join("");
  return IN_WORD.test(node.name) ? text : ` ${text} `;
}
