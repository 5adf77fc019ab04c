import type { Block } from "../../../document/index.ts";
import { shownIn } from "../symbols.ts";
import { richText, type StyledRun } from "../text.ts";
import { numberAt, type PptRecord, recordIn } from "./records.ts";

/** What a text refers to by number. */
export interface TextResources {
  fonts: string[];
  links: Map<number, string | undefined>;
}

/** The fields of a paragraph's or a run's style, by name, and where the text that it covers ends. */
type PptFormat = Record<string, number | undefined> & { end: number };

/** A style is a mask and then the fields whose bits it has. */
type FormatField = [name: string, bits: number, bytes: number];

export const TEXT = {
  header: 3999,
  wide: 4000,
  formats: 4001,
  narrow: 4008,
  action: 4082,
  link: 4083,
  linkRange: 4063,
};
/** Each makes one "*" of the text stand for the slide's number, the date, the header or the footer. */
const FIELD_TYPES = [4056, 4087, 4088, 4089, 4090, 4117];
const TITLE_KINDS = [0, 6];
const BULLETED_KINDS = [1, 7, 8];
const HAS_BULLET = 1;
const NO_FORMAT: PptFormat = { end: 0 };

const unused = (...bits: number[]): FormatField[] => bits.map((bit) => ["", 1 << bit, 2]);
const PARAGRAPH_FIELDS: FormatField[] = [
  ["bullet", 0xf, 2],
  ["", 1 << 5, 4],
  ...unused(4, 6, 7, 8, 10, 11, 12, 13, 14, 15),
  ["tabCount", 1 << 20, 2],
  ["", 0xe0000, 2],
  ...unused(16, 21),
];
const RUN_FIELDS: FormatField[] = [
  ["", 0xffff, 2],
  ["font", 1 << 16, 2],
  ...unused(21, 22),
  ["symbolFont", 1 << 23, 2],
  ...unused(17),
  ["", 1 << 18, 4],
  ["position", 1 << 19, 2],
];

/** The paragraphs of one text. Its records are a header that gives its kind, the characters, and what describes them. */
export function readText(records: PptRecord[], { fonts, links }: TextResources): Block[] {
  const find = (wanted: number): PptRecord | undefined => records.find(({ type }) => type === wanted);
  const kind = numberAt(find(TEXT.header));
  const text = find(TEXT.wide)?.data.toString("utf16le") ?? find(TEXT.narrow)?.data.toString("latin1") ?? "";
  const formats = readFormats(find(TEXT.formats)?.data ?? Buffer.alloc(0), text.length);
  const characters: StyledRun[] = text.split("").map((unit) => ({ text: unit === "\v" ? "\n" : unit }));

  let start = 0;
  for (const { end, font = -1, symbolFont = font, position = 0 } of formats.runs) {
    for (const character of characters.slice(start, end)) {
      // The font for symbols applies only to characters of the private area.
      character.text = shownIn(fonts[character.text >= "\uf000" ? symbolFont : font], character.text);
      character.isRaised = position > 0;
    }
    start = end;
  }
  let linkEnd = 0;
  for (const [index, record] of records.entries()) {
    if (FIELD_TYPES.includes(record.type)) characters[numberAt(record)] = { text: "" };
    if (record.type !== TEXT.linkRange) continue;
    const link = links.get(numberAt(recordIn(records[index - 1], TEXT.link), 4));
    const linkStart = Math.max(linkEnd, numberAt(record));
    linkEnd = Math.max(linkStart, numberAt(record, 4));
    for (const character of characters.slice(linkStart, linkEnd)) character.link = link;
  }

  let offset = 0;
  let formatIndex = 0;
  return text.split("\r").map((paragraph): Block => {
    while ((formats.paragraphs[formatIndex]?.end ?? Infinity) <= offset) formatIndex++;
    const { level, mask = 0, bullet = 0 } = formats.paragraphs[formatIndex] ?? NO_FORMAT;
    const own = richText(characters.slice(offset, offset + paragraph.length));
    offset += paragraph.length + 1;
    if (TITLE_KINDS.includes(kind)) return { kind: "heading", level: 3, text: own };
    const isItem = mask & HAS_BULLET ? bullet & HAS_BULLET : BULLETED_KINDS.includes(kind);
    return isItem ? { kind: "item", level, text: own } : { kind: "paragraph", text: own };
  });
}

/** The paragraphs' styles come first, then the runs'. Each starts with the number of characters that it covers. */
function readFormats(data: Buffer, textLength: number): { paragraphs: PptFormat[]; runs: PptFormat[] } {
  let at = 0;
  function take(bytes: number): number {
    at += bytes;
    return at <= data.length ? data.readIntLE(at - bytes, bytes) : 0;
  }

  function takeFormats(fields: FormatField[]): PptFormat[] {
    const formats: PptFormat[] = [];
    // The text's end counts as a character.
    for (let end = 0; end <= textLength && at < data.length; ) {
      end += Math.max(0, take(4));
      const level = fields === PARAGRAPH_FIELDS ? take(2) : 0;
      const mask = take(4);
      const format: PptFormat = { end, level, mask };
      for (const [name, bits, bytes] of fields) {
        if (mask & bits) format[name] = take(bytes);
        if (name === "tabCount") at += 4 * Math.max(0, format.tabCount ?? 0);
      }
      formats.push(format);
    }
    return formats;
  }

  return { paragraphs: takeFormats(PARAGRAPH_FIELDS), runs: takeFormats(RUN_FIELDS) };
}
