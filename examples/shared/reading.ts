// One measured read of a page, for the demo and the playground.
import { type WebEvent, type WebTools, WebToolsError } from "@webtools/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

export interface FetchInput {
  url: string;
  query?: string;
  alternatives?: string[];
  view?: string;
  follow?: boolean;
  offset?: number;
}

/** An entry of `data.passages`. */
export interface FoundPassage {
  offset: number;
  end: number;
  headings: string[];
  score: number;
  text: string;
  url?: string;
  leftOut?: true;
}

/** The fields of `web_fetch`'s data that are used here. Which of them there are depends on the view. */
export interface FetchData {
  view?: string;
  passages?: FoundPassage[];
  weakMatch?: boolean;
  summary?: string;
  method?: string;
  totalPages?: number;
  offset?: number;
  nextOffset?: number;
  pages?: { url: string; title?: string; error?: string }[];
  sources?: { url: string }[];
}

export interface TimedFetch {
  /** Exactly what `web_fetch` gives a model. */
  text: string;
  data: FetchData;
  timings: { stage: string; durationMs: number }[];
}

export interface MeasuredRead extends TimedFetch {
  /** The copy of the page that the call read, as its main content and in full. Offsets point into these. */
  page: { title: string; url: string; main: string; full: string };
  /** Sizes in o200k tokens: of the whole page as Markdown, of its main content, and of `text`. */
  tokens: { page: number; main: number; result: number };
}

/** Calls `web_fetch`, and adds up the time of each stage. Throws `WebToolsError`. */
export async function timedFetch(web: WebTools, input: FetchInput, signal?: AbortSignal): Promise<TimedFetch> {
  const durations = new Map<string, number>();
  const onEvent = (event: WebEvent): void => {
    if (event.type === "timing") durations.set(event.stage, (durations.get(event.stage) ?? 0) + event.durationMs);
  };
  const result = await web.call("web_fetch", input as object, { signal, onEvent });
  if (!result.ok) throw new WebToolsError(result.error.code, result.error.message);
  const timings = Array.from(durations, ([stage, durationMs]) => ({ stage, durationMs }));
  return { text: result.text, data: result.data as FetchData, timings };
}

/** Calls `web_fetch`, and compares its result with the whole page. Throws `WebToolsError`. */
export async function measureRead(web: WebTools, input: FetchInput, signal?: AbortSignal): Promise<MeasuredRead> {
  const call = await timedFetch(web, input, signal);
  // The site is not asked again: a page that has changed meanwhile would not match the offsets.
  const { title, url, markdown: main } = await web.read(input.url, { allowStale: true, signal });
  const { markdown: full } = await web.read(input.url, { allowStale: true, view: "full", signal });
  const tokens = { page: tokensOf(full), main: tokensOf(main), result: tokensOf(call.text) };
  return { ...call, page: { title, url, main, full }, tokens };
}

/** A page may spell out the tokenizer's own special tokens, which then count as text. */
export function tokensOf(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}
