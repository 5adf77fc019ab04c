import type { Readable } from "node:stream";
import { WebToolsError } from "../errors/index.ts";
import type { Limits } from "../support/index.ts";

// Chromium tells DevTools of all that a page logs, throws, sends and receives, at any length, and Playwright makes a
// string of each message. One that is too long for a string would end this process, so they are bounded on the way.

/** A shorter message passes unread. In a longer event, no string keeps more than this. */
const MAX_STRING_BYTES = 64 * 1024;
const MAX_EVENT_BYTES = 2 * 1024 * 1024;
// A screenshot needs the first. The second is half of the longest string that V8 can make.
const MIN_REPLY_BYTES = 64 * 2 ** 20;
const MAX_REPLY_BYTES = 256 * 2 ** 20;
/** DevTools writes a character beyond ASCII as `\u20ac`. */
const BYTES_PER_ESCAPE = 6;
const CUT_MARK = "[cut]";
/** Enough of a message's start for its id or method, and of its end for its session. */
const EDGE_BYTES = 100;
export const END = Buffer.from([0]);
const [QUOTE, BACKSLASH, LETTER_U] = Buffer.from('"\\u');

/** Takes in one long message piece by piece, and gives what may be passed on in its place. */
interface LongMessage {
  add(piece: Buffer): void;
  finish(): Buffer | undefined;
}

export function maxReplyBytesFor({ maxBytes }: Limits): number {
  return Math.min(Math.max(MIN_REPLY_BYTES, maxBytes * BYTES_PER_ESCAPE), MAX_REPLY_BYTES);
}

/** Puts `limitMessages` between the browser's DevTools pipe and Playwright, which is listening to it already. */
export function guardPipe(pipe: Readable | undefined, maxReplyBytes: number): void {
  // How Playwright reads is its own affair, which is why its minor version is pinned.
  const [listener, ...others] = pipe?.listeners("data") ?? [];
  if (!pipe || !listener || others.length > 0) {
    throw new WebToolsError(
      "browser_unavailable",
      "This playwright-core reads the browser's pipe in an unknown way, so a page's messages could not be limited. The developer should install the version that webtools depends on, without an override.",
    );
  }
  const passOn = (message: Buffer): void => void listener(message);
  pipe.removeAllListeners("data").on("data", limitMessages(maxReplyBytes, passOn));
}

/** Reads a stream of JSON messages that each end with a zero byte, and passes them on within the limits. */
export function limitMessages(maxReplyBytes: number, passOn: (message: Buffer) => void): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let size = 0;
  let long: LongMessage | undefined;

  function add(piece: Buffer): void {
    if (long) {
      long.add(piece);
      return;
    }
    pieces.push(piece);
    size += piece.length;
    if (size <= MAX_STRING_BYTES) return;
    const start = Buffer.concat(pieces);
    long = longMessage(start.toString("latin1", 0, EDGE_BYTES), maxReplyBytes);
    long.add(start);
  }

  function finish(): void {
    const message = long ? long.finish() : Buffer.concat([...pieces, END]);
    pieces = [];
    size = 0;
    long = undefined;
    if (message) passOn(message);
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, start)) {
      add(chunk.subarray(start, end));
      finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  };
}

function longMessage(head: string, maxReplyBytes: number): LongMessage {
  const method = /^\{"method":"([\w.]+)"/.exec(head)?.[1];
  // A relay may have reordered the fields, and a reply that was taken for an event would be cut in silence.
  if (!method) return longReply(head, maxReplyBytes);
  // Playwright keeps a page's last 200 console messages, which would add up.
  if (method === "Runtime.consoleAPICalled") return { add() {}, finish: () => undefined };
  return longEvent();
}

/** A reply is whole, or becomes an error: the command that waits for it must get an answer. */
function longReply(head: string, maxBytes: number): LongMessage {
  const pieces: Buffer[] = [];
  let size = 0;
  let tail = "";
  return {
    add(piece) {
      size += piece.length;
      tail = (tail + piece.subarray(-EDGE_BYTES).toString("latin1")).slice(-EDGE_BYTES);
      if (size <= maxBytes) pieces.push(piece);
      else pieces.length = 0;
    },
    finish() {
      if (size <= maxBytes) return Buffer.concat([...pieces, END]);
      const id = Number(/^\{"id":(\d+)/.exec(head)?.[1]);
      if (!id) return undefined;
      const sessionId = /"sessionId":"(\w+)"\}$/.exec(tail)?.[1];
      const error = { code: -32000, message: "The page's answer is too large." };
      return Buffer.from(`${JSON.stringify({ id, error, sessionId })}\0`);
    },
  };
}

/** An event keeps its shape, since a paused request or a dialog must still be answered. Its long strings are cut. */
function longEvent(): LongMessage {
  const kept = Buffer.allocUnsafe(MAX_EVENT_BYTES);
  let size = 0;
  let isInString = false;
  let stringBytes = 0;
  let isCutting = false;
  let isAfterBackslash = false;
  let hexDigitsLeft = 0;

  function addByte(byte: number): void {
    const isInEscape = isAfterBackslash || hexDigitsLeft > 0;
    if (byte === QUOTE && !isInEscape) {
      isInString = !isInString;
      isCutting = false;
      stringBytes = 0;
    } else if (isInString && ++stringBytes > MAX_STRING_BYTES && !isInEscape && !isCutting) {
      isCutting = true;
      size += kept.write(CUT_MARK, size);
    }
    if (!isCutting) kept[size++] = byte;
    if (hexDigitsLeft > 0) hexDigitsLeft--;
    if (isAfterBackslash && byte === LETTER_U) hexDigitsLeft = 4;
    isAfterBackslash = byte === BACKSLASH && !isAfterBackslash;
  }

  return {
    add(piece) {
      for (let index = 0; index < piece.length && size < MAX_EVENT_BYTES; index++) addByte(piece[index] as number);
    },
    finish: () => (size < MAX_EVENT_BYTES ? Buffer.concat([kept.subarray(0, size), END]) : undefined),
  };
}
