import { isRoute, type Page, pointerTo } from "../content/index.ts";
import { type ChunkedText, sectionsAbove, sectionTitle } from "./excerpt.ts";

/** What it takes to give the parts of a page their own addresses. */
export type Citable = Partial<Pick<Page, "url" | "anchors" | "contentType" | "rendered">>;

/** Gives the address that opens a page at a chunk's section, or a PDF at its page. */
export type Citer = (chunk: number) => string | undefined;

type Anchor = [id: string, offset: number];

const NUMBERED_PAGE = /^(?:page|slide)=\d+$/;
/** Enough words to be found once on a page, with no Markdown between them. */
const PLAIN_WORDS = /(?<=^|\s)[\p{L}\p{N}]{1,30}(?: [\p{L}\p{N}]{1,30}){3,7}(?![\p{L}\p{N}'’_\\])/u;
/** An id this far above a passage still has it in view. */
const SCREEN_CHARS = 1500;

const escaped = (id: string): string => id.replaceAll("%", "%25");
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** How many of the sorted anchors lie at or before `offset`. */
function countUpTo(anchors: Anchor[], offset: number): number {
  let [low, high] = [0, anchors.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((anchors[middle] as Anchor)[1] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

const lastUpTo = (anchors: Anchor[], offset: number): Anchor | undefined => anchors[countUpTo(anchors, offset) - 1];

/** The id that points at a section's heading. */
function idOfSection(text: ChunkedText, anchors: Anchor[], section: number): string | undefined {
  const { start, textEnd } = text.table.sections;
  const lineStart = text.markdown.lastIndexOf("\n", start[section]) + 1;
  const onHeading = anchors.slice(countUpTo(anchors, lineStart - 1), countUpTo(anchors, textEnd[section] ?? 0));
  const ids = onHeading.map(([id]) => id);
  // The ids of wrappers and of dropped menus point at a heading too. Its own is usually made from its words.
  const title = lettersOf(sectionTitle(text, section));
  const named = ids.findLast((id) => lettersOf(id) !== "" && title.includes(lettersOf(id)));
  // At the very top, those others are all the ids of the site's header.
  return named ?? (lineStart > 0 ? ids.at(-1) : undefined);
}

/** A text fragment, with which browsers scroll to words that have no id. */
function textDirective(text: ChunkedText, chunk: number, section: number | undefined): string {
  const { start, end } = text.table.chunks;
  const title = section === undefined ? "" : sectionTitle(text, section).replace(/[`*\\]/g, "");
  const words = PLAIN_WORDS.exec(text.markdown.slice(start[chunk], end[chunk]))?.[0] ?? title;
  return words && `:~:text=${encodeURIComponent(words.toWellFormed()).replaceAll("-", "%2D")}`;
}

/** Whether the URL's fragment names the page itself, which leaves no room for a section. */
function namesPage({ hash }: URL, { rendered, anchors = {} }: Citable): boolean {
  return isRoute(hash) || (rendered === true && hash !== "" && !Object.hasOwn(anchors, hash.slice(1)));
}

/** `hasGaps` says that the chunks are scattered over the page, so that one under no heading need not be at its top. */
export function createCiter(text: ChunkedText & Citable, { hasGaps = false } = {}): Citer {
  if (!text.url || !URL.canParse(text.url)) return () => undefined;
  const url = new URL(text.url);
  const { keyNames } = text.table;
  if (keyNames) {
    return (chunk) => {
      url.hash = escaped(pointerTo(sectionsAbove(text.table, chunk).map((section) => keyNames[section] as string)));
      return url.href;
    };
  }
  if (namesPage(url, text)) return () => url.href;
  const { chunks, sections } = text.table;
  const anchors = Object.entries(text.anchors ?? {}).sort((a, b) => a[1] - b[1]);
  const numberedPages = anchors.filter(([id]) => NUMBERED_PAGE.test(id));
  const sectionIds = new Map<number, string | undefined>();

  function idOf(section: number): string | undefined {
    if (!sectionIds.has(section)) sectionIds.set(section, idOfSection(text, anchors, section));
    return sectionIds.get(section);
  }

  function fragmentOf(chunk: number): string {
    const start = chunks.start[chunk] as number;
    const numberedPage = lastUpTo(numberedPages, start);
    if (numberedPage) return numberedPage[0];

    const above = sectionsAbove(text.table, chunk).reverse();
    const [nearest] = above;
    const [ownId, ...outerIds] = above.map(idOf);
    if (ownId !== undefined) return escaped(ownId);
    const sectionStart = sections.start[nearest ?? -1] ?? (hasGaps ? start - 1 : 0);
    const [nearId = "", at = 0] = lastUpTo(anchors, start) ?? [];
    if (at > Math.max(0, sectionStart, start - SCREEN_CHARS)) return escaped(nearId);

    const outerId = escaped(outerIds.find((id) => id !== undefined) ?? "");
    const needsWords = sectionStart > 0 && text.contentType?.includes("html");
    return needsWords ? outerId + textDirective(text, chunk, nearest) : outerId;
  }

  return (chunk) => {
    url.hash = fragmentOf(chunk);
    return url.href;
  };
}
