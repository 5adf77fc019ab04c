import { crc32 } from "node:zlib";
import type { Structure } from "../content/index.ts";
import type { Range } from "./parse-inline.ts";

const FORMAT_VERSION = 1;
const KINDS = ["paragraph", "item", "term", "heading", "page", "code", "table"] as const;
const NUMBERS_PER_SPAN = 9;
const BYTES_PER_NUMBER = 4;

/** Where a block, or a whole table, stands in the Markdown. */
export interface Span {
  kind: (typeof KINDS)[number];
  /** Its first character that is not a space, which may be the mark of an item, quotation or definition. */
  start: number;
  end: number;
  /** Where its body starts: after a heading's signs, an opening fence, or a table's header and rule. */
  bodyStart: number;
  /** Where its body ends, before a closing fence or a heading's underline. */
  bodyEnd: number;
  /** A heading's level, or 0. */
  level: number;
  /** How many items, quotations and definitions it stands in. */
  depth: number;
  /** The card or post that it belongs to, or 0. */
  record: number;
  isBoilerplate: boolean;
}

/** A span of running text, with whatever else is known of it. */
export function createSpan(kind: Span["kind"], start: number, end: number, rest: Partial<Span> = {}): Span {
  return {
    kind,
    start,
    end,
    bodyStart: start,
    bodyEnd: end,
    level: 0,
    depth: 0,
    record: 0,
    isBoilerplate: false,
    ...rest,
  };
}

/** It starts from the version, so a structure that was stored in another form fits no Markdown. */
export const checksumOf = (markdown: string): number => crc32(markdown, FORMAT_VERSION);

/** Spans as one list of numbers, which passes between threads many times faster than objects do. */
export function packSpans(spans: Span[]): string {
  const bytes = Buffer.alloc(spans.length * NUMBERS_PER_SPAN * BYTES_PER_NUMBER);
  let at = 0;
  for (const { kind, start, end, bodyStart, bodyEnd, level, depth, record, isBoilerplate } of spans) {
    const numbers = [KINDS.indexOf(kind), start, end, bodyStart, bodyEnd, level, depth, record, Number(isBoilerplate)];
    for (const number of numbers) at = bytes.writeInt32LE(number, at);
  }
  return bytes.toString("base64");
}

export function* spansOf({ spans }: Structure): Generator<Span> {
  const bytes = Buffer.from(spans, "base64");
  for (let at = 0; at * BYTES_PER_NUMBER < bytes.length; at += NUMBERS_PER_SPAN) {
    const field = (index: number): number => bytes.readInt32LE((at + index) * BYTES_PER_NUMBER);
    yield {
      kind: KINDS[field(0)] as Span["kind"],
      start: field(1),
      end: field(2),
      bodyStart: field(3),
      bodyEnd: field(4),
      level: field(5),
      depth: field(6),
      record: field(7),
      isBoilerplate: field(8) === 1,
    };
  }
}

/** The markup of links that lies between two offsets, counted from the first. `links` is that of a structure. */
export function linkMarkupIn(links: ArrayLike<number>, start: number, end: number): Range[] {
  let [low, high] = [0, links.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((links[2 * middle + 1] as number) <= start) low = middle + 1;
    else high = middle;
  }
  const ranges: Range[] = [];
  for (let at = 2 * low; at < links.length && (links[at] as number) < end; at += 2) {
    ranges.push([Math.max(start, links[at] as number) - start, Math.min(end, links[at + 1] as number) - start]);
  }
  return ranges;
}
