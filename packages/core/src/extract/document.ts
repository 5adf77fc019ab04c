import type { Document } from "../content/index.ts";
import { type Block, writeMarkdown } from "../document/index.ts";
import { documentBlocks } from "./document-blocks.ts";
import { listLinks } from "./links.ts";
import { hasType, type JsonObject } from "./metadata/json-ld.ts";
import { readMetadata } from "./metadata/metadata.ts";
import { parsePage } from "./page.ts";
import type { ExtractOptions, SelectedPage } from "./pipeline.ts";
import { findStructuredFacts, type StructuredFacts } from "./structured-facts/index.ts";

const LINKS_CUT = "Some links have no address here, because the addresses would be many times longer than the page.";
const PAYWALLED = "The page says that it is for subscribers, so this may be only its beginning.";
/** Many sites send the whole of such an article, and hide it later. */
const MAX_TEASER_CHARS = 1500;
/** Indentation and repeated headers can multiply a page's size. No real page comes near these bounds. */
const MARKDOWN_BUDGET = { spareChars: 4_000_000, perSourceChar: 10, maxChars: 100_000_000 };

/** A page's document, with what is missing from it, and why. */
export interface Extraction {
  document: Document;
  notes: string[];
}

export function writeExtraction(reading: SelectedPage, options: ExtractOptions): Extraction {
  const { page, head, selection } = reading;
  const { kept, muchOmitted } = selection;
  const { base } = page;
  const metadata = readMetadata(page, head, kept);
  const { spareChars, perSourceChar } = MARKDOWN_BUDGET;
  const maxChars = Math.min(MARKDOWN_BUDGET.maxChars, spareChars + perSourceChar * page.source.length);
  // A second writing has the same budget for addresses as the first.
  const unspent = { ...page, base: { ...base } };
  const visible = writeMarkdown(documentBlocks(page, selection), maxChars);
  const links = listLinks(page, kept);
  // Whoever names the parts to read or to leave out wants nothing from elsewhere.
  const facts = page.isIncluded || options.exclude?.length ? undefined : findStructuredFacts(reading, visible);
  const hasFacts = facts && facts.opening.length + facts.closing.length > 0;
  const { notes, ...written } = hasFacts
    ? writeMarkdown(withFacts(documentBlocks(unspent, selection), facts), maxChars)
    : visible;
  if (base.charsLeft < 0) notes.push(LINKS_CUT);
  if (isTeaser(head, written.markdown)) notes.push(PAYWALLED);
  return {
    document: { title: head.title, ...written, links, ...metadata, muchOmitted },
    notes: [...page.cuts, ...notes],
  };
}

function isTeaser({ jsonLd }: SelectedPage["head"], markdown: string): boolean {
  const isPaid = ({ isAccessibleForFree }: JsonObject): boolean => /^false$/i.test(String(isAccessibleForFree));
  return (
    markdown.length <= MAX_TEASER_CHARS &&
    jsonLd.some((thing) => hasType(thing, /Article|Posting|WebPage/) && isPaid(thing))
  );
}

/** The blocks of all of a piece of HTML, such as a feed entry. */
export function htmlToBlocks(fragment: string, url?: string): Block[] {
  const page = parsePage(fragment, { url });
  return [...documentBlocks(page, { kept: new Uint8Array(page.blocks.length).fill(1) })];
}

/** Puts `opening` at the top, under the main heading if that comes first, and `closing` at the end. */
function* withFacts(blocks: Generator<Block>, { opening, closing }: StructuredFacts): Generator<Block> {
  const first: Block | undefined = blocks.next().value;
  if (first?.kind === "heading" && first.level === 1) yield* [first, ...opening];
  else {
    // What pointed at the top of the page still does.
    yield { kind: "paragraph", text: "", anchors: first?.anchors };
    yield* first ? [...opening, first] : opening;
  }
  yield* blocks;
  yield* closing;
}
