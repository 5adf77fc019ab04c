import type { Document } from "../content/index.ts";
import type { Block } from "./blocks/types.ts";
import { listLinks } from "./links.ts";
import { type Written, writeMarkdown } from "./markdown/write.ts";
import { hasType, type JsonObject } from "./metadata/json-ld.ts";
import { readMetadata } from "./metadata/metadata.ts";
import { type ParsedPage, parsePage } from "./page.ts";
import type { ExtractOptions, Reading } from "./pipeline.ts";
import { findStatedContent } from "./stated/index.ts";

const LINKS_CUT = "Some links have no address here, because the addresses would be many times longer than the page.";
const PAYWALLED = "The page says that it is for subscribers, so this may be only its beginning.";
/** Many sites send the whole of such an article, and hide it later. */
const MAX_TEASER_CHARS = 1500;

export interface Extraction {
  document: Document;
  /** The Markdown without what only the page's structured data says. */
  visibleMarkdown: string;
  /** A stretch of the HTML that holds all of that. */
  span: { start: number; end: number };
  /** What is missing, and why. */
  notes: string[];
}

export function writeExtraction({ page, head, selection }: Reading, options: ExtractOptions): Extraction {
  const { kept, muchOmitted } = selection;
  const { base } = page;
  const metadata = readMetadata(page, head, kept);
  const visible = writeMarkdown(page, kept, { base, imageUrls: options.view === "full" });
  const links = listLinks(page, kept);
  let written: Written = visible;
  // Whoever names the parts to read or to leave out wants nothing from elsewhere.
  if (!page.isIncluded && !options.exclude?.length) {
    const { opening, closing } = findStatedContent(page, head, visible.markdown);
    written = withParts(visible, htmlToMarkdown(opening), htmlToMarkdown(closing));
  }
  const { markdown, anchors } = written;
  return {
    document: { title: head.title, markdown, anchors, links, ...metadata, muchOmitted },
    visibleMarkdown: visible.markdown,
    span: spanOf(page, kept),
    notes: [...page.cuts, ...(base.charsLeft < 0 ? [LINKS_CUT] : []), ...(isTeaser(head, markdown) ? [PAYWALLED] : [])],
  };
}

function isTeaser({ jsonLd }: Reading["head"], markdown: string): boolean {
  const isPaid = ({ isAccessibleForFree }: JsonObject): boolean => /^false$/i.test(String(isAccessibleForFree));
  return (
    markdown.length <= MAX_TEASER_CHARS &&
    jsonLd.some((thing) => hasType(thing, /Article|Posting|WebPage/) && isPaid(thing))
  );
}

function spanOf({ blocks, source }: ParsedPage, kept: Uint8Array): Extraction["span"] {
  let start = source.length;
  let lastStart = 0;
  for (let i = 0; i < blocks.length; i++) {
    if (!kept[i]) continue;
    const { owner, holder } = blocks[i] as Block;
    start = Math.min(start, owner.start);
    lastStart = Math.max(lastStart, owner.start, holder.start);
  }
  const lastKept = kept.lastIndexOf(1);
  const next = blocks.find(({ owner }, i) => i > lastKept && owner.start > lastStart);
  return { start, end: next?.owner.start ?? source.length };
}

/** Markdown for all of a piece of HTML, such as a feed entry. */
export function htmlToMarkdown(fragment: string, url?: string): string {
  if (!fragment) return "";
  const page = parsePage(fragment, { url });
  const everything = new Uint8Array(page.blocks.length).fill(1);
  return writeMarkdown(page, everything, { base: page.base, imageUrls: false }).markdown;
}

/** Puts `opening` at the top, under the main heading if that comes first, and `closing` at the end. */
function withParts({ markdown, anchors }: Written, opening: string, closing: string): Written {
  if (!opening && !closing) return { markdown, anchors };
  const heading = markdown.startsWith("# ") ? (markdown.split("\n", 1)[0] ?? "") : "";
  const rest = heading ? markdown.slice(heading.length + 2) : markdown;
  const shift = opening ? opening.length + 2 : 0;
  const moved = Object.entries(anchors).map(([id, offset]) => [id, offset > 0 ? offset + shift : 0]);
  return {
    markdown: [heading, opening, rest, closing].filter(Boolean).join("\n\n"),
    anchors: Object.fromEntries(moved),
  };
}
