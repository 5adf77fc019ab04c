import type { FileNotes } from "../notes.ts";

// Offsets in a Word file's header.
const DOC = { flags: 0x0a, marginChars: 0x54, commentChars: 0x5c, boxChars: 0x64, formatIndex: 0xfa };
// The lines above footnotes are stored with the page headers, and so is a lone page number.
const MAX_WORDLESS_MARGIN_CHARS = 30;
const USES_SECOND_TABLE = 0x200;
// The codes of a Word file's character properties.
const PROPERTY = { deleted: 0x0800, hidden: 0x083c, struck: 0x0837, position: 0x2a48, italic: 0x0836, symbol: 0x6a09 };
const CODES = new Set(Object.values(PROPERTY));
// By a code's top three bits. For 6, the value's first byte gives the rest of its size.
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];
const PAGE_BYTES = 512;
const UNREAD_SYMBOLS = 'Inserted symbols, such as μ, − or ≥, could not be read, and each shows as "(".';

/** The name of the stream that says how the text is formatted. */
export function tableNameOf(text: Buffer): string {
  return text.readUInt16LE(DOC.flags) & USES_SECOND_TABLE ? "1Table" : "0Table";
}

/** Changes `text` where the library would misread it. Only the library knows which text each property covers. */
export function prepareWordText(
  text: Buffer,
  table: Buffer | undefined,
  notes: FileNotes,
): { isChanged: boolean; italicsAreRaised: boolean } {
  if (text.readUInt32LE(DOC.commentChars) > 0) notes.omitted.add("comments");
  if (text.readUInt32LE(DOC.marginChars) > MAX_WORDLESS_MARGIN_CHARS) notes.omitted.add("page headers and footers");
  if (text.readUInt32LE(DOC.boxChars) > 0) notes.omitted.add("text boxes");
  if (hasEquationField(text)) notes.unread.add("EQ field");
  const properties = table ? [...propertiesOf(text, table)] : [];
  if (withCode(properties, PROPERTY.symbol).length > 0) notes.remarks.add(UNREAD_SYMBOLS);
  const hasUnseenText = strikeUnseenText(properties);
  if (hasUnseenText)
    notes.remarks.add("Any hidden text, and text that tracked changes delete, shows as ~~struck through~~.");
  const italicsAreRaised = italiciseRaisedText(properties);
  return { isChanged: hasUnseenText || italicsAreRaised, italicsAreRaised };
}

/** It draws a fraction, a root or ruby, and stores no result. Text is stored in either width. */
const hasEquationField = (text: Buffer): boolean =>
  ["\x13EQ ", "\x13 EQ "].some(
    (start) => text.includes(start, 0, "latin1") || text.includes(Buffer.from(start, "utf16le")),
  );

/** The library would give hidden and deleted text as if it stood. Returns whether there was any. */
function strikeUnseenText(properties: Buffer[]): boolean {
  // 1 turns a property on, and 0x81 reverses the style's.
  const isOn = (property: Buffer): boolean => (property.readUInt8(2) & 1) === 1;
  const unseen = [...withCode(properties, PROPERTY.deleted), ...withCode(properties, PROPERTY.hidden)].filter(isOn);
  for (const property of unseen) property.writeUInt16LE(PROPERTY.struck);
  return unseen.length > 0;
}

/** The library does not tell of raised text, but it does of italics, which are not written. Returns whether there was any. */
function italiciseRaisedText(properties: Buffer[]): boolean {
  const raised = withCode(properties, PROPERTY.position).filter((property) => property.readUInt8(2) === 1);
  if (raised.length === 0) return false;
  // "Not hidden" changes nothing.
  for (const property of withCode(properties, PROPERTY.italic)) property.writeUIntLE(PROPERTY.hidden, 0, 3);
  for (const property of raised) property.writeUInt16LE(PROPERTY.italic);
  return true;
}

function withCode(properties: Buffer[], code: number): Buffer[] {
  return properties.filter((property) => property.readUInt16LE() === code);
}

/** The code and the first byte of the value of each character property in `PROPERTY`. */
function* propertiesOf(text: Buffer, table: Buffer): Generator<Buffer> {
  for (const run of runFormatsOf(text, table)) {
    for (let at = 0; at + 3 <= run.length; ) {
      const code = run.readUInt16LE(at);
      if (CODES.has(code)) yield run.subarray(at, at + 3);
      at += 2 + (VALUE_BYTES[code >> 13] ?? run.readUInt8(at + 2) + 1);
    }
  }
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
