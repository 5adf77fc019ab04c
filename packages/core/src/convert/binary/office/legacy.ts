// The files of Office 97 to 2003 are streams of records inside a compound file.
import CFB from "cfb";
import { lockedError } from "./archive.ts";
import type { Inspection } from "./inspect.ts";

const XLS = { sheet: 0x85, row: 0x208, column: 0x7d, comment: 0x1c };
const PPT = { slide: 1006, comment: 12000 };
// Where a Word file's header counts the characters of its comments.
const DOC_COMMENT_CHARS = 0x5c;

export function inspectLegacy(body: Uint8Array): Inspection {
  const file = CFB.read(Buffer.from(body), { type: "buffer" });
  const stream = (name: string): Buffer | undefined => {
    const content = CFB.find(file, name)?.content;
    return content && Buffer.from(content);
  };
  if (stream("EncryptedPackage")) throw lockedError();
  const workbook = stream("Workbook");
  if (workbook) return inspectWorkbook(workbook);
  const slides = stream("PowerPoint Document");
  if (slides) return inspectSlides(slides);
  return { hasComments: Boolean(stream("WordDocument")?.readUInt32LE(DOC_COMMENT_CHARS)) };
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
