import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createBrotliDecompress } from "node:zlib";
import { dataPath } from "../data.ts";

export const CORPORA = ["wcxb", "scrapinghub", "trafilatura"] as const;
export type CorpusName = (typeof CORPORA)[number];

/** A saved page with what people say its main content is. */
export interface CorpusPage {
  id: string;
  corpus: CorpusName;
  /** A placeholder where the corpus gives none. */
  url: string;
  /** Such as "article", "forum" or "product". */
  type: string;
  html: string;
  /** The main content as plain text. The trafilatura set has none. */
  truth?: string;
  /** Snippets that must and must not be in the main content. */
  with?: string[];
  without?: string[];
  title?: string | null;
  author?: string | string[] | null;
  date?: string | null;
}

export const PLACEHOLDER_URL = "https://example.invalid/";
const LINE_FEED = 10;

/** A fixed position in [0, 1) for any key. */
export function hashPoint(key: string): number {
  return createHash("sha256").update(key).digest().readUInt32BE(0) / 2 ** 32;
}

/** Yields the corpora's pages one at a time. A `sample` below 1 picks that share of them, the same on every run. */
export async function* readCorpus(sample = 1, only?: CorpusName): AsyncGenerator<CorpusPage> {
  const folder = dataPath("extraction", "dev");
  for (const name of readdirSync(folder).sort()) {
    if (only && !name.startsWith(only)) continue;
    for await (const line of readLines(join(folder, name))) {
      const page = JSON.parse(line) as CorpusPage;
      if (hashPoint(`${page.corpus}/${page.id}`) < sample) yield { ...page, url: page.url || PLACEHOLDER_URL };
    }
  }
}

/** Splits on line feeds alone: pages contain U+2028, at which `readline` would split too. */
async function* readLines(file: string): AsyncGenerator<string> {
  const source = pipeline(createReadStream(file), createBrotliDecompress({ chunkSize: 1 << 20 }), () => {});
  let parts: Buffer[] = [];
  for await (const chunk of source as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, from)) {
      yield Buffer.concat([...parts, chunk.subarray(from, end)]).toString();
      parts = [];
      from = end + 1;
    }
    if (from < chunk.length) parts.push(chunk.subarray(from));
  }
  if (parts.length > 0) yield Buffer.concat(parts).toString();
}
