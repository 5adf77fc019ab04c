import type { Document } from "../content/index.ts";
import { writeExtraction } from "./document.ts";
import { embeddedHtml } from "./metadata/embedded.ts";
import { type Head, readHead } from "./metadata/head.ts";
import { type PageOptions, type ParsedPage, parsePage } from "./page.ts";
import type { BlockScorer } from "./selection/model.ts";
import { withPostHeadings } from "./selection/posts/headings.ts";
import { type BlockSelection, keepEverything, selectMain } from "./selection/select.ts";

/** Markup with less text than this is as good as empty, if the page's embedded data has several times more. */
const EMPTY = { maxChars: 250, embeddedFactor: 3, minEmbeddedChars: 100 };

export interface ExtractOptions extends PageOptions {
  /** `main` (the default) leaves out menus, footers and other boilerplate; `full` keeps all that a visitor can read. */
  view?: "main" | "full" | undefined;
}

/** A page with its content chosen. */
export interface SelectedPage {
  page: ParsedPage;
  head: Head;
  selection: BlockSelection;
}

export function readPage(html: string, options: ExtractOptions, model: () => BlockScorer): SelectedPage {
  return chooseContent(parsePage(html, options), options, model)(options.view);
}

/** Chooses the main content, and gives either view of the page. */
export function chooseContent(
  page: ParsedPage,
  { exclude }: PageOptions,
  model: () => BlockScorer,
): (view: ExtractOptions["view"]) => SelectedPage {
  const head = readHead(page);
  const main = page.isIncluded ? keepEverything(page, "matched by include") : selectMain(page, head, model());
  return (view) => {
    const selection = view === "full" ? { ...keepEverything(page, "the view is full"), main: main.kept } : main;
    const reading = withPostHeadings({ page, head, selection });
    return page.isIncluded || exclude?.length ? reading : withEmbeddedContent(reading);
  };
}

function withEmbeddedContent(reading: SelectedPage): SelectedPage {
  const { page, head, selection } = reading;
  const charsOf = ({ blocks }: ParsedPage, kept?: Uint8Array): number =>
    blocks.reduce((sum, block, i) => sum + (kept?.[i] === 0 ? 0 : block.text.length - block.linkChars), 0);
  const shownChars = charsOf(page, selection.kept);
  if (shownChars > EMPTY.maxChars) return reading;
  const html = embeddedHtml(page.elements, head.jsonLd);
  if (!html) return reading;
  const embedded = parsePage(html, { url: page.base.href });
  if (charsOf(embedded) < Math.max(EMPTY.minEmbeddedChars, shownChars * EMPTY.embeddedFactor)) return reading;

  const shown = new Set(page.blocks.filter((_, i) => selection.kept[i]).map(({ text }) => text));
  const added = embedded.blocks.filter(({ text }) => !shown.has(text));
  const kept = new Uint8Array(page.blocks.length + added.length).fill(1);
  kept.set(selection.kept);
  const reasonFor = (i: number): string =>
    i < page.blocks.length ? selection.reasonFor(i) : "from the page's embedded data";
  return {
    head,
    page: { ...page, blocks: page.blocks.concat(added), links: page.links.concat(embedded.links) },
    selection: { ...selection, kept, reasonFor },
  };
}

export function writeDocument(reading: SelectedPage, options: ExtractOptions): Document {
  const { document, notes } = writeExtraction(reading, options);
  return notes.length > 0 ? { ...document, notes } : document;
}
