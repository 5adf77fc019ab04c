import { sectionsAbove, sectionTitle } from "../chunk/index.ts";
import { isRoute } from "../content/index.ts";
import type { IndexedPage } from "./page-index.ts";

type Anchor = [id: string, offset: number];

const PDF_PAGE = /^page=\d+$/;
/** Enough words to be found once on a page, with no Markdown between them. */
const PLAIN_WORDS = /(?<=^|\s)[\p{L}\p{N}]{1,30}(?: [\p{L}\p{N}]{1,30}){3,7}(?![\p{L}\p{N}'’_\\])/u;
const SCREEN_CHARS = 1500;

const escaped = (id: string): string => id.replaceAll("%", "%25");
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The id that points at a section's heading. */
function idOfSection(page: IndexedPage, anchors: Anchor[], section: number): string | undefined {
  const { start, textEnd } = page.table.sections;
  const lineStart = page.markdown.lastIndexOf("\n", start[section]) + 1;
  const ids = anchors.filter(([, at]) => at >= lineStart && at <= (textEnd[section] ?? 0)).map(([id]) => id);
  // The ids of wrappers and of dropped menus point at a heading too. Its own is usually made from its words.
  const title = lettersOf(sectionTitle(page, section));
  const named = ids.findLast((id) => lettersOf(id) !== "" && title.includes(lettersOf(id)));
  // At the very top, those others are all the ids of the site's header.
  return named ?? (lineStart > 0 ? ids.at(-1) : undefined);
}

/** The last id after `from`, if the passage at `start` is still in view from there. */
function idJustBefore(anchors: Anchor[], from: number, start: number): string | undefined {
  const near = anchors.filter(([, at]) => at > from && at >= start - SCREEN_CHARS);
  return near.sort((a, b) => a[1] - b[1]).at(-1)?.[0];
}

/** A text fragment, with which browsers scroll to words that have no id. */
function textDirective(page: IndexedPage, chunk: number, section: number | undefined): string {
  const { start, end } = page.table.chunks;
  const title = section === undefined ? "" : sectionTitle(page, section).replace(/[`*\\]/g, "");
  const words = PLAIN_WORDS.exec(page.markdown.slice(start[chunk], end[chunk]))?.[0] ?? title;
  return words && `:~:text=${encodeURIComponent(words.toWellFormed()).replaceAll("-", "%2D")}`;
}

function fragmentOf(page: IndexedPage, chunk: number): string {
  const start = page.table.chunks.start[chunk] ?? 0;
  const anchors = Object.entries(page.anchors ?? {}).filter(([, offset]) => offset <= start);
  const pdfPage = anchors.findLast(([id]) => PDF_PAGE.test(id));
  if (pdfPage) return pdfPage[0];

  const sections = sectionsAbove(page.table, chunk).reverse();
  const [nearest] = sections;
  const [ownId, ...outerIds] = sections.map((section) => idOfSection(page, anchors, section));
  const sectionStart = page.table.sections.start[nearest ?? -1] ?? 0;
  const id = ownId ?? idJustBefore(anchors, sectionStart, start);
  if (id !== undefined) return escaped(id);
  const outerId = escaped(outerIds.find((each) => each !== undefined) ?? "");
  const isAtTop = sectionStart === 0 && page.part !== "leftOut";
  return isAtTop || !page.contentType?.includes("html") ? outerId : outerId + textDirective(page, chunk, nearest);
}

/** The address that opens a page at a chunk's section, or a PDF at its page. */
export function citationUrl(page: IndexedPage, chunk: number): string | undefined {
  if (!page.url || !URL.canParse(page.url)) return undefined;
  const url = new URL(page.url);
  // A fragment that names the page itself leaves no room for a section.
  const namesPage =
    isRoute(url.hash) || (page.rendered && url.hash && !Object.hasOwn(page.anchors ?? {}, url.hash.slice(1)));
  if (!namesPage) url.hash = fragmentOf(page, chunk);
  return url.href;
}
