import { setMaxListeners } from "node:events";
import type { Page } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Reader } from "../read/index.ts";
import type { SearchResult } from "../search/index.ts";
import type { CallContext } from "../support/index.ts";
import { abortable } from "../support/index.ts";
import type { PageSettings } from "./types.ts";

export const MAX_PAGES_READ = 10;
const MAX_READING_MS = 10_000;
/** The least that the slower pages still get once the others are in. */
const GRACE_MS = 1500;

export interface ReadHit {
  result: SearchResult;
  page?: Page;
  /** Why the page was not read, in a word or two of our own. */
  failure?: string;
}

/** Reads the top hits in parallel. Never fails for a page's sake, and stops waiting for stragglers. */
export async function readHits(
  results: SearchResult[],
  reader: Pick<Reader, "read">,
  context: CallContext,
  settings: PageSettings,
): Promise<ReadHit[]> {
  const wanted = results.slice(0, MAX_PAGES_READ);
  const started = performance.now();
  const allowedMs = Math.min(MAX_READING_MS, context.remainingMs() * 0.6);
  const remainingMs = (): number => Math.max(0, allowedMs - (performance.now() - started));
  const stragglers = new AbortController();
  const giveUp = (): void => stragglers.abort(new WebToolsError("timeout", "The page was too slow."));
  const signal = AbortSignal.any([context.signal, stragglers.signal]);
  setMaxListeners(0, signal);
  const timers = [setTimeout(giveUp, allowedMs)];
  let hasPage = false;
  let settled = 0;

  async function read(result: SearchResult): Promise<ReadHit> {
    try {
      const url = new URL(result.url);
      const options = { headers: settings.headers };
      const page = await abortable(reader.read(url, options, { ...context, signal, remainingMs }), signal);
      hasPage = true;
      const { unresolved, ...resolved } = result;
      return { result: unresolved ? { ...resolved, url: page.url } : result, page };
    } catch (error) {
      return { result, failure: describeFailure(error) };
    } finally {
      // Half of the pages, one of them read, make an answer. The rest get as long again.
      if (++settled * 2 >= wanted.length && hasPage) {
        timers.push(setTimeout(giveUp, Math.max(GRACE_MS, performance.now() - started)));
      }
    }
  }

  const readings = await Promise.all(wanted.map(read));
  for (const timer of timers) clearTimeout(timer);
  context.signal.throwIfAborted();
  return [...readings.map(withoutRepeatedPage), ...results.slice(MAX_PAGES_READ).map((result) => ({ result }))];
}

/** Mirrors and redirects would spend the budget on the same passage twice. */
function withoutRepeatedPage(reading: ReadHit, index: number, all: ReadHit[]): ReadHit {
  const first = all.findIndex(({ page }) => page?.markdown === reading.page?.markdown);
  return reading.page && first < index ? { result: reading.result, failure: `same as source ${first + 1}` } : reading;
}

function describeFailure(error: unknown): string {
  if (!(error instanceof WebToolsError)) return "internal";
  return error.code === "http_status" && error.status ? `HTTP ${error.status}` : error.code;
}
