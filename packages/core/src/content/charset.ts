import { isUtf8 } from "node:buffer";
import { analyse } from "chardet";
import { decodeBuffer } from "encoding-sniffer";
import { WebToolsError } from "../errors/index.ts";

// Browsers look at the first 1,024 bytes, but start again when the parser meets a later declaration.
const DECLARATION_BYTES = 8192;
const MARK_BYTES = 3;
const SAMPLE_BYTES = 4096;
// chardet gives 10 to any encoding that is merely possible.
const MIN_CONFIDENCE = 20;

export interface DecodeOptions {
  /** The reply's `Content-Type`, whose charset outranks what the document says. */
  contentType?: string;
  /** Looks for a `<meta>` or XML declaration. */
  isHtml?: boolean;
}

/** Decodes as browsers do: by the byte order mark, the header, the declaration, and last the look of the bytes. */
export function decodeText(bytes: Uint8Array, { contentType = "", isHtml = false }: DecodeOptions = {}): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const label = /;\s{0,8}charset ?= ?["']?([\w.:-]+)/i.exec(contentType)?.[1];
  const saysUtf8 = label?.toLowerCase() === "utf-8";
  const options = {
    transportLayerEncodingLabel: label,
    maxBytes: isHtml && !saysUtf8 ? DECLARATION_BYTES : MARK_BYTES,
    // chardet takes longer than extracting the page, and nearly every page is UTF-8.
    defaultEncoding: saysUtf8 || isUtf8(bytes) ? "utf-8" : chardetsAnswer(buffer),
  };
  try {
    return decodeBuffer(buffer, options);
  } catch (cause) {
    const message = "The content is in a character encoding that browsers refuse too. Use another source.";
    throw new WebToolsError("unsupported_content", message, { cause });
  }
}

/** chardet gets only the words that are not ASCII: it would otherwise judge a page by its markup and scripts. */
function chardetsAnswer(buffer: Buffer): string | undefined {
  let sample = "";
  for (const [word] of buffer.toString("latin1").matchAll(/[@-\xff]+/g)) {
    if (/[\x80-\xff]/.test(word)) sample += `${word.slice(0, SAMPLE_BYTES)} `;
    if (sample.length >= SAMPLE_BYTES) break;
  }
  return analyse(Buffer.from(sample, "latin1")).find(({ confidence }) => confidence > MIN_CONFIDENCE)?.name;
}
