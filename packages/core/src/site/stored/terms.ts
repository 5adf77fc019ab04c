// The full-text index gets its words from ranking's own tokenizer, so the two agree on accents, identifiers, operators
// and scripts without spaces.
import { unescape as percentDecode } from "node:querystring";
import { unlinkedText } from "../../chunk/index.ts";
import { linkMarkupIn, spansOf, structureOf, withoutRanges } from "../../document/index.ts";
import { hashOf, isStopWord, MAX_QUERY_CHARS, Token, tokenize } from "../../rank/index.ts";
import type { PageTerms, StoredPage } from "./site-index.ts";

const SPACE = 32;
const MAX_QUERY_TERMS = 96;
/** Most languages inflect a word at its end, so a long one is also looked for without this much of it. */
const ENDING_CHARS = 2;
const MIN_STEM_CHARS = 5;

/** An index would take a sign for a gap, and cannot store half of a character. Both go to the private use area. */
function storable(code: number, type: number): number {
  if (type === Token.operator && code < 0x80) return 0xe800 + code;
  return (code & 0xf800) === 0xd800 ? code + 0x800 : code;
}

/** The words of a text that are worth looking for, parted by spaces. */
function termsOf(text: string, keepsStopWords = false): string {
  let written = new Uint16Array(text.length + 64);
  let length = 0;
  tokenize(text, (letters, start, end, type) => {
    if (!keepsStopWords && type === Token.word && isStopWord(hashOf(letters, start, end))) return;
    if (length + end - start >= written.length) {
      const larger = new Uint16Array(written.length * 2);
      larger.set(written);
      written = larger;
    }
    for (let at = start; at < end; at++) written[length++] = storable(letters[at] as number, type);
    written[length++] = SPACE;
  });
  return Buffer.from(written.buffer, 0, length * 2).toString("utf16le");
}

function headingsOf(page: StoredPage): string {
  const structure = structureOf(page);
  const headings = [...spansOf(structure)].filter(({ kind }) => kind === "heading");
  return headings
    .map(({ start, end }) => withoutRanges(page.markdown.slice(start, end), linkMarkupIn(structure.links, start, end)))
    .join("\n");
}

export function pageTerms(page: StoredPage): PageTerms {
  const name = percentDecode(new URL(page.url).pathname).replace(/\.\w{2,5}$/, "");
  // A page may be named after a word that is too common to look for in its text, such as WITH.
  const title = termsOf(`${page.title} ${name}`, true);
  return { title, headings: termsOf(headingsOf(page)), text: termsOf(unlinkedText(page)) };
}

export function queryTerms(wordings: string[]): string[] {
  const text = wordings.map((wording) => wording.slice(0, MAX_QUERY_CHARS)).join("\n");
  const words = (termsOf(text) || termsOf(text, true)).split(" ").filter(Boolean);
  const stems = words
    .filter((word) => word.length >= MIN_STEM_CHARS + ENDING_CHARS && /^\p{L}+$/u.test(word))
    .map((word) => `${word.slice(0, -ENDING_CHARS)}*`);
  return [...new Set([...words, ...stems])].slice(0, MAX_QUERY_TERMS);
}
