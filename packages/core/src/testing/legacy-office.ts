// The smallest Word, Excel and PowerPoint 97 files that hold a text.
import { compoundFile } from "../convert/office/legacy/index.ts";

const words = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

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

export function ppt(text: string): Uint8Array {
  const record = (version: number, type: number, ...parts: Buffer[]): Buffer =>
    Buffer.concat([words(version, type), longs(Buffer.concat(parts).length), ...parts]);
  const slide = record(0xf, 1006, record(0, 3999, longs(1)), record(0, 4008, Buffer.from(text, "latin1")));
  return compoundFile({ "PowerPoint Document": slide });
}
