import { defuse, type Link } from "../content/index.ts";
import type { StructuredText } from "../document/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { findHits, indexPage, judgeMatch, questionOf, withAlternatives } from "../passages/index.ts";
import { type Embedder, type Reranker, standaloneClock } from "../rank/index.ts";
import { digestOf } from "./digest.ts";
import { keySentences } from "./extractive.ts";
import { absoluteLinks } from "./links.ts";
import { DEFAULT_SUMMARY_CHARS, type PageWork, type Summary, summaryOf } from "./summary.ts";
import type { Model } from "./types.ts";

export { digestOf } from "./digest.ts";
export { keySentences } from "./extractive.ts";
export { type PageWork, type Summary, summaryOf } from "./summary.ts";
export type { Model } from "./types.ts";

export interface SummarizeOptions {
  /** Answers this question instead of summarising the whole page. */
  query?: string;
  /** With `query`: up to three other wordings or keywords, as the page would put it. */
  alternatives?: string[];
  /** The length of `text`. Default 1,200. */
  maxChars?: number;
  /** `false` leaves the offsets of passages out of an answer to `query`. Default `true`. */
  offsets?: boolean;
  /** Writes the text. Without one, it consists of the page's own sentences. */
  model?: Model;
  /** These two improve the choice of passages for `query`. */
  embedder?: Embedder;
  reranker?: Reranker;
  signal?: AbortSignal;
}

/** Summarises Markdown or a result of `extract` or `read`, or answers a question from it. */
export async function summarize(
  source: string | (StructuredText & { title?: string; links?: Link[]; url?: string }),
  options: SummarizeOptions = {},
): Promise<Summary> {
  const document = typeof source === "string" ? { markdown: source } : source;
  if (typeof document?.markdown !== "string") {
    throw new WebToolsError("invalid_input", "summarize() takes Markdown, or an object with a `markdown` string.");
  }
  const { model, offsets, maxChars = DEFAULT_SUMMARY_CHARS } = options;
  if (![options.query ?? "", options.alternatives ?? []].flat().every((wording) => typeof wording === "string")) {
    throw new WebToolsError("invalid_input", "query must be a string, and alternatives a list of strings.");
  }
  const { query, alternatives } = questionOf({
    query: options.query,
    alternatives: [options.alternatives ?? []].flat(),
  });
  if (!Number.isInteger(maxChars) || maxChars < 1) {
    throw new WebToolsError("invalid_input", "maxChars must be a whole number of at least 1.");
  }
  const clock = standaloneClock(options.signal);
  const markdown = defuse(document.markdown);
  const { title = "", links = absoluteLinks(markdown), url, structure } = document;
  const work: PageWork = {
    keySentences: (maxChars) => keySentences({ markdown, structure, title, maxChars }),
    digest: () => digestOf({ markdown, structure, title }),
    async find(query, maxChars) {
      const page = { markdown, title, ...indexPage({ markdown, structure }) };
      const matches = await withAlternatives({ query, alternatives }, (wording, isOwn) =>
        findHits([page], { query: wording, maxChars }, isOwn ? options : {}, clock),
      );
      return { page, ...matches, ...judgeMatch([page], matches.hits, { query, alternatives }) };
    },
  };
  return summaryOf({ page: { markdown, title, links, url }, query, maxChars, model, offsets }, work, clock);
}
