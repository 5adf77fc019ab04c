import type { Link, Page } from "../../content/index.ts";
import { defuse } from "../../content/index.ts";
import { rankLinks } from "../../find/index.ts";
import { headerWithNotes, linkLine } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { pagedView } from "./paging.ts";

const MAX_REPEATED_QUERY_CHARS = 40;
const SAME_QUERY = "and the same query,";

interface LinksRequest {
  query?: string | undefined;
  alternatives?: string[] | undefined;
  offset?: number | undefined;
  maxChars: number;
}

/** One line a link. With a query, only the links that have its words, best first. */
export function linksView(page: Page, { query, alternatives = [], offset = 0, maxChars }: LinksRequest): ToolOutput {
  const matching = (wording: string): Link[] => rankLinks(page, wording);
  const links = query ? [...new Set([query, ...alternatives].flatMap(matching))] : page.links;
  const notes: string[] = [];
  if (page.links.length === 0) notes.push("The page has no links.");
  else if (links.length === 0) notes.push("No link matches the query. Leave it out to list them all.");
  const list = defuse(links.map(({ text, url }) => linkLine(text, url)).join("\n"));
  const view = query ? `links ${alternatives.length > 0 ? SAME_QUERY : queryArgument(query, maxChars)}` : "links";
  const { data, ...laidOut } = pagedView(list, headerWithNotes(page, notes, maxChars), { offset, maxChars, view });
  return { ...laidOut, data: { ...data, links: links.map((link) => ({ ...link })), notes } };
}

/** Offsets count in the filtered list, so the next call needs the query again. */
function queryArgument(query: string, maxChars: number): string {
  const isShort = query.length <= Math.min(MAX_REPEATED_QUERY_CHARS, maxChars / 20);
  return isShort && !/["[\]<\n]/.test(query) ? `query="${query}"` : SAME_QUERY;
}
