import { type Block, plainText, type RichText } from "../../document/index.ts";
import { singleSpaced } from "../../support/index.ts";
import { onOneLine } from "./text.ts";

/** The words around a page's number, as in "Page 1 of 3". In any other language, the line is kept. */
const PAGE_WORDS =
  /\b(?:page|seite|p[aá]gina|sida|side|strona|of|von|sur|de|di|van|av|af)\b|страница|стр|из|[第页頁共]|ページ/giu;
const PAGE_NUMBER = /^[^\p{L}\d]*(?:\d{1,3}(?:[^\p{L}\d]+(?:\d{1,3}[^\p{L}\d]*)?)?)?$/u;

/** A line for each text that pages or slides repeat, unless it is only a page number or is among those `given`. */
export function marginBlocks(label: string, texts: RichText[], given = new Set<string>()): Block[] {
  return texts.flatMap((text): Block[] => {
    const words = singleSpaced(plainText(text)).trim();
    if (given.has(words) || PAGE_NUMBER.test(words.replace(PAGE_WORDS, " "))) return [];
    given.add(words);
    const runs = onOneLine(text);
    const space = /^ /.test(plainText(runs)) ? "" : " ";
    return [{ kind: "paragraph", text: [{ text: `${label}:${space}` }, ...runs] }];
  });
}
