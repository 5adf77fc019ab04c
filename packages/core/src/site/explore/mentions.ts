import { unescape as percentDecode } from "node:querystring";
import { type LabelMatch, rankLexically } from "../../rank/index.ts";
import type { CallContext } from "../../support/index.ts";
import { runJob } from "../../workers/index.ts";
import type { Label } from "./labels.ts";

/** All that one page or index says about one address. */
export interface Mention {
  address: string;
  /** The names that it has as a whole. */
  names: string[];
  /** The name of its first section that was linked to. */
  sectionName?: string;
  /** Its first entry in a list. */
  description?: string;
  labelCount: number;
  matches: LabelMatch[];
}

/** For each text, the pages of which it is said, and the section in each. */
type LabelTargets = Map<string, Map<Mention, string | undefined>>;

/** A single word that matches exactly scores about this. */
const FULL_MATCH = 0.75;
const MAX_ADDRESS_CHARS = 2048;

/** Groups labels by their page, and finds the query's words in them. An index has thousands for a few pages. */
export async function mentionsOf(labels: Label[], words: string[], context: CallContext): Promise<Mention[]> {
  const mentions = new Map<string, Mention & { pathWords: string }>();
  const targets: LabelTargets = new Map();
  for (const { url, title, text } of labels) {
    if (url.length > MAX_ADDRESS_CHARS) continue;
    const hashAt = url.search(/#(?![!/])/);
    const isWhole = hashAt < 0;
    const address = isWhole ? url : url.slice(0, hashAt);
    const mention = mentions.get(address) ?? {
      address,
      names: [],
      labelCount: 0,
      matches: [],
      pathWords: wordsOfPath(address),
    };
    mentions.set(address, mention);
    if (isWhole && title) mention.names.push(title);
    if (isWhole) mention.description ??= text;
    else mention.sectionName ||= title;
    const fragment = isWhole ? undefined : decoded(url.slice(hashAt + 1));
    const said = `${text || title || ""} ${mention.pathWords} ${fragment ?? ""}`;
    const pages = targets.get(said) ?? new Map<Mention, string | undefined>();
    if (!pages.has(mention)) mention.labelCount++;
    targets.set(said, pages.set(mention, fragment));
  }
  if (words.length > 0 && targets.size > 0) await findWords(targets, words, context);
  return [...mentions.values()];
}

async function findWords(targets: LabelTargets, words: string[], context: CallContext): Promise<void> {
  const texts = [...targets.keys()];
  const sizeBytes = texts.reduce((sum, text) => sum + text.length, 0);
  const index = await runJob("indexTexts", texts, { sizeBytes, ...context });
  const found = new Map<string, Float32Array>();
  for (const [place, word] of words.entries()) {
    for (const { index: at, score } of rankLexically(index, word, texts.length)) {
      const text = texts[at] ?? "";
      const byWord = found.get(text) ?? new Float32Array(words.length);
      byWord[place] = Math.min(1, score / FULL_MATCH);
      found.set(text, byWord);
    }
  }
  for (const [text, pages] of targets) {
    const byWord = found.get(text);
    if (!byWord) continue;
    const precision = precisionOf(text, byWord);
    for (const [mention, fragment] of pages) mention.matches.push({ text, byWord, fragment, precision });
  }
}

function precisionOf(text: string, byWord: Float32Array): number {
  const ownWords = new Set(text.toLowerCase().match(/\p{L}{2,}/gu)).size;
  return Math.min(1, byWord.reduce((sum, value) => sum + value, 0) / (ownWords || 1));
}

const decoded = (text: string): string => (text.includes("%") ? percentDecode(text) : text);

/** The last two segments of the path. */
function wordsOfPath(address: string): string {
  const segments = address
    .replace(/(?:\/index)?\.html?$/, "")
    .split("/")
    .slice(3);
  return decoded(segments.filter(Boolean).slice(-2).join(" "));
}
