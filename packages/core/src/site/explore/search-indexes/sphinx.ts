import { inflate } from "node:zlib";
import { decodeText } from "../../../content/index.ts";
import { promisify } from "../../../support/index.ts";
import type { Label } from "../labels.ts";
import { jsonIn, MAX_INDEX_BYTES, resolve, type SearchIndex } from "./types.ts";

const HEADER_LINES = 4;
const LENGTH_PENALTY = 0.1;
const HEADING_FACTOR = 1.3;
const MIN_STEM_CHARS = 4;
const MAX_ENDING_CHARS = 5;

/** objects.inv lists every page, section and documented name, packed with zlib below a header. */
export function sphinxInventory(url: URL): SearchIndex {
  return {
    url,
    async read(body) {
      let start = 0;
      for (let line = 0; line < HEADER_LINES; line++) start = body.indexOf(0x0a, start) + 1;
      const text = decodeText(await promisify(inflate)(body.subarray(start), { maxOutputLength: MAX_INDEX_BYTES }));
      return { labels: text.split("\n").flatMap((line) => labelOf(line, url) ?? []) };
    },
  };
}

/** A line has a name, a role, a priority, an address and a title. The name and the title may have spaces. */
function labelOf(line: string, base: URL): Label | undefined {
  const fields = line.split(" ");
  const priorityAt = fields.findIndex((field, place) => place > 1 && /^-?\d$/.test(field));
  if (priorityAt < 0) return undefined;
  const name = fields.slice(0, priorityAt - 1).join(" ");
  const address = (fields[priorityAt + 1] ?? "").replace(/\$$/, () => name);
  const title = fields.slice(priorityAt + 2).join(" ");
  return { url: resolve(address, base), title: title === "-" ? name : title };
}

/** The numbers of the pages that have each stem. */
type PagesByStem = Record<string, number | number[]>;

interface SphinxTerms {
  docnames: string[];
  terms: PagesByStem;
  /** A page that has a stem in a heading is listed only here. */
  titleterms?: PagesByStem;
}

/** searchindex.js says which pages have each stem. `suffix` ends the address of each page. */
export function sphinxTerms(url: URL, suffix: string): SearchIndex {
  const addressOf = (name: string): string => resolve(name + suffix, url);
  return {
    url,
    isFallback: true,
    async read(body, words) {
      const { docnames, terms, titleterms = {} }: SphinxTerms = jsonIn(body);
      const sizes = new Float64Array(docnames.length);
      for (const pages of Object.values(terms)) for (const at of listOf(pages)) sizes[at] = (sizes[at] ?? 0) + 1;
      const meanSize = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;

      const scores = new Float64Array(docnames.length);
      const isKnown = (stem: string): boolean => Object.hasOwn(terms, stem) || Object.hasOwn(titleterms, stem);
      const query = words.join(" ").toLowerCase();
      for (const word of new Set(query.match(/[\p{L}\p{N}_]{2,}/gu))) {
        const stem = stemsOf(word).find(isKnown) ?? word;
        const inHeadings = new Set(pagesWith(titleterms, stem));
        const pages = new Set([...pagesWith(terms, stem), ...inHeadings]);
        const rarity = Math.log(1 + docnames.length / (pages.size + 1));
        for (const at of pages) {
          const weight = inHeadings.has(at) ? HEADING_FACTOR * rarity : rarity;
          scores[at] = (scores[at] ?? 0) + weight / (1 + (LENGTH_PENALTY * (sizes[at] ?? 0)) / meanSize);
        }
      }
      const best = scores.reduce((top, score) => Math.max(top, score), 0) || 1;
      // Most pages have some of the words, so only those near the best should count.
      return { scores: docnames.map((name, at) => [addressOf(name), ((scores[at] ?? 0) / best) ** 3]) };
    },
  };
}

const listOf = (pages: number | number[]): number[] => (Array.isArray(pages) ? pages : [pages]);
const pagesWith = (index: PagesByStem, stem: string): number[] =>
  Object.hasOwn(index, stem) ? listOf(index[stem] ?? []) : [];

/** What a stemmer may have made of a word, the longest first. */
function stemsOf(word: string): string[] {
  const stems = [word, word.replace(/y$/, "i")];
  const shortest = Math.max(MIN_STEM_CHARS, word.length - MAX_ENDING_CHARS);
  for (let length = word.length - 1; length >= shortest; length--) stems.push(word.slice(0, length));
  return [...stems, word.replace(/(?:ing|ed)$/, "e"), word.replace(/s$/, "")];
}
