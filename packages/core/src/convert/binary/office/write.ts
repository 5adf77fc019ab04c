// The library's own Markdown leaves merged cells empty, gives tables an empty header, and holds HTML anchors.
import type { Block, CellSlot, Document, Inline, List, Table } from "@firecrawl/anydoc-wasm";
import { fenced } from "../../document.ts";
import { absoluteUrl } from "../../links.ts";
import { markdownTable, repeatOf } from "../../table.ts";

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };

/** The number of each footnote, by its id. */
export type NoteNumbers = Map<string, number>;

export function writeBlocks(blocks: Block[] = [], notes: NoteNumbers, separator = "\n\n"): string {
  return blocks
    .map((block) => writeBlock(block, notes))
    .filter(Boolean)
    .join(separator);
}

export function writeFootnotes({ notes }: Document, numbers: NoteNumbers): string {
  return notes.map(({ id, blocks }) => `[^${numbers.get(id)}]: ${writeBlocks(blocks, numbers, " ")}`).join("\n");
}

function writeBlock(block: Block, notes: NoteNumbers): string {
  const text = writeInlines(block.content, notes).trim();
  switch (block.kind) {
    case "heading":
      return text && `${"#".repeat(Math.min(6, block.level ?? 1))} ${text.replaceAll("\n", " ")}`;
    case "list":
      return writeList(block.list as List, notes);
    case "table":
      return writeTable(block.table as Table, notes);
    case "blockQuote":
      return writeBlocks(block.blocks, notes).replace(/^(?=.)/gm, "> ");
    case "codeBlock":
      return fenced(block.text ?? "", block.lang ?? "");
    case "math":
      return `$$${block.text}$$`;
    default:
      return text.replace(/^(?=#{1,6} |```)/gm, "\\");
  }
}

export function writeInlines(inlines: Inline[] = [], notes: NoteNumbers): string {
  return inlines
    .map((inline) => writeInline(inline, notes))
    .join("")
    .replaceAll("~~~~", "");
}

function writeInline(inline: Inline, notes: NoteNumbers): string {
  const { text = "", style } = inline;
  switch (inline.kind) {
    case "link": {
      const label = writeInlines(inline.content, notes);
      const url = absoluteUrl(inline.target?.value ?? "")
        ?.replaceAll("(", "%28")
        .replaceAll(")", "%29");
      return url && label.trim() && label !== url ? `[${label.replace(/[[\]]/g, "\\$&")}](${url})` : label;
    }
    case "image":
      return inline.alt ? `[Image: ${inline.alt}]` : "";
    case "noteRef":
      return `[^${notes.get(inline.noteId ?? "") ?? "?"}]`;
    case "lineBreak":
      return "\n";
    case "math":
      return `$${text}$`;
    case "checkbox":
      return inline.checked ? "[x]" : "[ ]";
    default:
      return style?.strike && text.trim() ? `~~${text}~~` : text;
  }
}

function writeList({ items, marker, start }: List, notes: NoteNumbers): string {
  const lines = items.map(({ blocks, markerLabel }, index) => {
    const label = markerLabel ?? labelOf(marker, start + index);
    return `${label} ${writeBlocks(blocks, notes, "\n").replaceAll("\n", `\n${" ".repeat(Math.min(4, label.length + 1))}`)}`;
  });
  return lines.join("\n");
}

/** Clauses are cited by their letters, so those stay. */
function labelOf(marker: List["marker"], number: number): string {
  if (marker === "bullet") return "-";
  if (marker === "decimal" || number < 1 || number > 700) return `${number}.`;
  const label = marker.endsWith("Roman")
    ? roman(number)
    : String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return `${marker.startsWith("upper") ? label.toUpperCase() : label}.`;
}

function roman(number: number): string {
  const [letters = "", value = 0] = Object.entries(ROMAN).find(([, worth]) => worth <= number) ?? [];
  return value ? letters + roman(number - value) : "";
}

function writeTable(table: Table, notes: NoteNumbers): string {
  const isFrame = table.kind === "layout" || table.grid.every((row) => row.length < 2);
  if (isFrame)
    return writeBlocks(
      table.grid.flat().flatMap(({ cell }) => cell?.blocks ?? []),
      notes,
    );
  const [header = [], ...rows] = cellTexts(table, notes);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  return markdownTable([Array.from({ length: width }, (_, column) => header[column] ?? ""), ...rows]);
}

/** A merged cell's text comes in each of its places, unless it is alone in its row, as a title is. */
export function cellTexts({ grid }: Table, notes: NoteNumbers): string[][] {
  const own = grid.map((row) => row.map(({ cell }) => writeBlocks(cell?.blocks, notes, "\n")));
  return grid.map((row, y) => {
    const [first, ...others] = own[y] ?? [];
    const isTitle = Boolean(first) && !others.some(Boolean) && (row[0]?.cell?.colSpan ?? 0) >= row.length / 2;
    const textAt = ({ originRow, originCol = 0 }: CellSlot, x: number): string => {
      if (originRow === undefined) return own[y]?.[x] ?? "";
      return isTitle && originRow === y ? "" : repeatOf(own[originRow]?.[originCol] ?? "");
    };
    return row.map(textAt);
  });
}
