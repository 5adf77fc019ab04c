import type { Link, Page, SearchResponse } from "@webtools/core";
import { cutLine, fitMessage, markUntrusted, oneLine, pagedView, untrustedText } from "@webtools/core/adapter";

const SEARCH_LINKS = { count: 20, textChars: 180 };
const PAGE_LINKS = { count: 80, textChars: 160 };
const MIN_LINK_TEXT_CHARS = 3;
const SNAPSHOT_CHARS = 1200;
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

/** `# Search results` and `URL:`, then `## Visible links` and `## Text snapshot` between the markers. */
export function searchText(query: string, { provider, results, notes }: SearchResponse, maxChars: number): string {
  const address = `${SEARCH_PAGES[provider] ?? `${provider}:?q=`}${String(new URLSearchParams({ q: query })).slice(2)}`;
  const top = lines(heading("Search results", address, maxChars), noteLine(notes, maxChars));
  const links = results.map(({ title, url }) => ({ text: title || url, url }));
  const { section, unlisted } = linkSection(links, SEARCH_LINKS, maxChars - top.length - FRAME_CHARS);
  const write = (snapshot: string): string =>
    lines(`${top}\n`, markUntrusted(`${section}\n\n## Text snapshot\n\n${untrustedText(snapshot)}`), unlisted);
  const snippets = results.flatMap(({ snippet }, index) => (snippet ? [`(${index + 1}) ${snippet}`] : []));
  const room = Math.min(SNAPSHOT_CHARS, maxChars - write("").length);
  return write(oneLine(results.length > 0 ? snippets.join(" ") : "No results. Try other words.", room));
}

/** `# <title>`, `URL:`, `## Content` and, with the first part, `## Visible links`: all between the markers. */
export function pageText(page: Page, offset: number, maxChars: number): string {
  const top = `${heading(page.title || page.url, page.url, maxChars)}\n\n## Content\n\n`;
  const notes = noteLine(page.notes, maxChars);
  const room = maxChars - top.length - notes.length - 1;
  const named = page.links.filter(({ text, url }) => text.length >= MIN_LINK_TEXT_CHARS && /^https?:/.test(url));
  // Links take what the content leaves, and a third of the room where it leaves less.
  const linkRoom = Math.max((room - FRAME_CHARS) / 3, room - FRAME_CHARS - page.markdown.length);
  const links = offset === 0 && room > 2 * FRAME_CHARS ? linkSection(named, PAGE_LINKS, linkRoom) : undefined;
  const bottom = links ? `\n\n${links.section}` : "";
  const linkChars = links ? bottom.length + links.unlisted.length + 1 : 0;

  const { content, nextOffset } = pagedView(page.markdown, "", { offset, maxChars: room - linkChars }).data;
  const cut = nextOffset === undefined ? "" : cutLine(nextOffset, page.markdown.length);
  return lines(markUntrusted(top + content + bottom), notes, links?.unlisted, cut);
}

const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n");

function heading(title: string, url: string, maxChars: number): string {
  const line = (text: string, most: number): string => untrustedText(oneLine(text, Math.min(most, maxChars / 10)));
  return `# ${line(title, 200)}\n\nURL: ${line(url, 1000)}`;
}

function noteLine(notes: string[] = [], maxChars: number): string {
  const noteChars = Math.min(900, Math.floor(maxChars / 8));
  return notes.length > 0 ? fitMessage(notes.join(" "), noteChars, (words) => `[Note: ${words}]`) : "";
}

/** The links that fit, and a note that counts the others. */
function linkSection(
  links: Link[],
  most: { count: number; textChars: number },
  room: number,
): { section: string; unlisted: string } {
  const listed: string[] = [];
  let size = 0;
  for (const { text, url } of links.slice(0, most.count)) {
    const label = untrustedText(oneLine(text, most.textChars)).replace(/[\\[\]]/g, "\\$&");
    const line = untrustedText(`- [${label}](${url.replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"))})`);
    size += line.length + 1;
    if (size > room) break;
    listed.push(line);
  }
  const unlistedCount = links.length - listed.length;
  return {
    section: ["## Visible links", listed.join("\n")].filter(Boolean).join("\n\n"),
    unlisted: unlistedCount > 0 ? `[Note: ${unlistedCount} more links are not listed.]` : "",
  };
}
