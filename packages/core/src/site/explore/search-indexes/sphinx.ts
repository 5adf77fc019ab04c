import { inflate } from "node:zlib";
import { stemmer } from "stemmer";
import { decodeText } from "../../../content/index.ts";
import { indexTexts, rankLexically, scoreTexts } from "../../../rank/index.ts";
import { lazy, promisify } from "../../../support/index.ts";
import type { Label } from "../labels.ts";
import { type GeneratorIndex, jsonIn, MAX_INDEX_BYTES, resolve } from "./types.ts";

const HEADER_LINES = 4;
/** The index does not say how often a page has a word, so it counts as this often. */
const ASSUMED_COUNT = { inText: 3, inHeading: 30 };

/** objects.inv lists every page, section and documented name, packed with zlib below a header. */
export function sphinxInventory(url: URL): GeneratorIndex {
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
export function sphinxTerms(url: URL, suffix: string): GeneratorIndex {
  const addressOf = (name: string): string => resolve(name + suffix, url);
  return {
    url,
    isFallback: true,
    async read(body, { words, own }) {
      const { docnames, terms, titleterms = {} }: SphinxTerms = jsonIn(body);
      const sizes = new Float64Array(docnames.length);
      for (const pages of Object.values(terms)) for (const at of listOf(pages)) sizes[at] = (sizes[at] ?? 0) + 1;
      const stemOf = stemFinder([...Object.keys(terms), ...Object.keys(titleterms)]);

      function scoresFor(wording: string[]): number[] {
        const parts = [...new Set(wording.join(" ").match(/[\p{L}\p{N}_]{2,}/gu))];
        const pages = Array.from(sizes, (length) => ({ length, counts: new Float32Array(parts.length) }));
        for (const [place, stem] of parts.map(stemOf).entries()) {
          for (const at of pagesWith(terms, stem)) pages[at]?.counts.set([ASSUMED_COUNT.inText], place);
          for (const at of pagesWith(titleterms, stem)) pages[at]?.counts.set([ASSUMED_COUNT.inHeading], place);
        }
        return scoreTexts(pages, parts);
      }

      const [byOwn, byAll] = [scoresFor(words.filter((_, place) => own.includes(place))), scoresFor(words)];
      // Most pages have some of the words, so only those near the best should count.
      const scoreAt = (at: number): number => Math.max(byOwn[at] ?? 0, byAll[at] ?? 0) ** 3;
      return { scores: docnames.map((name, at) => [addressOf(name), scoreAt(at)]) };
    },
  };
}

const listOf = (pages: number | number[]): number[] => (Array.isArray(pages) ? pages : [pages]);
const pagesWith = (index: PagesByStem, stem: string): number[] =>
  Object.hasOwn(index, stem) ? listOf(index[stem] ?? []) : [];

/** Sphinx stems English with Porter's algorithm. In another language, the likest of its stems stands for a word. */
function stemFinder(stems: string[]): (word: string) => string {
  const known = new Set(stems);
  const index = lazy(() => indexTexts(stems));
  return (word) => {
    const stem = stemmer(word);
    return known.has(stem) ? stem : (stems[rankLexically(index(), word, 1)[0]?.index ?? -1] ?? stem);
  };
}
