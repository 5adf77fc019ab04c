import { buffer } from "node:stream/consumers";
import { decodeXML } from "entities";
import { zipSync } from "fflate";
import { fromBufferPromise } from "yauzl";
import { decodeText } from "../../../content/index.ts";
import { tooLarge } from "../../../support/index.ts";

/** The files of a zip archive, by name. */
export type Parts = Map<string, Uint8Array>;

export const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
export const SLIDE = /^ppt\/slides\/[^/]+\.xml$/;
export const WORD_TEXT = /^word\/(?:document|footnotes|endnotes)\d?\.xml$/;
export const ODF_CONTENT = /^content\.xml$/;

const MEDIA =
  /\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|wdp|webp|mp[34]|m4[av]|wav|wmv|mov|avi|[ot]tf|odttf|woff2?|fntdata)$/i;
// So that a great many empty files also count as large.
const BYTES_PER_ENTRY = 1024;

/** With the code that the library gives such files. */
export const lockedError = (): Error => Object.assign(new Error("The file is encrypted."), { code: "encrypted" });

/** Unpacks all but pictures, sound and fonts. Throws `too_large` by the stated sizes, which the library enforces. */
export async function unpack(body: Uint8Array, maxBytes: number): Promise<Parts> {
  const zip = await fromBufferPromise(Buffer.from(body.buffer, body.byteOffset, body.length));
  const entries = [];
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    const isText = !MEDIA.test(entry.fileName) && !entry.fileName.endsWith("/");
    size += isText ? Math.max(entry.uncompressedSize, BYTES_PER_ENTRY) : BYTES_PER_ENTRY;
    if (size > maxBytes) throw tooLarge(maxBytes, "once unpacked");
    if (isText) entries.push(entry);
  }
  if (entries.some((entry) => entry.isEncrypted())) throw lockedError();
  const parts: Parts = new Map();
  for (const entry of entries) parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return parts;
}

export function pack(parts: Parts): Uint8Array {
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

/** The text of each part whose name matches. */
export function textsOf(parts: Parts, name: RegExp): string[] {
  return [...parts].flatMap(([path, bytes]) => (name.test(path) ? decodeText(bytes) : []));
}

/** Rewrites each part whose name matches. Returns whether any changed. */
export function rewrite(parts: Parts, name: RegExp, change: (xml: string) => string): boolean {
  let hasChanged = false;
  for (const [path, bytes] of parts) {
    if (!name.test(path)) continue;
    const xml = decodeText(bytes);
    const changed = change(xml);
    if (changed !== xml) parts.set(path, Buffer.from(changed));
    hasChanged ||= changed !== xml;
  }
  return hasChanged;
}

export function attributeOf(tag: string, name: string): string {
  return decodeXML(tag.split(`${name}="`, 2)[1]?.split('"', 1)[0] ?? "");
}
