import { WebToolsError } from "../errors/index.ts";
import { oneLine } from "../support/index.ts";
import { parseWebUrl } from "./endpoint.ts";
import type { Recency, SearchFilters, SearchQuery, SiteFilter } from "./types.ts";

const DEFAULT_LIMIT = 10;
const MAX_QUERY_CHARS = 2000;

export const DAY_MS = 86_400_000;
export const RECENCY_DAYS: Record<Recency, number> = { day: 1, week: 7, month: 31, year: 365 };

export function parseQuery(text: string, { limit = DEFAULT_LIMIT, site = "", recency }: SearchFilters): SearchQuery {
  if (typeof text !== "string" || !/[^\s\p{Cc}\p{Cf}]/u.test(text)) {
    throw invalid("The query is empty. Give the words to search for.");
  }
  if (text.length > MAX_QUERY_CHARS) {
    throw invalid(`The query has ${text.length} characters; the most is ${MAX_QUERY_CHARS}. Use a few keywords.`);
  }
  return { text: text.trim().toWellFormed(), limit, site: parseSite(site.trim()), recency: recency || undefined };
}

/** Takes `example.com`, `site:example.com`, `*.example.com`, `.gov`, `example.com/docs/*` or a whole URL. */
function parseSite(text: string): SiteFilter | undefined {
  if (text === "") return undefined;
  const address = text.replace(/^(?:site:\s*)?(?:https?:\/\/)?(?:\*?\.)?/i, "");
  const url = /[\s,"]|^\/|:\/\//.test(address) ? undefined : parseWebUrl(`https://${address}`);
  if (!url || !/^[\w.-]+$/.test(url.hostname)) {
    throw invalid(`site must be one domain, such as docs.python.org, not "${oneLine(text, 80)}".`);
  }
  return { host: url.hostname.replace(/\.$/, ""), path: url.pathname.replace(/(?<![/*])[/*]+$/, "") };
}

function invalid(message: string): WebToolsError {
  return new WebToolsError("invalid_input", message);
}

/** The query's text with a `site:` operator, for engines that have no parameter for it. */
export function textWithSite({ text, site }: SearchQuery): string {
  return site ? `${text} site:${site.host}${site.path}` : text;
}

/** Quotes the words that an engine would obey rather than search for. Words already in quotes are left alone. */
export function quoteCommands(text: string, command: RegExp): string {
  return text.replace(/"[^"]*"\S*|\S+/g, (word) => (command.test(word) ? `"${word}"` : word));
}
