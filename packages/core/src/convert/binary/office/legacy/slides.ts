import type { Inspection } from "../inspection.ts";
import { overwriteRaised, type Run, type StoredText } from "./carets.ts";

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

/** Writes a `^` over the start of each raised number in `stream`. */
export function inspectSlides(stream: Buffer): Inspection {
  const found = { slideCount: 0, hiddenSlideCount: 0, hasComments: false, hasRaisedText: false };
  let slideEnd = 0;
  let text: StoredText | undefined;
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
    if (type === PPT.showing && end <= slideEnd && (bytes[SHOWING_FLAGS] ?? 0) & IS_HIDDEN) found.hiddenSlideCount++;
    if (type === PPT.wideText || type === PPT.narrowText) text = { bytes, charBytes: type === PPT.wideText ? 2 : 1 };
    if (type !== PPT.textStyle || !text) continue;
    if (overwriteRaised([text], runsOf(bytes, text.bytes.length / text.charBytes))) found.hasRaisedText = true;
    text = undefined;
  }
  // Comments lie inside a record that does not call itself a container.
  found.hasComments = stream.includes(Buffer.from([IS_CONTAINER, 0, PPT.comment & 0xff, PPT.comment >> 8]));
  return found;
}

/** The paragraphs' styles come first, then the runs'. Each starts with the number of characters that it covers. */
function runsOf(styles: Buffer, textLength: number): Run[] {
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
  const runs: Run[] = [];
  for (let start = 0; start >= 0 && at < styles.length; ) {
    const length = take(4);
    const mask = take(4);
    skip(FIELDS_BEFORE_POSITION, mask);
    runs.push({ start, isRaised: (mask & HAS_POSITION) !== 0 && take(2) > 0 });
    start += length;
  }
  return runs;
}
