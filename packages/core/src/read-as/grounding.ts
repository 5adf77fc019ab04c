import { unlinkedText } from "../chunk/index.ts";
import type { Page } from "../content/index.ts";
import { leavesOf } from "./json.ts";
import { wordsOf } from "./shape.ts";

/** A number, a character of a script that has no spaces, a word, or a sign that changes what stands beside it. */
const TOKEN =
  /\d+(?:[.,]\d+){0,8}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}]){1,100}|[\p{N}\p{Sc}\p{So}%+]/gu;
const NUMBER = /(?<minus>(?<![\p{L}\p{N}-])[-−]\p{Sc}?)?(?<digits>\d{1,30}(?:[.,'’]\d{1,30}){0,8})/gu;
/** Such as "1 299,50". Its groups also count alone, since they may be separate numbers. */
const SPACED_NUMBER = /(?<![\d.,])\d{1,3}(?: \d{3}){1,5}(?:[.,]\d{1,30})?(?!\d)/g;
const SCALED_NUMBER = /(?<![\d.,])(?<digits>\d{1,4}(?:[.,]\d{1,3})?) ?(?<scale>k|K|thousand|M|million|bn|billion)\b/g;
const SCALES: Record<string, number> = { k: 3, K: 3, thousand: 3, M: 6, million: 6, bn: 9, billion: 9 };

/** Tells whether a string or a number is on a page or in its records, however the page writes it. */
export function createGrounding(page: Page, records: unknown[]): (value: string | number) => boolean {
  const recorded = [...leavesOf(records).values()].map(String);
  const { title, author, date, description, language } = page;
  // An address is matched whole. Its digits and words are not something that the page says.
  const statements = [title, author, date, description, ...recorded].filter((fact) => fact && !isUrl(fact));
  const text = [...statements, unlinkedText(page)].join("\n").normalize("NFKC");
  const tokens = tokensOf([text, ...recorded.map(termOf)].join("\n"));
  const numbers = numbersIn(text);
  const imageUrls = Array.from(page.markdown.matchAll(/https?:\/\/[^\s()<>]+/g), ([url]) => url.replace(/[.,;:]$/, ""));
  const urls = new Set([page.url, page.canonicalUrl, ...page.links.map(({ url }) => url), ...imageUrls, ...recorded]);

  function isWritten(phrase: string): boolean {
    const wanted = tokensOf(phrase);
    return wanted.trim() ? tokens.includes(wanted) : text.includes(phrase.trim());
  }

  return (value) => {
    if (typeof value === "number") return numbers.has(value);
    if (/^-?\d+(?:\.\d+)?$/.test(value) && numbers.has(Number(value))) return true;
    if (/^-\d/.test(value)) return text.includes(value);
    if (isUrl(value)) return urls.has(value) || urls.has(new URL(value).href);
    if (value.startsWith("/") && urls.has(URL.parse(value, page.url)?.href ?? value)) return true;
    return [value, wordsOf(value)].some(isWritten) || otherSpellings(value, language).some(isWritten);
  };
}

function isUrl(text: string): boolean {
  return /^https?:\/\/\S+$/.test(text) && URL.canParse(text);
}

/** "InStock" as "In Stock", also at the end of a schema.org address. */
function termOf(recorded: string): string {
  const term = recorded.replace(/^https?:\/\/schema\.org\//, "");
  return isUrl(term) ? "" : wordsOf(term);
}

/** Text without its case, markup and punctuation, and with a space on each side of every token. */
function tokensOf(text: string): string {
  return ` ${text.normalize("NFKC").toLowerCase().match(TOKEN)?.join(" ") ?? ""} `;
}

function numbersIn(text: string): Set<number> {
  const numbers = new Set<number>();
  for (const { groups: { minus, digits = "" } = {} } of text.matchAll(NUMBER)) {
    for (const reading of readingsOf(digits)) numbers.add(minus ? -reading : reading);
  }
  for (const [spaced] of text.matchAll(SPACED_NUMBER))
    numbers.add(Number(spaced.replaceAll(" ", "").replace(",", ".")));
  for (const { groups: { digits = "", scale = "" } = {} } of text.matchAll(SCALED_NUMBER)) {
    for (const reading of readingsOf(digits)) numbers.add(Number(`${reading}e${SCALES[scale]}`));
  }
  return numbers;
}

/** What digits mean with a decimal point, and with a decimal comma. "1,299" has both readings, and "14,75" one. */
function readingsOf(digits: string): number[] {
  const readings: number[] = [];
  if (/^(?:\d+|[1-9]\d{0,2}(?:[,'’]\d{2,3})*[,'’]\d{3})(?:\.\d+)?$/.test(digits)) {
    readings.push(Number(digits.replace(/[,'’]/g, "")));
  }
  if (/^(?:\d+|[1-9]\d{0,2}(?:[.'’]\d{3})+)(?:,\d+)?$/.test(digits)) {
    readings.push(Number(digits.replace(/[.'’]/g, "").replace(",", ".")));
  }
  // Anything else is several numbers, such as a date or a row of a CSV file.
  return readings.length > 0 ? readings : digits.split(/\D/).map(Number);
}

/** How a page may write a date or a currency that a model gives in its ISO form. */
function otherSpellings(value: string, language: string | undefined): string[] {
  const locales = ["en-US", "en-GB", ...supportedLocale(language)];
  if (Intl.supportedValuesOf("currency").includes(value)) {
    const parts = locales.flatMap((locale) =>
      new Intl.NumberFormat(locale, { style: "currency", currency: value }).formatToParts(1),
    );
    return parts.filter(({ type }) => type === "currency").map((part) => part.value);
  }
  const date = /^\d{4}-\d\d-\d\d$/.test(value) ? new Date(value) : undefined;
  if (!date || Number.isNaN(date.getTime())) return [];
  // A date in digits alone is read only in the page's own language, since 03/05 is two days in English.
  const inWords = locales.flatMap((locale) => [format(date, locale, "long"), format(date, locale, "short")]);
  return [...inWords, format(date, locales[2] ?? "en-US", "numeric"), format(date, locales[2] ?? "en-US", "2-digit")];
}

function format(date: Date, locale: string, month: "long" | "short" | "numeric" | "2-digit"): string {
  const day = month === "2-digit" ? month : "numeric";
  return date.toLocaleDateString(locale, { timeZone: "UTC", year: "numeric", month, day });
}

function supportedLocale(language: string | undefined): string[] {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(language);
  } catch {
    return []; // A page may declare anything as its language.
  }
}
