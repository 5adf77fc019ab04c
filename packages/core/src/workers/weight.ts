/** An element or a line costs about as much time as this many bytes of prose. */
const BYTES_PER_PART = 64;
const TAG_START = /<[a-z]/gi;
const TAG_OR_LINE_START = /<[a-z]|\n+/gi;

const latin1Of = ({ buffer, byteOffset, length }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, length).toString("latin1");

/**
 * The size of ordinary text that would take as long as `body`. Time follows the number of elements and lines as much
 * as that of bytes: 190 KB of `<p>a` takes ten times as long as an article of that size.
 */
export function weightOf(body: string | Uint8Array, maxBytes: number, { isHtml = false } = {}): number {
  if (body.length > maxBytes) return body.length;
  // Zero bytes are the other halves of UTF-16 characters.
  const text = typeof body === "string" ? body : latin1Of(body).replaceAll("\0", "");
  const partStart = isHtml ? TAG_START : TAG_OR_LINE_START;
  let parts = 0;
  while (partStart.test(text)) parts++;
  return Math.max(body.length, parts * BYTES_PER_PART);
}
