import { chunk } from "../chunk/index.ts";
import type { Page } from "../content/index.ts";
import type { Finder } from "../find/index.ts";
import type { OpenPage } from "../read/index.ts";
import { type CallContext, truncate } from "../support/index.ts";

const MAX_QUERIES = 24;
const MAX_PATH_CHARS = 120;
/** The share of the room that goes to the page's opening, where its name and price stand with no label to search for. */
const OPENING_SHARE = 0.25;
/** Enough for a table's header or a code fence, which `chunk` does not count. */
const REPEATED_CHARS = 2000;

/** The opening of a long page and the best passages for each query, in `maxChars`. */
export async function relevantText(
  { page, readFull }: OpenPage,
  queries: string[],
  maxChars: number,
  finder: Finder,
  context: CallContext,
): Promise<string> {
  // Beyond the limit, neighbouring fields share a search.
  const perSearch = Math.ceil(queries.length / MAX_QUERIES);
  const searches = queries.flatMap((_, at) =>
    at % perSearch === 0 ? queries.slice(at, at + perSearch).join(" ") : [],
  );
  const passageChars = Math.floor(maxChars * (1 - OPENING_SHARE));
  const room = { maxChars: Math.floor(passageChars / searches.length) };
  const found = new Map<number, string>();
  for (const query of searches) {
    const { pages } = await finder.findAcross([{ ...page, readFull }], query, room, context);
    for (const { offset, headings, text } of pages[0]?.passages ?? []) {
      const passage = `${truncate(headings.join(" > "), MAX_PATH_CHARS)}\n${text}`;
      if (passage.length > (found.get(offset)?.length ?? 0)) found.set(offset, passage);
    }
  }
  const inPageOrder = [...found].sort(([a], [b]) => a - b).map(([, passage]) => passage);
  const passages = truncate(inPageOrder.join("\n\n"), passageChars);
  return `${truncate(page.markdown, maxChars - passages.length)}\n\n${passages}`;
}

/** A page in consecutive parts of about `maxChars`. A table that runs over two has its header in both. */
export function partsOf({ markdown }: Page, maxChars: number): string[] {
  const parts: string[] = [];
  let start = 0;
  let header = "";
  for (const { text, start: at, end, headings } of chunk(markdown, { maxChars: Math.min(maxChars, REPEATED_CHARS) })) {
    if (end - start <= maxChars || at === start) continue;
    parts.push(header + markdown.slice(start, at));
    start = at;
    header = `${headings.join(" > ")}\n\n${text.startsWith("|") ? tableHeaderBefore(markdown, at) : ""}`;
  }
  return [...parts, header + markdown.slice(start)];
}

/** The first two lines of the table that a row is in, unless that row begins it. */
function tableHeaderBefore(markdown: string, offset: number): string {
  const gap = markdown.lastIndexOf("\n\n", offset);
  const table = markdown.slice(gap < 0 ? 0 : gap + 2, offset);
  return table && `${truncate(table.split("\n", 2).join("\n"), REPEATED_CHARS)}\n`;
}
