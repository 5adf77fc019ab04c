import { defuse, type Link } from "../content/index.ts";
import type { Excerpt, Hit, IndexedPage, Matches, MatchQuality } from "../passages/index.ts";
import { offsetOf, selectPassages } from "../passages/index.ts";
import { type Clock, failureNote } from "../rank/index.ts";
import { truncate, withinTime } from "../support/index.ts";
import { MAX_PART_CHARS } from "./digest.ts";
import type { KeySentences } from "./extractive.ts";
import { type LinkSource, relevantLinks, withoutInventedLinks } from "./links.ts";
import type { Model } from "./types.ts";
import { type WritingTask, writeAnswer, writeSummary } from "./with-model.ts";

export interface Summary {
  /** The summary, or the answer to the query. */
  text: string;
  /** `extractive` text is the page's own words. `none` means that the page has no answer, which `text` then says. */
  method: "extractive" | "model" | "none";
  /** Up to five links of the page that bear on the text. */
  links: Link[];
  /** What a reader should know, such as a model that failed. */
  notes: string[];
  /** With a query: true when `text` probably does not answer it. */
  weakMatch?: boolean;
  /** With a weak match: the query's words that the page does not have. */
  missingWords?: string[];
}

export interface SummaryRequest {
  page: LinkSource & { title: string };
  query?: string | undefined;
  maxChars: number;
  model?: Model | undefined;
  offsets?: boolean | undefined;
}

/** The steps whose cost grows with the page, which a toolkit caches and moves off the main thread. */
export interface PageWork {
  keySentences(maxChars: number): KeySentences | Promise<KeySentences>;
  digest(): string[] | Promise<string[]>;
  find(query: string, maxChars: number): Promise<Matches & MatchQuality & { page: IndexedPage }>;
}

export const DEFAULT_SUMMARY_CHARS = 1200;
/** How much of the page a model gets to answer from. */
const EVIDENCE_CHARS = MAX_PART_CHARS / 2;
/** The rest of the time is for falling back. */
const MODEL_SHARE_OF_TIME = 0.8;

/** The model's text in a box, or nothing and a note when it fails. */
async function tryModel<T>(
  { page, model, maxChars }: SummaryRequest,
  clock: Clock,
  notes: string[],
  write: (writing: WritingTask) => Promise<T>,
): Promise<{ reply: T } | undefined> {
  if (!model) return undefined;
  try {
    const timeoutMs = clock.remainingMs() * MODEL_SHARE_OF_TIME;
    return {
      reply: await withinTime(timeoutMs, clock.signal, (signal) =>
        write({ model, title: page.title, maxChars, signal }),
      ),
    };
  } catch (error) {
    clock.signal.throwIfAborted();
    notes.push(failureNote("model", error));
    return undefined;
  }
}

function tidyReply(reply: string, page: LinkSource, maxChars: number): string {
  return truncate(defuse(withoutInventedLinks(truncate(reply, 2 * maxChars), page)), maxChars);
}

async function summarizeWhole(request: SummaryRequest, work: PageWork, clock: Clock): Promise<Summary> {
  const { page, maxChars } = request;
  const notes: string[] = [];
  const extract = await work.keySentences(maxChars);
  if (!extract.text)
    return { text: truncate("The page has no text to summarise.", maxChars), method: "none", links: [], notes };
  const written = await tryModel(request, clock, notes, async (writing) => writeSummary(await work.digest(), writing));
  const text = written ? tidyReply(written.reply, page, maxChars) : defuse(extract.text);
  const links = relevantLinks(page, `${page.title} ${text}`, extract.ranges);
  return { text, method: written ? "model" : "extractive", links, notes };
}

/** A short page goes to the model whole, since it may answer in other words than the query's. */
function evidenceFor(page: IndexedPage, hits: Hit[], query: string): Excerpt | undefined {
  const isShort = page.markdown.length < EVIDENCE_CHARS;
  const everything = (): Hit[] => [
    ...hits.filter((hit) => hit.page.part === "leftOut").map((hit) => ({ ...hit, score: 1 })),
    ...Array.from(page.table.chunks.start, (_, chunk) => ({ page, chunk, score: 1 })),
  ];
  const chosen = isShort ? everything() : hits;
  return chosen.length > 0
    ? selectPassages([page], chosen, query, { maxChars: isShort ? MAX_PART_CHARS : EVIDENCE_CHARS, links: false })[0]
    : undefined;
}

/** A reply that cites nothing is given the offset of the best passage. */
function withCitation(reply: string, top: Hit | undefined, maxChars: number): string {
  if (reply.includes("(offset ")) return reply;
  const source = ` (offset ${top ? offsetOf(top.page, top.page.table.chunks.start[top.chunk] ?? 0) : 0})`;
  return truncate(truncate(reply, maxChars - source.length) + source, maxChars);
}

async function answer(request: SummaryRequest, query: string, work: PageWork, clock: Clock): Promise<Summary> {
  const { page, maxChars, offsets = true } = request;
  const found = await work.find(query, Math.max(maxChars, EVIDENCE_CHARS));
  const { page: indexed, hits, notes, weakMatch, missingWords } = found;
  const [best] = selectPassages([indexed], hits, query, { maxChars, links: false, offsets }) as [Excerpt];
  const evidence = request.model && evidenceFor(indexed, hits, query);
  const written =
    evidence && (await tryModel(request, clock, notes, (writing) => writeAnswer(query, evidence, writing, offsets)));
  const quoted = best.passages.map(({ offset, end }): [number, number] => [offset, end]);
  const links = relevantLinks(page, query, quoted);
  if (written?.reply !== undefined) {
    const reply = tidyReply(written.reply, page, maxChars);
    const text = offsets ? withCitation(reply, hits[0], maxChars) : reply;
    return { text, method: "model", links, notes, weakMatch: false };
  }
  if (!written && best.text)
    return { text: best.text, method: "extractive", links, notes, weakMatch, ...(weakMatch && { missingWords }) };
  const text = written ? "The page does not answer this question." : "Nothing on the page matches the query.";
  return { text: truncate(text, maxChars), method: "none", links, notes, weakMatch: true, missingWords };
}

/** Summarises a page, or answers a query from it. When the model fails, the page's own words come with a note. */
export function summaryOf(request: SummaryRequest, work: PageWork, clock: Clock): Promise<Summary> {
  const query = request.query?.trim();
  return query ? answer(request, query, work, clock) : summarizeWhole(request, work, clock);
}
