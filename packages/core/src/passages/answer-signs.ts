// Thousands of a site's chunks have some of a question's words. These signs tell which of them is likely to answer it.
import { chunkText, endsInColon, Kind, linkMarkup } from "../chunk/index.ts";
import { feedbackScores, sharesOfBest, topicMatches } from "../rank/index.ts";
import type { Hit } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** A hit that is to be judged. */
export interface Candidate extends Hit {
  /** How well a link that leads to it matches the query. */
  pointedAt?: number | undefined;
}

/** What each sign adds to the log-odds of an answer. They were fitted to the site benchmark's tuning questions. */
const WEIGHTS = {
  byWords: 3.5,
  inHeadings: 1,
  inText: 1.7,
  nearby: 3.7,
  feedback: 1.2,
  pageLabels: 1,
  pointedAt: 1.8,
  endsSentence: 1.8,
  leadsIn: 1,
  opensBlock: 1.2,
  isCode: -1.5,
  linkShare: -1.4,
  depth: -0.2,
};

const SENTENCE_END = /[.!。！।]\W{0,3}$/;

/** The share of a chunk's text that is the labels of links. */
function linkShareOf(markdown: string, textChars: number): number {
  let labelChars = 0;
  let labelStart = 0;
  for (const [start, end] of linkMarkup(markdown)) {
    if (markdown[start] === "]") labelChars += start - labelStart;
    labelStart = end;
  }
  return Math.min(1, labelChars / (textChars + 1));
}

/** What a chunk's form says, whatever the query: most answers are whole sentences that open a paragraph. */
function oddsByForm({ page, chunk }: Hit): number {
  const { start, end, kind, blockStart } = page.table.chunks;
  const text = chunkText(page, chunk);
  return (
    WEIGHTS.endsSentence * Number(SENTENCE_END.test(text)) +
    WEIGHTS.leadsIn * Number(endsInColon(text)) +
    WEIGHTS.opensBlock * Number(start[chunk] === blockStart[chunk]) +
    WEIGHTS.isCode * Number(kind[chunk] === Kind.code) +
    WEIGHTS.linkShare * linkShareOf(page.markdown.slice(start[chunk], end[chunk]), text.length) +
    WEIGHTS.depth * Math.log(1 + chunk)
  );
}

/** The log-odds that each candidate answers the query, up to a constant. They come best first by their words. */
export function oddsOfAnswering(candidates: Candidate[], pages: IndexedPage[], query: string): number[] {
  const indexes = pages.map(({ lexical }) => lexical);
  const texts = candidates.map(({ page, chunk }) => ({ index: page.lexical, text: chunk }));
  const matches = topicMatches(texts, indexes, query);
  const byWords = sharesOfBest(candidates.map(({ score }) => score));
  const inText = sharesOfBest(matches.map((match) => match.inText));
  const nearby = sharesOfBest(matches.map((match) => match.nearby));
  const feedback = sharesOfBest(feedbackScores(texts, indexes));
  return candidates.map(
    (candidate, at) =>
      oddsByForm(candidate) +
      WEIGHTS.byWords * (byWords[at] ?? 0) +
      WEIGHTS.inHeadings * (matches[at]?.inHeadings ?? 0) +
      WEIGHTS.inText * (inText[at] ?? 0) +
      WEIGHTS.nearby * (nearby[at] ?? 0) +
      WEIGHTS.feedback * (feedback[at] ?? 0) +
      WEIGHTS.pageLabels * (candidate.page.relevance ?? 0) +
      WEIGHTS.pointedAt * (candidate.pointedAt ?? 0),
  );
}
