import { ProviderFailure } from "./failure.ts";
import type { RawHit } from "./types.ts";

const STEM_CHARS = 5;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const OPERATOR = /(?:^|\s)(?:-\S+|(?:site|filetype|ext|inurl|url|loc|language):\S+)/gi;
const FILLERS = new Set(
  `a an and are as at be by can did do does for from how i in is it me my not of on or that the this to vs was what
  when where which who why will with you your`.split(/\s+/),
);

/**
 * Bing sometimes answers with a well-formed page about something else, often the query's first word alone. Throws
 * when most hits miss the other words.
 */
export function rejectOffTopic(query: string, hits: RawHit[]): void {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(query.replace(OPERATOR, " "));
  const [first, ...others] = [...segments].filter((part) => part.isWordLike).map((part) => fold(part.segment).trim());
  const stems = new Set(others.filter((word) => word && word !== first && !FILLERS.has(word)).map(stemOf));
  if (stems.size === 0) return;
  // In a long query one shared word is chance.
  const needed = stems.size > 4 ? 2 : 1;
  const misses = hits.filter((hit) => {
    const text = ` ${fold([hit.title, hit.snippet, hit.shownUrl].join(" "))} `;
    return [...stems].filter((stem) => text.includes(stem)).length < needed;
  });
  if (misses.length * 2 > hits.length) {
    throw new ProviderFailure("off_topic", `${misses.length} of its ${hits.length} results are unrelated to the query`);
  }
}

/** Lower-case words without accents, with one space between them. */
function fold(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  return plain.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
}

/** What to look for in folded text. Long words may be inflected or compounded; short ones must start a word. */
function stemOf(word: string): string {
  if (UNSPACED_SCRIPT.test(word)) return word.slice(0, 2);
  if (word.length >= STEM_CHARS) return word.replace(/(?<=.{4})(?:s|ing|ed)$/, "").slice(0, STEM_CHARS);
  return word.length === 4 ? ` ${word.replace(/s$/, "")}` : ` ${word}${word.length < 3 ? " " : ""}`;
}
