import { sectionsAbove, sectionTitle } from "../chunk/index.ts";
import { isRoute } from "../content/index.ts";
import type { IndexedPage } from "./page-index.ts";

type Anchor = [id: string, offset: number];

const PDF_PAGE = /^page=\d+$/;
/** Enough words to be found once on a page, with no Markdown between them. */
const PLAIN_WORDS = /(?<=^|\s)[\p{L}\p{N}]{1,30}(?: [\p{L}\p{N}]{1,30}){3,7}(?![\p{L}\p{N}'’_\\])/u;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The id of a section, or else of a place between its heading and `chunk`. */
function idOfSection(page: IndexedPage, anchors: Anchor[], section: number, chunk: number): string | undefined {
  const { sections, chunks } = page.table;
  const start = page.markdown.lastIndexOf("\n", sections.start[section]) + 1;
  const within = (end = 0): string[] => anchors.filter(([, at]) => at >= start && at <= end).map(([id]) => id);
  const ids = within(sections.textEnd[section]);
  // The ids of wrappers and of dropped menus point at a heading too. Its own is usually made from its words.
  const title = lettersOf(sectionTitle(page, section));
  const named = ids.findLast((id) => lettersOf(id) !== "" && title.includes(lettersOf(id)));
  return named ?? ids.at(-1) ?? within(chunks.start[chunk]).at(-1);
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
  const ids = sections.map((section) => idOfSection(page, anchors, section, chunk));
  const id = ids.find((each) => each !== undefined) ?? "";
  const escaped = id.replaceAll("%", "%25");
  const isAtTop =
    page.part !== "leftOut" && (sections[0] === undefined || page.table.sections.start[sections[0]] === 0);
  const isWebPage = page.contentType?.includes("html");
  if (ids[0] !== undefined || isAtTop || !isWebPage) return escaped;
  return escaped + textDirective(page, chunk, sections[0]);
}

/** The address that opens a page at a chunk's section, or a PDF at its page. */
export function citationUrl(page: IndexedPage, chunk: number): string | undefined {
  if (!page.url || !URL.canParse(page.url)) return undefined;
  const url = new URL(page.url);
  // A route names the page itself, and leaves no room for a section.
  if (!isRoute(url.hash)) url.hash = fragmentOf(page, chunk);
  return url.href;
}
