import { type Block, plainText } from "../../../document/index.ts";
import { runsOf } from "../../sheet.ts";
import type { FileNotes } from "../notes.ts";
import { numberSlides } from "../slides.ts";
import { NUMBER_START } from "../text.ts";

interface StyleRun {
  start: number;
  isRaised: boolean;
}

/** For each paragraph's text, where its raised numbers start, each time that it occurs. */
type Powers = Map<string, number[][]>;

const PPT = { slide: 1006, showing: 1017, wideText: 4000, textStyle: 4001, narrowText: 4008, comment: 12000 };
const HEADER_BYTES = 8;
const IS_CONTAINER = 0xf;
const SHOWING_FLAGS = 10;
const IS_HIDDEN = 4;

// A style is a mask and then the fields whose bits it has. These are the fields' bits and sizes.
type Fields = [bits: number, bytes: number][];
const twoBytesEach = (...bits: number[]): Fields => bits.map((bit) => [1 << bit, 2]);
const FIELDS_BEFORE_TABS: Fields = [[0xf, 2], [1 << 5, 4], ...twoBytesEach(4, 6, 7, 8, 10, 11, 12, 13, 14, 15)];
const HAS_TABS = 1 << 20;
const FIELDS_AFTER_TABS: Fields = [[0xe0000, 2], ...twoBytesEach(16, 21)];
const FIELDS_BEFORE_POSITION: Fields = [[0xffff, 2], [1 << 18, 4], ...twoBytesEach(16, 17, 21, 22, 23)];
const HAS_POSITION = 1 << 19;

/** Adds what the library leaves out of a presentation's blocks: the slides' numbers, and the marks of raised numbers. */
export function finishSlides(read: Block[], stream: Buffer, notes: FileNotes): Block[] {
  const { slideCount, hiddenCount, powers } = inspect(stream);
  // Comments lie inside a record that does not call itself a container.
  if (stream.includes(Buffer.from([IS_CONTAINER, 0, PPT.comment & 0xff, PPT.comment >> 8])))
    notes.omitted.add("comments");
  if (hiddenCount > 0) notes.remarks.add(`Hidden slides are among these, unmarked: ${hiddenCount} of ${slideCount}.`);
  const blocks = read.map((block) => withPowers(block, powers));
  // The library marks no slide, but the titles part them if each has one.
  const isTitle = ({ kind }: Block): boolean => kind === "heading";
  if (blocks.filter(isTitle).length === slideCount && blocks.slice(0, 1).every(isTitle))
    return numberSlides(blocks, isTitle);
  if (slideCount > 1) notes.remarks.add(`This file's ${slideCount} slides could not be numbered.`);
  return numberSlides(blocks, (_, index) => slideCount === 1 && index === 0);
}

function inspect(stream: Buffer): { slideCount: number; hiddenCount: number; powers: Powers } {
  const found = { slideCount: 0, hiddenCount: 0 };
  const texts: { text: string; runs: StyleRun[] }[] = [];
  let slideEnd = 0;
  for (let at = 0; at + HEADER_BYTES <= stream.length; ) {
    const type = stream.readUInt16LE(at + 2);
    const start = at + HEADER_BYTES;
    const end = start + stream.readUInt32LE(at + 4);
    const bytes = stream.subarray(start, end);
    const isContainer = (stream.readUInt8(at) & IS_CONTAINER) === IS_CONTAINER;
    at = isContainer ? start : end;

    if (type === PPT.slide) {
      found.slideCount++;
      slideEnd = end;
    }
    if (isContainer) continue;
    if (type === PPT.showing && end <= slideEnd && (bytes[SHOWING_FLAGS] ?? 0) & IS_HIDDEN) found.hiddenCount++;
    if (type === PPT.wideText) texts.push({ text: bytes.toString("utf16le"), runs: [] });
    if (type === PPT.narrowText) texts.push({ text: bytes.toString("latin1"), runs: [] });
    const last = texts.at(-1);
    if (type === PPT.textStyle && last) last.runs = styleRunsOf(bytes, last.text.length);
  }
  return { ...found, powers: powersOf(texts) };
}

function powersOf(texts: { text: string; runs: StyleRun[] }[]): Powers {
  const powers: Powers = new Map();
  for (const { text, runs } of texts) {
    // Editors split one exponent into several runs.
    const raised = runs.filter(({ isRaised }, i) => isRaised && !runs[i - 1]?.isRaised).map(({ start }) => start);
    const starts = new Set(raised.filter((start) => NUMBER_START.test(text.slice(start, start + 2))));
    let offset = 0;
    for (const paragraph of text.replaceAll("\v", "\n").split("\r")) {
      const own = Array.from({ length: starts.size && paragraph.length }, (_, at) => at).filter((at) =>
        starts.has(offset + at),
      );
      if (!powers.has(paragraph)) powers.set(paragraph, []);
      powers.get(paragraph)?.push(own);
      offset += paragraph.length + 1;
    }
  }
  return powers;
}

function withPowers(block: Block, powers: Powers): Block {
  if (block.kind !== "paragraph" && block.kind !== "item" && block.kind !== "heading") return block;
  const starts = new Set(powers.get(plainText(block.text))?.shift());
  if (starts.size === 0) return block;
  let offset = 0;
  const marked = (character: string): string => (starts.has(offset++) ? `^${character}` : character);
  return {
    ...block,
    text: runsOf(block.text).map((run) => ({ ...run, text: run.text.split("").map(marked).join("") })),
  };
}

/** The paragraphs' styles come first, then the runs'. Each starts with the number of characters that it covers. */
function styleRunsOf(styles: Buffer, textLength: number): StyleRun[] {
  let at = 0;
  function take(bytes: number): number {
    at += bytes;
    return at <= styles.length ? styles.readIntLE(at - bytes, bytes) : 0;
  }
  function skip(fields: Fields, mask: number): void {
    for (const [bits, bytes] of fields) if (mask & bits) at += bytes;
  }

  // The text's end counts as a character.
  for (let covered = 0; covered <= textLength && at < styles.length; ) {
    covered += take(4);
    const _indentLevel = take(2);
    const mask = take(4);
    skip(FIELDS_BEFORE_TABS, mask);
    const tabCount = mask & HAS_TABS ? Math.max(0, take(2)) : 0;
    at += 4 * tabCount;
    skip(FIELDS_AFTER_TABS, mask);
  }
  const runs: StyleRun[] = [];
  for (let start = 0; start >= 0 && at < styles.length; ) {
    const length = take(4);
    const mask = take(4);
    skip(FIELDS_BEFORE_POSITION, mask);
    runs.push({ start, isRaised: (mask & HAS_POSITION) !== 0 && take(2) > 0 });
    start += length;
  }
  return runs;
}
