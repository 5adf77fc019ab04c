import { codeAt } from "../../support/index.ts";
/** Words that give a short text away, in the languages most common on the web. */
export const KEYWORDS_BY_KIND = {
  legal:
    "copyright rights reserved privacy terms policy cookies cookie impressum datenschutz datenschutzerklärung agb disclaimer affiliate commission trademarks consent",
  signup:
    "subscribe newsletter newsletters signup login log sign register inbox email abonnieren anmelden registrieren password unsubscribe mail subscription",
  social:
    "share facebook twitter linkedin pinterest whatsapp instagram tweet teilen follow youtube reddit print drucken",
  onward:
    "related more next previous popular recommended latest also similar weiterlesen mehr weitere ähnliche lesen read view continue click back recent auch trending stories articles viewed bought explore featured interessieren artikel beiträge",
  comment:
    "comment comments reply replies kommentar kommentare antworten posts joined quote likes report views antwort",
  review: "review reviews rating ratings rated stars verified helpful customers testimonials bewertungen",
  question: "faq faqs frequently asked questions",
  detail: "description details specifications specs features overview ingredients beschreibung",
  byline:
    "posted published updated author written ago min veröffentlicht autor tags tagged category categories filed kategorie schlagwörter",
  credit: "photo image getty images credit foto bild quelle source advertisement anzeige sponsored ap reuters dpa",
  shop: "cart shipping buy shop sale checkout stock returns order delivery price wishlist",
  function:
    "the of and to a in is that for it with as was are der die das und ist nicht mit von zu den le la les et des el que y w na się",
  personal: "i my me ich",
  seller: "you your we our us sie wir uns unsere",
} as const;

export const KEYWORD_KINDS = Object.keys(KEYWORDS_BY_KIND);
/** The first so many kinds can mark a whole section from its heading. */
export const HEADING_KEYWORD_KINDS = 8;
/** Only the start of a long block is looked at. */
const SAMPLE_CHARS = 240;
const FILTER_MASK = 4095;

/** Counts over the start of a text. */
export interface TextStats {
  chars: number;
  words: number;
  capitalized: number;
  digits: number;
  commas: number;
  stops: number;
  separators: number;
  currencies: number;
  /** Words of four letters or more, and how many of them are in the page's title or description. */
  longWords: number;
  titleWords: number;
  descriptionWords: number;
  /** For each of `KEYWORD_KINDS`, how many of its words occur. */
  keywords: number[];
  /** Where its long words start in the page's list of them. */
  firstLongWord: number;
}

/** The hashes of the longer words that a page uses for itself. */
export interface PageWords {
  title: Set<number>;
  description: Set<number>;
  /** Those of all blocks, in page order. */
  longWords: number[];
  /** By the low bits of its hash, whether a word may be one of these or a keyword. Most are spared three look-ups. */
  mayCount: Uint8Array;
}

const isLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && (code < 0x2000 || code > 0x303f));
/** Setting bit 5 folds the case of Latin letters. */
const extendHash = (hash: number, code: number): number => (Math.imul(hash, 31) + (code | 32)) & 0x3fffffff;

function hashOf(word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = extendHash(hash, codeAt(word, i));
  return hash;
}

const keywordKindByHash = new Map(
  Object.values(KEYWORDS_BY_KIND).flatMap((words, kind) =>
    words.split(" ").map((word) => [hashOf(word), kind] as const),
  ),
);

const MAY_BE_KEYWORD = new Uint8Array(FILTER_MASK + 1);
for (const hash of keywordKindByHash.keys()) MAY_BE_KEYWORD[hash & FILTER_MASK] = 1;

/** Shared by all texts until they have a keyword. */
const NO_KEYWORDS = KEYWORD_KINDS.map(() => 0);

const SIGNS = { digits: "0123456789", commas: ",、", stops: ".!?。", separators: "|/·•»›©@", currencies: "$€£¥₹" };
const signByCode = new Map(
  Object.entries(SIGNS).flatMap(([kind, signs]) => Array.from(signs, (sign) => [sign.charCodeAt(0), kind] as const)),
);

export function pageWordsOf(title: string, description: string): PageWords {
  const hashes = (text: string): Set<number> => new Set(text.match(/\p{L}{4,}/gu)?.map(hashOf));
  const own = { title: hashes(title), description: hashes(description) };
  const mayCount = MAY_BE_KEYWORD.slice();
  for (const hash of [...own.title, ...own.description]) mayCount[hash & FILTER_MASK] = 1;
  return { title: own.title, description: own.description, longWords: [], mayCount };
}

/** One pass over the characters, which hashes words as it goes so that none is cut out as a string. */
export function measureText(text: string, pageWords: PageWords): TextStats {
  const chars = Math.min(text.length, SAMPLE_CHARS);
  const counts: TextStats = {
    chars,
    words: 0,
    capitalized: 0,
    digits: 0,
    commas: 0,
    stops: 0,
    separators: 0,
    currencies: 0,
    longWords: 0,
    titleWords: 0,
    descriptionWords: 0,
    keywords: NO_KEYWORDS,
    firstLongWord: pageWords.longWords.length,
  };
  let hash = 0;
  let length = 0;
  for (let i = 0; i <= chars; i++) {
    const code = i < chars ? codeAt(text, i) : 32;
    if (isLetter(code)) {
      if (length++ === 0 && code <= 90) counts.capitalized++;
      hash = extendHash(hash, code);
      continue;
    }
    if (length > 0) countWord(counts, hash, length, pageWords);
    hash = 0;
    length = 0;
    if (code !== 32) countSign(counts, code);
  }
  return counts;
}

function countWord(counts: TextStats, hash: number, length: number, pageWords: PageWords): void {
  counts.words++;
  if (length >= 4) {
    counts.longWords++;
    pageWords.longWords.push(hash);
  }
  if (!pageWords.mayCount[hash & FILTER_MASK]) return;
  const kind = keywordKindByHash.get(hash);
  if (kind !== undefined) {
    if (counts.keywords === NO_KEYWORDS) counts.keywords = NO_KEYWORDS.slice();
    (counts.keywords[kind] as number)++;
  }
  if (length < 4) return;
  if (pageWords.title.has(hash)) counts.titleWords++;
  if (pageWords.description.has(hash)) counts.descriptionWords++;
}

function countSign(counts: TextStats, code: number): void {
  const kind = signByCode.get(code);
  if (kind === "digits") counts.digits++;
  else if (kind === "commas") counts.commas++;
  else if (kind === "stops") counts.stops++;
  else if (kind === "separators") counts.separators++;
  else if (kind === "currencies") counts.currencies++;
}

export const Ending = { none: 0, stop: 1, question: 2, colon: 3, ellipsis: 4, arrow: 5 } as const;

const SIGNS_BY_ENDING = { stop: '.!。”"“)', question: "?？", colon: ":：", ellipsis: "…", arrow: "»›→>" };
const endingByCode = new Map(
  Object.entries(SIGNS_BY_ENDING).flatMap(([name, signs]) =>
    Array.from(signs, (sign) => [sign.charCodeAt(0), Ending[name as keyof typeof Ending]] as const),
  ),
);

export function endingOf(text: string): number {
  if (text === "") return Ending.none;
  if (text.endsWith("...") || text.endsWith("…]")) return Ending.ellipsis;
  return endingByCode.get(codeAt(text, text.length - 1)) ?? Ending.none;
}
