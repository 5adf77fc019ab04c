import { defuse } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ReadPageOptions } from "../read/index.ts";
import { readForQuery, type SiteParts, type SiteReading } from "../site/index.ts";
import type { CallContext } from "../support/index.ts";
import { noteLine } from "./layout.ts";
import { ANSWER_CHARS, answerFromSite } from "./site-answer.ts";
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
  exhausted: " No other page is left to read.",
  requests: " That is the limit for one call.",
  deadline: " Time ran out.",
};

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `web_fetch` with `follow`: the best passages of a site, under numbered sources. */
export async function followView(
  url: URL,
  request: SiteRequest,
  parts: SiteParts,
  context: CallContext,
): Promise<ToolOutput> {
  const { query, alternatives, links, view = "main" } = request;
  if (!query)
    throw new WebToolsError("invalid_input", 'follow needs a query. To list the site\'s pages, use view: "map".');
  const maxChars = Math.min(parts.limits.maxChars, request.maxChars ?? ANSWER_CHARS);
  const reading = await readForQuery(url, { ...request.read, query, alternatives }, parts, context);
  const { pages, attempts, requests, stopped, next, notes } = reading;
  if (view !== "main") notes.push(`follow gives passages, so view: "${view}" was not used.`);

  const site = { pages, notes, origin: effortOf(reading), closing: suggestionsOf(reading, maxChars) };
  const question = { query, alternatives, maxChars, links };
  const { data, ...laidOut } = await answerFromSite(site, question, parts.finder, context);
  const title = attempts[0]?.title ?? "";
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
