import type { Inspection } from "../inspection.ts";
import { overwriteRaised, type StoredText } from "./carets.ts";

const XLS = { sheet: 0x85, row: 0x208, column: 0x7d, comment: 0x1c, font: 0x31, strings: 0xfc, continued: 0x3c };
const STRING = { isWide: 1, hasPhonetics: 4, hasRuns: 8 };
const COUNTS_BYTES = 8;
const RUN_BYTES = 4;

/** Writes a `^` over the start of each raised number in `stream`. */
export function inspectWorkbook(stream: Buffer): Inspection {
  const sheetNames: string[] = [];
  const found: Inspection = { sheetNames };
  const isRaisedFont: boolean[] = [];
  const stringRecords: Buffer[] = [];
  let isInStrings = false;
  for (let at = 0; at + 4 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    const type = stream.readUInt16LE(at);
    const byte = (offset: number): number => stream[at + 4 + offset] ?? 0;
    isInStrings = type === XLS.strings || (isInStrings && type === XLS.continued);
    if (isInStrings) stringRecords.push(stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2)));
    if (type === XLS.font) isRaisedFont.push(byte(8) === 1);
    if (type === XLS.row && byte(12) & 0x20) found.hasHiddenRows = true;
    if (type === XLS.column && byte(8) & 1) found.hasHiddenColumns = true;
    if (type === XLS.comment) found.hasComments = true;
    if (type !== XLS.sheet) continue;
    const isWide = byte(7) & 1;
    if (byte(4) & 3) found.hasHiddenSheets = true;
    else sheetNames.push(stream.toString(isWide ? "utf16le" : "latin1", at + 12, at + 12 + byte(6) * (isWide ? 2 : 1)));
  }
  if (!isRaisedFont.includes(true)) return found;
  // No font has the number 4.
  isRaisedFont.splice(4, 0, false);
  for (const { text, runs } of stringsIn(stringRecords)) {
    const marked = runs.map(({ start, font }) => ({ start, isRaised: isRaisedFont[font] === true }));
    if (overwriteRaised(text, marked)) found.hasRaisedText = true;
  }
  return found;
}

/** The workbook's shared strings, any of which may go on in the next record. */
function* stringsIn(records: Buffer[]): Generator<{ text: StoredText[]; runs: { start: number; font: number }[] }> {
  let next = 1;
  let rest = records[0]?.subarray(COUNTS_BYTES) ?? Buffer.alloc(0);
  const hasMore = (): boolean => rest.length > 0 || next < records.length;

  /** As many of these bytes as one record has. */
  function take(count: number): Buffer {
    if (rest.length === 0) rest = records[next++] ?? rest;
    const taken = rest.subarray(0, count);
    rest = rest.subarray(count);
    return taken;
  }

  function takeText(length: number, flags: number): StoredText[] {
    const text: StoredText[] = [];
    for (let left = length; left > 0 && hasMore(); ) {
      // Each record says anew how wide the characters are.
      const isWide = (rest.length === 0 ? take(1).readUInt8() : flags) & STRING.isWide;
      const charBytes = isWide ? 2 : 1;
      const bytes = take(left * charBytes);
      text.push({ bytes, charBytes });
      left -= bytes.length / charBytes;
    }
    return text;
  }

  while (hasMore()) {
    const length = take(2).readUInt16LE();
    const flags = take(1).readUInt8();
    const runCount = flags & STRING.hasRuns ? take(2).readUInt16LE() : 0;
    let phoneticBytes = flags & STRING.hasPhonetics ? take(4).readUInt32LE() : 0;
    const text = takeText(length, flags);
    const runs = Array.from({ length: runCount }, () => take(RUN_BYTES));
    while (phoneticBytes > 0 && hasMore()) phoneticBytes -= take(phoneticBytes).length;
    yield { text, runs: runs.map((run) => ({ start: run.readUInt16LE(), font: run.readUInt16LE(2) })) };
  }
}
