// The records and strings of an Excel 97 to 2003 workbook.

/** A record, with the records that continue it. */
export interface BiffRecord {
  type: number;
  data: Buffer;
  continued: Buffer[];
}

export interface BiffString {
  text: string;
  /** Where each font starts. */
  runs: { start: number; font: number }[];
}

const CONTINUE = 0x3c;
const BEGIN = 0x809;
const END = 0x0a;
const STRING = { isWide: 1, hasPhonetics: 4, hasRuns: 8 };

/** The records of the workbook's own part or of one sheet. Of a chart inside a sheet, only the first is given. */
export function* recordsAt(stream: Buffer, start: number): Generator<BiffRecord> {
  let at = start;
  const take = (): Buffer => {
    const from = at + 4;
    at = from + stream.readUInt16LE(at + 2);
    return stream.subarray(from, at);
  };
  for (let depth = 0; at + 4 <= stream.length; ) {
    const record: BiffRecord = { type: stream.readUInt16LE(at), data: take(), continued: [] };
    while (at + 4 <= stream.length && stream.readUInt16LE(at) === CONTINUE) record.continued.push(take());
    if (record.type === END && --depth <= 0) return;
    if (depth <= 1) yield record;
    if (record.type === BEGIN) depth++;
  }
}

/** The strings from an offset to a record's end, any of which may go on in the next piece. */
export function* stringsIn({ data, continued }: BiffRecord, offset: number, lengthBytes = 2): Generator<BiffString> {
  let next = 0;
  let rest = data.subarray(offset);
  const hasMore = (): boolean => rest.length > 0 || next < continued.length;

  /** As many of these bytes as one piece has. */
  function take(count: number): Buffer {
    if (rest.length === 0) rest = continued[next++] ?? rest;
    const taken = rest.subarray(0, count);
    rest = rest.subarray(count);
    return taken;
  }

  function takeText(length: number, firstFlags: number): string {
    let text = "";
    while (text.length < length && hasMore()) {
      // Each piece says anew how wide the characters are.
      const isWide = (rest.length === 0 ? take(1).readUInt8() : firstFlags) & STRING.isWide;
      text += take((length - text.length) * (isWide ? 2 : 1)).toString(isWide ? "utf16le" : "latin1");
    }
    return text;
  }

  while (hasMore()) {
    const length = take(lengthBytes).readUIntLE(0, lengthBytes);
    const flags = take(1)[0] ?? 0;
    const runCount = flags & STRING.hasRuns ? take(2).readUInt16LE() : 0;
    let phoneticBytes = flags & STRING.hasPhonetics ? take(4).readUInt32LE() : 0;
    const text = takeText(length, flags);
    const runs = Array.from({ length: runCount }, () => ({
      start: take(2).readUInt16LE(),
      font: take(2).readUInt16LE(),
    }));
    while (phoneticBytes > 0 && hasMore()) phoneticBytes -= take(phoneticBytes).length;
    yield { text, runs };
  }
}

export const stringAt = (record: BiffRecord, offset: number, lengthBytes = 2): string =>
  stringsIn(record, offset, lengthBytes).next().value?.text ?? "";

/** A number packed into four bytes: an integer or the top of a double, perhaps in hundredths. */
export function packedNumberAt(data: Buffer, offset: number): number {
  const bits = data.readInt32LE(offset);
  const double = Buffer.alloc(8);
  double.writeInt32LE(bits & ~3, 4);
  const number = bits & 2 ? bits >> 2 : double.readDoubleLE();
  return bits & 1 ? number / 100 : number;
}
