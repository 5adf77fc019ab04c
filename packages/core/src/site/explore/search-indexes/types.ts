import { decodeText } from "../../../content/index.ts";
import type { Label } from "../labels.ts";
import type { Wordings } from "../wordings.ts";

/** A file that a site's generator wrote for its own search box or menus. */
export interface GeneratorIndex {
  url: URL;
  /** Set on a large one, which is read only when the others have not pointed to a page. */
  isFallback?: boolean;
  /** May throw anything on a file that is malformed. */
  read(body: Uint8Array, wordings: Wordings): Promise<IndexContent>;
}

interface IndexContent {
  labels?: Label[];
  /** How well the whole text at each address matches the words, from 0 to 1. */
  scores?: [address: string, score: number][];
  /** Other files that this one leads to. */
  more?: GeneratorIndex[];
}

export const MAX_INDEX_BYTES = 12 * 1024 * 1024;

export const resolve = (address: string, base: URL): string => URL.parse(address, base.href)?.href ?? "";

/** A JSON file's value, or that of the object in a script which only hands one over. */
export function jsonIn(body: Uint8Array): ReturnType<typeof JSON.parse> {
  const text = decodeText(body).trim();
  if (/^[[{]/.test(text)) return JSON.parse(text);
  const start = text.indexOf("{");
  const json = text.slice(start, text.lastIndexOf("}") + 1);
  return JSON.parse(text[start - 1] === "'" ? json.replace(/\\(['\\])/g, "$1") : json);
}
