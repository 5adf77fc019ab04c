// What the playground's page is told about one call.
import type { WebTools } from "@webtools/core";
import {
  type FetchData,
  type FetchInput,
  type MeasuredRead,
  measureRead,
  timedFetch,
  tokensOf,
} from "../shared/reading.ts";
import { type Mark, marksOf } from "./marks.ts";

export interface Report {
  text: string;
  headline: { figure: string; caption: string; summary: string };
  tokens: [label: string, count: number][];
  timings: MeasuredRead["timings"];
  /** For a call on one page. */
  page?: { main: string; full: string; view: Mark["view"]; marks: Mark[]; best: number; cutAt?: number };
  /** For a call on a whole site. */
  pages?: { url: string; title?: string; error?: string; isSource: boolean }[];
  /** How many a map has in all its parts. */
  totalPages?: number;
  /** Where a result that was cut goes on. */
  nextOffset?: number;
}

export async function reportOn(web: WebTools, input: FetchInput, signal: AbortSignal): Promise<Report> {
  if (input.follow || input.view === "map") return siteReport(web, input, signal);
  const reading = await measureRead(web, input, signal);
  const { text, data, tokens, timings, page } = reading;
  const view = data.view === "full" ? "full" : "main";
  const isPart = data.view === view && data.offset !== undefined;
  const marks = marksOf(data, page, view);
  const isWhole = !data.offset && data.nextOffset === undefined;
  if (isPart && !isWhole) marks.push({ view, start: data.offset ?? 0, end: data.nextOffset ?? page[view].length });
  const scores = data.passages?.map(({ score }) => score) ?? [];
  const best = Math.max(0, scores.indexOf(Math.max(...scores)));
  return {
    text,
    headline: headlineOf(reading, isPart && !isWhole ? tokensOf(page[view]) : tokens.result),
    tokens: [
      ["whole page", tokens.page],
      ["main content", tokens.main],
      [isWhole ? "the model gets" : "this part", tokens.result],
    ],
    timings,
    page: { main: page.main, full: page.full, view, marks, best, cutAt: isPart ? data.nextOffset : undefined },
    nextOffset: data.nextOffset,
  };
}

/** `neededTokens` is what the model needs in all: text that was merely cut off is not saved. */
function headlineOf({ data, tokens }: MeasuredRead, neededTokens: number): Report["headline"] {
  const miss = missHeadline(data, "Nothing on the page matches the question.");
  if (miss) return miss;
  // The other views are no substitute for reading the page.
  if (!["main", "full", "summary"].includes(data.view ?? "")) return sizeHeadline(tokens.result);
  const saved = Math.floor(100 * (1 - neededTokens / tokens.page));
  const figure = saved > 0 ? `${saved}%` : "No";
  return { figure, caption: "tokens saved (o200k)", summary: `${figure} tokens saved.` };
}

function missHeadline({ passages, method, weakMatch }: FetchData, noMatch: string): Report["headline"] | undefined {
  const caption = "so nothing is saved";
  if (passages?.length === 0 || (weakMatch && method === "none"))
    return { figure: "No match", caption, summary: noMatch };
  return weakMatch
    ? { figure: "Weak match", caption, summary: "The match is weak: this probably does not answer." }
    : undefined;
}

function sizeHeadline(tokens: number): Report["headline"] {
  const figure = tokens.toLocaleString("en");
  return { figure, caption: "tokens (o200k)", summary: `The model gets ${figure} tokens.` };
}

async function siteReport(web: WebTools, input: FetchInput, signal: AbortSignal): Promise<Report> {
  const { text, data, timings } = await timedFetch(web, input, signal);
  const tokens = tokensOf(text);
  const sources = new Set(data.sources?.map(({ url }) => url));
  const miss = missHeadline(data, "No page that was read matches the question.");
  return {
    text,
    headline: miss ?? sizeHeadline(tokens),
    tokens: [["the model gets", tokens]],
    timings,
    pages: (data.pages ?? []).map(({ url, title, error }) => ({ url, title, error, isSource: sources.has(url) })),
    totalPages: data.totalPages,
    nextOffset: data.nextOffset,
  };
}
