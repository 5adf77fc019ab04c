// The smallest Word, Excel and PowerPoint 97 files that hold a text.
import { compoundFile } from "../convert/office/legacy/index.ts";

export const words = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
export const longs = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

export function doc(text: string): Uint8Array {
  const end = 1024 + text.length + 1;
  const stream = Buffer.alloc(2048);
  // The header: its signature, where the text lies, and its length.
  for (const [at, value] of Object.entries({ 0: 0xc1a5ec, 24: 1024, 28: end, 76: end - 1024 })) {
    stream.writeUInt32LE(value, Number(at));
  }
  stream.write(`${text}\r`, 1024, "latin1");
  return compoundFile({ WordDocument: stream, "0Table": longs(0) });
}

export function xls(text: string): Uint8Array {
  const record = (type: number, ...parts: Buffer[]): Buffer =>
    Buffer.concat([words(type, Buffer.concat(parts).length), ...parts]);
  const start = (kind: number): Buffer => record(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0));
  const sharedString = record(0xfc, longs(1, 1), words(text.length), Buffer.from(`\0${text}`, "latin1"));
  const globals = (sheetAt: number): Buffer =>
    Buffer.concat([start(5), record(0x85, longs(sheetAt), words(0, 0x101, 65)), sharedString, record(0x0a)]);
  const sheet = [start(0x10), record(0xfd, words(0, 0, 0, 0, 0)), record(0x0a)];
  return compoundFile({ Workbook: Buffer.concat([globals(globals(0).length), ...sheet]) });
}

export const pptRecord = (instance: number, type: number, ...parts: Buffer[]): Buffer =>
  Buffer.concat([words(instance << 4, type), longs(Buffer.concat(parts).length), ...parts]);

/** A presentation of the records inside its document's, and of its pages, whose ids count from 2. */
export function pptFile(documentParts: Buffer[], pages: Buffer[]): Uint8Array {
  const records = [pptRecord(0, 1000, ...documentParts), ...pages];
  const offsets = records.map((_, index) => Buffer.concat(records.slice(0, index)).length);
  const directory = pptRecord(0, 6002, longs((records.length << 20) + 1, ...offsets));
  const saved = Buffer.concat([...records, directory]);
  const end = pptRecord(0, 4085, longs(0, 0, 0, saved.length - directory.length, 1, 0, 0));
  const user = pptRecord(0, 4086, longs(20, 0xe391c05f, saved.length));
  return compoundFile({ "PowerPoint Document": Buffer.concat([saved, end]), "Current User": user });
}

export function ppt(text: string): Uint8Array {
  const record = (type: number, ...parts: Buffer[]): Buffer => pptRecord(0, type, ...parts);
  const shape = record(0xf004, record(0xf00d, record(3999, longs(4)), record(4008, Buffer.from(text, "latin1"))));
  const slide = record(1006, record(1036, record(0xf002, record(0xf003, record(0xf004), shape))));
  return pptFile([record(4080, record(1011, longs(2, 0, 0, 256, 0)))], [slide]);
}
