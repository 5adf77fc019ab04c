import { defuse, withoutCredentials } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ReadPageOptions } from "../read/index.ts";
import {
  type Copies,
  describeCopies,
  type IndexedParts,
  readForQuery,
  type SiteReading,
  unlessOutage,
} from "../site/index.ts";
import type { CallContext } from "../support/index.ts";
import { noteLine } from "./layout.ts";
import { ANSWER_CHARS, answerFromSite } from "./site-answer.ts";
import { answerFromCopies } from "./site-copies.ts";
import type { ToolOutput } from "./types.ts";

export interface SiteRequest {
  read: ReadPageOptions;
  query?: string | undefined;
  alternatives?: string[] | undefined;
  view?: string | undefined;
  offset?: number | undefined;
  maxChars?: number | undefined;
  links?: boolean | undefined;
}

const ENDINGS: Record<SiteReading["stopped"], string> = {
  enough: "",
  exhausted: " No other page seems worth reading.",
  requests: " That is the limit for one call.",
  deadline: " Time ran out.",
};

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `web_fetch` with `follow`: the best passages of a site, under numbered sources. */
export async function followView(
  url: URL,
  request: SiteRequest,
  parts: IndexedParts,
  context: CallContext,
): Promise<ToolOutput> {
  const { query, alternatives, links, view = "main" } = request;
  if (!query)
    throw new WebToolsError("invalid_input", 'follow needs a query. To list the site\'s pages, use view: "map".');
  const maxChars = Math.min(parts.limits.maxChars, request.maxChars ?? ANSWER_CHARS);
  const question = { query, alternatives, maxChars, links };
  const notes = view === "main" ? [] : [`follow gives passages, so view: "${view}" was not used.`];
  const copies = await parts.indexed.copiesOn(url, request.read, context);

  async function fromIndexAlone(
    stored: Copies,
    isOffline: boolean,
  ): Promise<ToolOutput & { data: { weakMatch: boolean } }> {
    const site = { pages: [], notes, origin: describeCopies(stored), isOffline };
    const { data, ...laidOut } = await answerFromCopies(stored, site, question, parts.finder, context);
    const { href } = withoutCredentials(url);
    const stopped = data.weakMatch ? "exhausted" : "enough";
    const effort = { pages: [], requests: stored.requests, stopped, next: [] };
    return { ...laidOut, data: { url: href, title: stored.get(href)?.title ?? "", view, ...data, ...effort } };
  }

  const first = copies?.has(url) ? await fromIndexAlone(copies, false) : undefined;
  if (first && !first.data.weakMatch) return first;
  const readLive = (within: CallContext): Promise<SiteReading> =>
    readForQuery(url, { ...request.read, query, alternatives }, parts, within);
  const reading = await (copies ? unlessOutage(context, readLive) : readLive(context));
  if (!reading) return fromIndexAlone(copies as Copies, true);

  const { pages, attempts, stopped, next } = reading;
  const site = {
    pages,
    notes: [...reading.notes, ...notes],
    origin: effortOf(reading) + (copies ? " The index's pages were searched too." : ""),
    closing: suggestionsOf(reading, maxChars),
  };
  const { data, ...laidOut } = await (copies
    ? answerFromCopies(copies, site, question, parts.finder, context)
    : answerFromSite(site, question, parts.finder, context));
  const title = attempts[0]?.title ?? "";
  const requests = reading.requests + (copies?.requests ?? 0);
  return { ...laidOut, data: { url: reading.url, title, view, ...data, pages: attempts, requests, stopped, next } };
}

function effortOf({ attempts, requests, stopped }: SiteReading): string {
  const failures = attempts.filter(({ error }) => error).length;
  const failed = failures > 0 ? `; ${failures} more could not be read` : "";
  const read = plural(attempts.length - failures, "page");
  return `Read ${read} of the site in ${plural(requests, "request")}${failed}.${ENDINGS[stopped]}`;
}

/** What would be read next. The addresses are the site's words, so they stand between the markers. */
function suggestionsOf({ next }: SiteReading, maxChars: number): string {
  const urls = next.map(({ url }) => defuse(url));
  while (urls.length > 0 && urls.join(" ").length > maxChars / 20) urls.pop();
  return urls.length > 0 ? noteLine(`Not read, and next in line: ${urls.join(" ")}`) : "";
}
