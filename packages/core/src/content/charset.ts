import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";

// Browsers look at the first 1,024 bytes, but start again when the parser meets a later declaration.
const DECLARATION_BYTES = 64 * 1024;

export interface DecodeOptions {
  /** The reply's `Content-Type`, whose charset outranks what the document says. */
  contentType?: string;
  /** Looks for a `<meta>` or XML declaration. */
  isHtml?: boolean;
}

/** Decodes as browsers do (byte order mark, header, declaration), and recognises UTF-8 that nothing declares. */
export function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): string {
  return legacyHookDecode(bytes, getBOMEncoding(bytes) ?? encodingWithoutMark(bytes, options));
}

function encodingWithoutMark(bytes: Uint8Array, { contentType = "", isHtml = false }: DecodeOptions): string {
  const fromHeader = usable(/;\s*charset\s*=\s*["']?([^\s;,"']+)/i.exec(contentType)?.[1]);
  if (fromHeader) return fromHeader;
  const wide = unmarkedUtf16(bytes);
  if (wide) return wide;
  const declared = isHtml ? declaredEncoding(bytes) : undefined;
  // Editors save in UTF-8 and leave the old declaration. Legacy text is next to never valid UTF-8 by chance;
  // ISO-2022-JP is the exception, since it uses seven bits.
  if (declared !== "iso-2022-jp" && isUtf8(bytes)) return "utf-8";
  if (declared && declared !== "utf-8") return declared;
  return isMostlyUtf8(bytes) ? "utf-8" : "windows-1252";
}

function usable(label: string | undefined): string | undefined {
  const encoding = label ? normalizeEncoding(label) : null;
  return encoding && encoding !== "replacement" ? encoding : undefined;
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const sniffer = new Sniffer({ maxBytes: DECLARATION_BYTES });
  // The sniffer is slow, and nearly every page declares its charset early.
  for (let from = 0; from < Math.min(bytes.length, DECLARATION_BYTES); from += 1024) {
    sniffer.write(bytes.subarray(from, from + 1024));
    if (sniffer.resultType === ResultType.META_TAG) break;
  }
  return sniffer.resultType === ResultType.DEFAULT ? undefined : usable(sniffer.encoding);
}

/** UTF-16 without a byte order mark shows in the zero byte beside each ASCII character. */
export function unmarkedUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const pairs = Math.min(bytes.length >> 1, 256);
  let little = 0;
  let big = 0;
  for (let at = 0; at < pairs * 2; at += 2) {
    const first = bytes[at] ?? 0;
    const second = bytes[at + 1] ?? 0;
    if (first === 0 && second === 0) return undefined;
    if (second === 0 && first >= 9) little++;
    if (first === 0 && second >= 9) big++;
  }
  if (pairs < 2) return undefined;
  if (little > pairs * 0.7) return "utf-16le";
  return big > pairs * 0.7 ? "utf-16be" : undefined;
}

/** One stray byte should not turn a UTF-8 page into mojibake. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = legacyHookDecode(bytes.subarray(0, 1 << 20), "utf-8");
  let broken = 0;
  let whole = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0xfffd) broken++;
    else if (code > 0x7f) whole++;
  }
  return whole >= broken;
}
