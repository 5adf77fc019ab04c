import { type Block, type Document, formatFromBytes, initSync, toDocument } from "@firecrawl/anydoc-wasm";
import { untrustedText } from "../../../content/index.ts";
import { WebToolsError } from "../../../errors/index.ts";
import { lazy, tooLarge } from "../../../support/index.ts";
import { convertMarkdown } from "../../markdown.ts";
import { numberedSections } from "../../sections.ts";
import { sheetAsMarkdown } from "../../table.ts";
import type { BinaryInput, Findings } from "../../types.ts";
import { readOfficeWasm } from "../assets.ts";
import { pack, unpack } from "./archive.ts";
import { inspectParts } from "./inspect.ts";
import { HIDDEN_SLIDE_MARK, type Inspected, type Inspection, SLIDE_MARK } from "./inspection.ts";
import { mergeCarets } from "./legacy/carets.ts";
import { inspectLegacy } from "./legacy/index.ts";
import { inspectRtf } from "./rtf.ts";
import { markRaisedItalics } from "./superscripts.ts";
import { cellTexts, type NoteNumbers, writeBlocks, writeFootnotes, writeInlines } from "./write.ts";

interface Opened {
  format: string;
  document: Document;
  inspection: Inspection;
}

interface Written {
  markdown: string;
  anchors?: Record<string, number>;
  notes?: string[];
}

const MEDIA_TYPES: Record<string, string> = {
  doc: "application/msword",
  xls: "application/vnd.ms-excel",
  ppt: "application/vnd.ms-powerpoint",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  odt: "application/vnd.oasis.opendocument.text",
  ods: "application/vnd.oasis.opendocument.spreadsheet",
  odp: "application/vnd.oasis.opendocument.presentation",
  rtf: "application/rtf",
  epub: "application/epub+zip",
};
const OMISSIONS: [keyof Inspection, string][] = [
  ["hasHiddenSheets", "hidden sheets"],
  ["hasHiddenRows", "hidden rows"],
  ["hasHiddenColumns", "hidden columns"],
  ["hasHiddenText", "hidden text"],
  ["hasComments", "comments"],
  ["hasDeletions", "text that tracked changes delete"],
  ["hasUnreadMargins", "page headers and footers"],
  ["hasUnreadTextBoxes", "text boxes"],
];
const CAUSES: Record<string, string> = {
  encrypted: "This file is locked with a password or DRM. Look for an unprotected copy.",
  unsupported:
    "This file is an archive or a kind of document that cannot be read. Look for a PDF, Office or HTML version.",
  malformed: "This file is damaged or cut short, and cannot be opened. Look for another copy.",
};
const ZIP = 0x50;
const COMPOUND_FILE = 0xd0;

const loadLibrary = lazy(() => initSync({ module: readOfficeWasm() as BufferSource }));

/** A text document, workbook, presentation or e-book. */
export async function convertOffice({ body, limits, content }: BinaryInput): Promise<Findings> {
  const opened = await open(body, limits.maxBytes).catch((error) => {
    throw failureOf(error, limits.maxBytes);
  });
  const { format, inspection } = opened;
  const { markdown, anchors, notes = [] } = write(opened);
  if (markdown.length > limits.maxBytes) throw tooLarge(limits.maxBytes, "as text");
  const { document } = convertMarkdown({ text: markdown, content });
  const omitted = OMISSIONS.flatMap(([key, name]) => (inspection[key] ? name : []));
  if (omitted.length > 0) notes.push(`Left out of this file: ${omitted.join(", ")}.`);
  if (inspection.hasUncomputedFormulas) notes.push("Some formulas have no stored result, and show as their text (=…).");
  if (inspection.hiddenSlideCount) {
    notes.push(`Hidden slides are among these, unmarked: ${inspection.hiddenSlideCount} of ${inspection.slideCount}.`);
  }
  if (inspection.hasStruckText && markdown.includes("~~")) {
    notes.push("Hidden text, and text that tracked changes delete, shows as ~~struck through~~.");
  }
  const { title = document.title, author } = inspection;
  return {
    document: { ...document, title, author, anchors: { ...document.anchors, ...anchors } },
    mediaType: MEDIA_TYPES[format],
    notes,
  };
}

