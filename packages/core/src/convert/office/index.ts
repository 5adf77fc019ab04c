import { type Block, createDocument } from "../../document/index.ts";
import { readHeadings } from "../markdown.ts";
import type { BinaryInput, ConverterResult } from "../types.ts";
import { readDocx } from "../word/index.ts";
import { type Archive, mainPartOf, pack, readXml, unpack } from "./archive.ts";
import { createBudget, refuseIfTooLong, type Spend } from "./budget.ts";
import { markBookPowers } from "./epub.ts";
import { failureOf } from "./errors.ts";
import { readLegacy } from "./legacy/index.ts";
import { readWithLibrary } from "./library.ts";
import { createNotes, type FileNotes, listNotes } from "./notes.ts";
import { readOpenDocument } from "./open-document.ts";
import { readPptx } from "./pptx.ts";
import { prepareRtf } from "./rtf.ts";
import { readOds } from "./sheets/ods.ts";
import { readXlsx } from "./sheets/xlsx.ts";
import { findAll, parseXml, rootNameOf, textOf } from "./xml.ts";

interface OfficeFile {
  format: string;
  blocks: Block[];
  title?: string | undefined;
  author?: string | undefined;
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
const ZIP = 0x50;
const COMPOUND_FILE = 0xd0;
const METADATA = /^docProps\/core\.xml$|^meta\.xml$|\.opf$/;
const COMMENTS = /^(?:word|xl|ppt)\/(?:threadedC|c)omments(?:\d{0,5}|\/[^/]{1,100})\.xml$/;

/** A text document, workbook, presentation or e-book. */
export async function convertOffice({ body, limits }: BinaryInput): Promise<ConverterResult> {
  const notes = createNotes();
  const { format, blocks, title, author } = await read(body, limits.maxBytes, notes).catch((error) => {
    throw failureOf(error, limits.maxBytes);
  });
  refuseIfTooLong(blocks, limits.maxBytes);
  const written = createDocument({ blocks, author });
  const byHeadings = readHeadings(written);
  const anchors = { ...byHeadings.anchors, ...written.anchors };
  return {
    document: { ...written, title: title || byHeadings.title, anchors },
    mediaType: MEDIA_TYPES[format],
    notes: listNotes(notes),
  };
}

async function read(body: Uint8Array, maxBytes: number, notes: FileNotes): Promise<OfficeFile> {
  const spend = createBudget(maxBytes);
  if (body[0] === COMPOUND_FILE) return readLegacy(body, notes, spend);
  if (body[0] !== ZIP) return readWithLibrary(prepareRtf(body, notes));
  const archive = await unpack(body, maxBytes);
  const partsNamed = (name: RegExp) =>
    [...archive].flatMap(([path, bytes]) => (name.test(path) && bytes.length > 0 ? bytes : []));
  const file = readArchive(archive, notes, spend);
  const hasComments = (bytes: Uint8Array): boolean =>
    findAll(parseXml(bytes), "comment", "threadedComment", "cm").length > 0;
  if (partsNamed(COMMENTS).some(hasComments)) notes.omitted.add("comments");
  return { ...file, ...metadataOf(partsNamed(METADATA)[0]) };
}

function readArchive(archive: Archive, notes: FileNotes, spend: Spend): OfficeFile {
  const main = mainPartOf(archive);
  const kind = main?.path.endsWith(".xml") ? rootNameOf(main.bytes) : undefined;
  if (main && kind === "document") return { format: "docx", blocks: readDocx(main, notes, spend) };
  if (main && kind === "workbook") return { format: "xlsx", blocks: readXlsx(main, notes, spend) };
  if (main && kind === "presentation") return { format: "pptx", blocks: readPptx(archive, main, notes) };
  const content = archive.get("content.xml");
  if (content && Buffer.from(archive.get("mimetype") ?? []).includes("spreadsheet")) {
    return { format: "ods", blocks: readOds(content, readXml(archive, "styles.xml"), notes, spend) };
  }
  if (content) return readOpenDocument(archive, notes);
  if (archive.has("META-INF/container.xml")) markBookPowers(archive);
  return readWithLibrary(pack(archive));
}

/** A file whose properties are damaged can still be read. */
function metadataOf(bytes: Uint8Array | undefined): Pick<OfficeFile, "title" | "author"> {
  try {
    const root = bytes && parseXml(bytes);
    const field = (name: string): string | undefined => textOf(findAll(root, name)[0]).trim() || undefined;
    return { title: field("title"), author: field("creator") };
  } catch {
    return {};
  }
}
