// The files of Office 97 to 2003 are streams of records inside a compound file.
import CFB from "cfb";
import { lockedError } from "./archive.ts";
import type { Inspected, Inspection } from "./inspect.ts";

const XLS = { sheet: 0x85, row: 0x208, column: 0x7d, comment: 0x1c };
const PPT = { slide: 1006, comment: 12000 };
// Offsets in a Word file's header.
const DOC = { flags: 0x0a, commentChars: 0x5c, formatIndex: 0xfa };
const USES_SECOND_TABLE = 0x200;
// The codes of a Word file's character properties.
const PROPERTY = { deleted: 0x0800, hidden: 0x083c, struck: 0x0837 };
// By a code's top three bits. For 6, the value's first byte gives the rest of its size.
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];
const PAGE_BYTES = 512;
const SECTORS_PER_LIST = 128;

export function inspectLegacy(body: Uint8Array): Inspected {
  const file = CFB.read(Buffer.from(body), { type: "buffer" });
  const stream = (name: string): Buffer | undefined => {
    const content = CFB.find(file, name)?.content;
    return content && Buffer.from(content);
  };
  if (stream("EncryptedPackage")) throw lockedError();
  const bytes = padded(body);
  const workbook = stream("Workbook");
  if (workbook) return { bytes, inspection: inspectWorkbook(workbook) };
  const slides = stream("PowerPoint Document");
  if (slides) return { bytes, inspection: inspectSlides(slides) };
  const text = stream("WordDocument");
  if (!text) return { bytes, inspection: {} };
  const hasComments = text.readUInt32LE(DOC.commentChars) > 0;
  const tableName = text.readUInt16LE(DOC.flags) & USES_SECOND_TABLE ? "1Table" : "0Table";
  const table = stream(tableName);
  if (!table || !strikeUnseenText(text, table)) return { bytes, inspection: { hasComments } };
  const changed = compoundFile({ WordDocument: text, [tableName]: table, Data: stream("Data") });
  return { bytes: padded(changed), inspection: { hasComments, hasStruckText: true } };
}

/** Some writers, SheetJS among them, list more sectors than they write, and the library refuses such a file. */
function padded(file: Uint8Array): Uint8Array {
  return Buffer.concat([file, Buffer.alloc(SECTORS_PER_LIST * PAGE_BYTES)]);
}

export function compoundFile(streams: Record<string, Buffer | undefined>): Uint8Array {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) {
    if (content) CFB.utils.cfb_add(file, name, content);
  }
  return CFB.write(file, { type: "buffer" });
}

/** The library would give hidden and deleted text as if it stood. Returns whether there was any. */
function strikeUnseenText(text: Buffer, table: Buffer): boolean {
  let isFound = false;
  for (const run of runFormatsOf(text, table)) {
    for (let at = 0; at + 3 <= run.length; ) {
      const code = run.readUInt16LE(at);
      const value = run.readUInt8(at + 2);
      // 1 turns a property on, and 0x81 reverses the style's.
      if ((code === PROPERTY.deleted || code === PROPERTY.hidden) && value & 1) {
        run.writeUInt16LE(PROPERTY.struck, at);
        isFound = true;
      }
      at += 2 + (VALUE_BYTES[code >> 13] ?? value + 1);
    }
  }
  return isFound;
}

/** The character properties of each run of text. The table lists the pages that hold them. */
function* runFormatsOf(text: Buffer, table: Buffer): Generator<Buffer> {
  const start = text.readUInt32LE(DOC.formatIndex);
  const index = table.subarray(start, start + text.readUInt32LE(DOC.formatIndex + 4));
  const pages = new Set<number>();
  for (let at = (index.length + 4) >> 1; at + 4 <= index.length; at += 4) pages.add(index.readUInt32LE(at));
  for (const number of pages) {
    const page = text.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
    const runs = page.at(-1) ?? 0;
    for (const word of page.subarray(4 * (runs + 1), 5 * runs + 4)) {
      if (word > 0) yield page.subarray(2 * word + 1, 2 * word + 1 + (page[2 * word] ?? 0));
    }
  }
}

function inspectWorkbook(stream: Buffer): Inspection {
  const sheetNames: string[] = [];
  const found: Inspection = { sheetNames };
  for (let at = 0; at + 4 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    const type = stream.readUInt16LE(at);
    const byte = (offset: number): number => stream[at + 4 + offset] ?? 0;
    if (type === XLS.row && byte(12) & 0x20) found.hasHiddenRows = true;
    if (type === XLS.column && byte(8) & 1) found.hasHiddenColumns = true;
    if (type === XLS.comment) found.hasComments = true;
    if (type !== XLS.sheet) continue;
    const isWide = byte(7) & 1;
    if (byte(4) & 3) found.hasHiddenSheets = true;
    else sheetNames.push(stream.toString(isWide ? "utf16le" : "latin1", at + 12, at + 12 + byte(6) * (isWide ? 2 : 1)));
  }
  return found;
}

function inspectSlides(stream: Buffer): Inspection {
  let slideCount = 0;
  for (let at = 0; at + 8 <= stream.length; at += 8 + stream.readUInt32LE(at + 4)) {
    if (stream.readUInt16LE(at + 2) === PPT.slide) slideCount++;
  }
  const commentHeader = Buffer.from([0x0f, 0, PPT.comment & 0xff, PPT.comment >> 8]);
  return { slideCount, hasComments: stream.includes(commentHeader) };
}