async function open(body: Uint8Array, maxBytes: number): Promise<Opened> {
  const isLegacy = body[0] === COMPOUND_FILE;
  const { bytes, withCarets, inspection } = await inspect(body, maxBytes);
  loadLibrary();
  const format = formatFromBytes(bytes) ?? "";
  const document = toDocument(bytes);
  if (inspection.hasRaisedItalics) markRaisedItalics([document.blocks, document.notes]);
  if (withCarets) mergeCarets(document.blocks, toDocument(withCarets).blocks);
  return { format: isLegacy && format === "xlsx" ? "xls" : format, document, inspection };
}

async function inspect(body: Uint8Array, maxBytes: number): Promise<Inspected> {
  if (body[0] === COMPOUND_FILE) return inspectLegacy(body);
  if (body[0] !== ZIP) return inspectRtf(body);
  const parts = await unpack(body, maxBytes);
  const inspection = inspectParts(parts);
  return { bytes: pack(parts), inspection };
}

function failureOf(error: unknown, maxBytes: number): WebToolsError {
  if (error instanceof WebToolsError) return error;
  const { code = "" } = error as { code?: string };
  if (code === "resourceLimit") return tooLarge(maxBytes, "once unpacked");
  return new WebToolsError("unsupported_content", CAUSES[code] ?? (CAUSES.malformed as string));
}

function write({ format, document, inspection }: Opened): Written {
  const numbers: NoteNumbers = new Map(document.notes.map(({ id }, index) => [id, index + 1]));
  if (/^(?:ppt|odp)/.test(format)) return writeSlides(document.blocks, inspection, numbers);
  const isWorkbook = /^(?:xls|ods)/.test(format);
  const text = isWorkbook ? writeSheets(document.blocks, inspection, numbers) : writeBlocks(document.blocks, numbers);
  const sections = [text, writeFootnotes(document, numbers), ...(inspection.margins ?? [])];
  return { markdown: untrustedText(sections.filter(Boolean).join("\n\n")).trim() };
}

function writeSheets(blocks: Block[], { sheetNames = [] }: Inspection, numbers: NoteNumbers): string {
  const texts = blocks.map((block) =>
    block.table ? sheetAsMarkdown(cellTexts(block.table, numbers)) : writeBlocks([block], numbers),
  );
  const lacksName = sheetNames.length === 1 && blocks[0]?.kind === "table";
  return [...(lacksName ? [`## ${sheetNames[0]}`] : []), ...texts].filter(Boolean).join("\n\n");
}

function writeSlides(blocks: Block[], { slideCount }: Inspection, numbers: NoteNumbers): Written {
  const titles = blocks.filter(({ kind }) => kind === "heading");
  // An older file cannot be marked, but its titles part it if each slide has one.
  const partsAtTitles = titles.length === slideCount && blocks[0] === titles[0];
  const slides: string[][] = [];
  for (const block of blocks) {
    const text = writeInlines(block.content, numbers).trim();
    const isMark = text === SLIDE_MARK || text === HIDDEN_SLIDE_MARK;
    if (isMark || slides.length === 0 || (partsAtTitles && block.kind === "heading")) slides.push([]);
    if (text === HIDDEN_SLIDE_MARK) slides.at(-1)?.push("(This slide is hidden.)");
    if (!isMark) slides.at(-1)?.push(writeOnSlide(block, numbers));
  }
  const texts = slides.map((slide) => untrustedText(slide.filter(Boolean).join("\n\n")));
  if (slideCount === undefined || slideCount === 1 || partsAtTitles) return numberedSections("Slide", texts);
  return { markdown: texts.join("\n\n"), notes: [`This file's ${slideCount} slides could not be numbered.`] };
}

function writeOnSlide(block: Block, numbers: NoteNumbers): string {
  if (block.kind === "blockQuote") return `Speaker notes: ${writeBlocks(block.blocks, numbers)}`;
  return writeBlocks([block.kind === "heading" ? { ...block, level: 3 } : block], numbers);
}
