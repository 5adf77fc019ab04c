import type { Link, Page, SearchResponse } from "@webtools/core";
import { fitMessage, oneLine, pagedView, untrustedText } from "@webtools/core/adapter";

const SEARCH_LINKS = { count: 20, textChars: 180 };
const PAGE_LINKS = { count: 80, textChars: 160 };
const MIN_LINK_TEXT_CHARS = 3;
const SNAPSHOT_CHARS = 1200;
const MARKER_CHARS = pagedView("", "", { offset: 0, maxChars: Number.POSITIVE_INFINITY }).text.length;
/** The markers, a heading and a line that says what was cut. */
const FRAME_CHARS = 160;

/** The address at which a person would see the same search. Providers that are only an API have none. */
const SEARCH_PAGES: Record<string, string> = {
  google: "https://www.google.com/search?q=",
  bing: "https://www.bing.com/search?q=",
  duckduckgo: "https://duckduckgo.com/?q=",
  brave: "https://search.brave.com/search?q=",
};

export const SEARCH_LIMIT = SEARCH_LINKS.count;

/** `# Search results`, `URL:`, `## Visible links` and `## Text snapshot`. */
export function searchText(query: string, { provider, results, notes }: SearchResponse, maxChars: number): string {
  const address = `${SEARCH_PAGES[provider] ?? `${provider}:?q=`}${String(new URLSearchParams({ q: query })).slice(2)}`;
  const head = heading("Search results", address, notes, maxChars);
  const links = results.map(({ title, url }) => ({ text: title || url, url }));
  const top = `${head}\n\n${linkSection(links, SEARCH_LINKS, maxChars - head.length - FRAME_CHARS)}\n\n## Text snapshot\n`;
  const room = Math.min(SNAPSHOT_CHARS, maxChars - top.length - MARKER_CHARS - 1);
  const snippets = results.flatMap(({ snippet }, index) => (snippet ? [`(${index + 1}) ${snippet}`] : []));
  const snapshot = oneLine(results.length > 0 ? snippets.join(" ") : "No results. Try other words.", room);
  return pagedView(untrustedText(snapshot), top, { offset: 0, maxChars: Number.POSITIVE_INFINITY }).text;
}

/** `# <title>`, `URL:`, `## Content` and, with the first part, `## Visible links`. */
export function pageText(page: Page, offset: number, maxChars: number): string {
  const top = `${heading(page.title || page.url, page.url, page.notes, maxChars)}\n\n## Content\n`;
  if (offset > 0) return pagedView(page.markdown, top, { offset, maxChars }).text;
  // Links take what the content leaves, and a third of the room where it leaves less.
  const room = maxChars - top.length - FRAME_CHARS;
  const named = page.links.filter(({ text, url }) => text.length >= MIN_LINK_TEXT_CHARS && /^https?:/.test(url));
  const linkRoom = Math.max(room / 3, room - page.markdown.length);
  const links = room > FRAME_CHARS ? `\n\n${linkSection(named, PAGE_LINKS, linkRoom)}` : "";
  return pagedView(page.markdown, top, { offset, maxChars: maxChars - links.length }).text + links;
}

function heading(title: string, url: string, notes: string[] = [], maxChars: number): string {
  const line = (text: string, most: number): string => untrustedText(oneLine(text, Math.min(most, maxChars / 10)));
  const noteChars = Math.min(900, Math.floor(maxChars / 8));
  const note = notes.length > 0 ? `\n\n${fitMessage(notes.join(" "), noteChars, (words) => `[Note: ${words}]`)}` : "";
  return `# ${line(title, 200)}\n\nURL: ${line(url, 1000)}${note}`;
}

function linkSection(links: Link[], most: { count: number; textChars: number }, room: number): string {
  const lines: string[] = [];
  let size = 0;
  for (const { text, url } of links.slice(0, most.count)) {
    const label = untrustedText(oneLine(text, most.textChars)).replace(/[\\[\]]/g, "\\$&");
    const line = untrustedText(`- [${label}](${url.replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"))})`);
    size += line.length + 1;
    if (size > room) break;
    lines.push(line);
  }
  const note = lines.length < links.length ? `[Note: ${links.length - lines.length} more links are not listed.]` : "";
  return ["## Visible links", lines.join("\n"), note].filter(Boolean).join("\n\n");
}
