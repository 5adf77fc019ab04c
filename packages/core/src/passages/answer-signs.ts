// Thousands of a site's chunks have some of a question's words. These signs tell which of them is likely to answer it.
import { chunkText, endsInColon, Kind } from "../chunk/index.ts";
import { linkMarkupIn } from "../document/index.ts";
import { feedbackScores, sharesOfBest, topicMatches } from "../rank/index.ts";
import { SIGN_WEIGHTS } from "./answer-weights.generated.ts";
import type { Hit } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** A hit that is to be judged. */
export interface AnswerCandidate extends Hit {
  /** How well a link that leads to it matches the query. */
  pointedAt?: number | undefined;
}

/** How far a candidate shows each sign, most of them from 0 to 1. */
export type Signs = Record<keyof typeof SIGN_WEIGHTS, number>;

const SENTENCE_END = /[.!。！।]\W{0,3}$/;

/** The share of a chunk's text that is the labels of links. */
function linkShareOf({ page, chunk }: Hit, textChars: number): number {
  const { chunks, links } = page.table;
  const offset = chunks.start[chunk] as number;
  let labelChars = 0;
  let labelStart = 0;
  for (const [start, end] of linkMarkupIn(links, offset, chunks.end[chunk] as number)) {
    if (page.markdown[offset + start] === "]") labelChars += start - labelStart;
    labelStart = end;
  }
  return Math.min(1, labelChars / (textChars + 1));
}

/** What a chunk's form says, whatever the query: most answers are whole sentences that open a paragraph. */
function signsOfForm(hit: Hit) {
  const { page, chunk } = hit;
  const { start, kind, blockStart } = page.table.chunks;
  const text = chunkText(page, chunk);
  return {
    endsSentence: Number(SENTENCE_END.test(text)),
    leadsIn: Number(endsInColon(text)),
    opensBlock: Number(start[chunk] === blockStart[chunk]),
    isCode: Number(kind[chunk] === Kind.code),
    linkShare: linkShareOf(hit, text.length),
    depth: Math.log(1 + chunk),
  };
}

/** The candidates come best first by their words. After a change here, run `./run bench sites fit`. */
export function signsOf(candidates: AnswerCandidate[], pages: IndexedPage[], query: string): Signs[] {
  const indexes = pages.map(({ lexical }) => lexical);
  const texts = candidates.map(({ page, chunk }) => ({ index: page.lexical, text: chunk }));
  const matches = topicMatches(texts, indexes, query);
  const byWords = sharesOfBest(candidates.map(({ score }) => score));
  const inText = sharesOfBest(matches.map((match) => match.inText));
  const nearby = sharesOfBest(matches.map((match) => match.nearby));
  const feedback = sharesOfBest(feedbackScores(texts, indexes));
  return candidates.map((candidate, at) => ({
    byWords: byWords[at] ?? 0,
    inHeadings: matches[at]?.inHeadings ?? 0,
    inText: inText[at] ?? 0,
    nearby: nearby[at] ?? 0,
    feedback: feedback[at] ?? 0,
    pageLabels: candidate.page.relevance ?? 0,
    pointedAt: candidate.pointedAt ?? 0,
    ...signsOfForm(candidate),
  }));
}

const SIGN_NAMES = Object.keys(SIGN_WEIGHTS) as (keyof Signs)[];

/** The log-odds of an answer, up to a constant. */
export const oddsOf = (signs: Signs): number =>
  SIGN_NAMES.reduce((sum, name) => sum + SIGN_WEIGHTS[name] * signs[name], 0);
