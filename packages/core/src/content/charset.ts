import { isAscii, isUtf8 } from "node:buffer";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import "@exodus/bytes/encoding.js";
import { detect } from "chardet";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { WebToolsError } from "../errors/index.ts";

// Browsers look at the first 1,024 bytes, but start again when the parser meets a later declaration.
const DECLARATION_BYTES = 8192;
const MARK_BYTES = 3;

interface DecodeOptions {
  /** The reply's `Content-Type`, whose charset outranks what the document says. */
  contentType?: string;
  /** Looks for a `<meta>` or XML declaration. */
  isHtml?: boolean;
}

export interface Decoded {
  text: string;
  encoding: string;
  /** Names the encoding, if it had to be guessed. */
  notes: string[];
}

/** Valid UTF-8 is UTF-8. Other bytes go by their byte order mark, the header, the declaration, and last a guess. */
export function decode(bytes: Uint8Array, { contentType = "", isHtml = false }: DecodeOptions = {}): Decoded {
  // ASCII alone shows nothing: UTF-16 and ISO-2022-JP can be made of it.
  const isPlain = isAscii(bytes);
  if (!isPlain && isUtf8(bytes)) return { text: new TextDecoder().decode(bytes), encoding: "UTF-8", notes: [] };

  const label = /;\s{0,8}charset ?= ?["']?([\w.:-]+)/i.exec(contentType)?.[1];
  const sniffer = new Sniffer({
    transportLayerEncodingLabel: label,
    maxBytes: isHtml ? DECLARATION_BYTES : MARK_BYTES,
  });
  sniffer.write(bytes);
  if (isPlain || sniffer.resultType !== ResultType.DEFAULT)
    return { text: decodeAs(bytes, sniffer.encoding), encoding: sniffer.encoding, notes: [] };

  const guess = getEncoding(bytes, { userEncoding: detect(nonAsciiLines(bytes)) ?? undefined, maxBytes: 0 });
  const note = `No character encoding is declared, so ${guess} was guessed. Letters outside ASCII may be wrong.`;
  return { text: decodeAs(bytes, guess), encoding: guess, notes: [note] };
}

/** A line of ASCII reads alike in every candidate, and a page's markup would outvote its text. */
function nonAsciiLines(bytes: Uint8Array): Buffer {
  const lines = Buffer.from(bytes).toString("latin1").split("\n");
  return Buffer.from(lines.filter((line) => /[\x80-\xff]/.test(line)).join("\n"), "latin1");
}

/** For text that no reader is shown as a page. */
export const decodeText = (bytes: Uint8Array, options?: DecodeOptions): string => decode(bytes, options).text;

/** Escapes what is not ASCII in the query of a link or form, which browsers send in the encoding of its page. */
export function encodeQuery(query: string, encoding = "UTF-8"): string {
  const outputEncoding = /^utf-16/i.test(encoding) ? "UTF-8" : encoding;
  return query.replace(/[^\0-\x7f]+/g, (run) => percentEncodeAfterEncoding(outputEncoding, run, ` "#&'+<>`));
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  try {
    return decodeBuffer(bytes as Buffer, { userEncoding: encoding, maxBytes: MARK_BYTES });
  } catch (cause) {
    const message = "The content is in a character encoding that browsers refuse too. Use another source.";
    throw new WebToolsError("unsupported_content", message, { cause });
  }
}
