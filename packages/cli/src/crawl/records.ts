import { hash } from "node:crypto";
import { chunk, type Page, type PageRecord } from "@webtools/core";
import { parseLine } from "./lines.ts";

/** The version of the front matter and of the records. */
export const FORMAT_VERSION = 1;

const CHUNK_ID_CHARS = 32;

export type Stamp = Pick<PageRecord, "url" | "hash" | "fetchedAt">;

/** Writes a page as JSON Lines. */
export type RecordWriter = (stamp: Stamp, page: Page) => string;

const lineOf = (record: object): string => `${JSON.stringify({ version: FORMAT_VERSION, ...record })}\n`;
const fieldsOf = ({ hash, fetchedAt }: Stamp) => ({ fetchedAt: new Date(fetchedAt).toISOString(), hash });

export const pageLine: RecordWriter = (stamp, page) => {
  const { links: _links, anchors: _anchors, structure: _structure, ...fields } = page;
  return lineOf({ ...fields, url: stamp.url, ...fieldsOf(stamp) });
};

/** A chunk's id depends on its page's address and its own text, and not on its place or its neighbours. */
export function chunkLines(maxChars: number): RecordWriter {
  return (stamp, page) => {
    const repeats = new Map<string, number>();
    const lines = chunk(page, { maxChars, pack: true }).map((part, index) => {
      const repeat = repeats.get(part.text) ?? 0;
      repeats.set(part.text, repeat + 1);
      const id = hash("sha256", JSON.stringify([stamp.url, part.text, repeat])).slice(0, CHUNK_ID_CHARS);
      return lineOf({ source: stamp.url, id, title: page.title, index, ...fieldsOf(stamp), ...part });
    });
    return lines.join("");
  };
}

/** The page that a line of either kind belongs to. Nothing for a line that is none of ours. */
export function sourceOf(line: string): string | undefined {
  const { version, source, url, text, markdown } = parseLine(line) ?? {};
  const address = source ?? url;
  const isRecord = version === FORMAT_VERSION && typeof (text ?? markdown) === "string";
  return isRecord && typeof address === "string" ? address : undefined;
}
