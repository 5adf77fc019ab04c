import type { DataTable, Document } from "../content/index.ts";
import { decode } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { lazy, oneLine } from "../support/index.ts";
import { cardTablesOf } from "./cards.ts";
import { type Diagnosis, diagnose } from "./diagnosis/index.ts";
import { type Extraction, writeExtraction } from "./document.ts";
import { dismantle, pathOf } from "./html/tree.ts";
import { countBrokenJsonLd } from "./metadata/json-ld.ts";
import { readSearchOffer, type SearchOffer } from "./metadata/search-forms.ts";
import { type PageOptions, parsePage, type SheetOptions } from "./page.ts";
import { chooseContent, type ExtractOptions, readPage, type SelectedPage, writeDocument } from "./pipeline.ts";
import { type DataRecord, readRecords } from "./records/index.ts";
import { loadScorer } from "./selection/model.ts";
import { weights } from "./selection/weights.generated.ts";
import { tablesOf } from "./tables.ts";

export { findSheetLinks, type LinkedSheets } from "./css/page-sheets.ts";
export { parseStyleSheet, type StyleSheet } from "./css/sheet.ts";
export type { SoftErrorSign } from "./diagnosis/soft-errors.ts";
export { htmlToBlocks } from "./document.ts";
export { parseHtml } from "./html/parse.ts";
export { matcher, selectAll } from "./html/select.ts";
export { attribute, closest, type Element, textOf } from "./html/tree.ts";
export { parseDate } from "./metadata/dates.ts";
export { SEARCH_TERMS, type SearchForm, type SearchOffer } from "./metadata/search-forms.ts";
export type { DataRecord, RecordValue } from "./records/index.ts";
export type { DataTable, Diagnosis, ExtractOptions, SheetOptions };

const model = /* @__PURE__ */ lazy(() => loadScorer(JSON.parse(weights)));

/** What became of one paragraph, heading, table row or code block. */
export interface BlockVerdict {
  /** The start of its text. */
  text: string;
  /** Where it is, as a CSS selector of its nearest ancestors. */
  path: string;
  kept: boolean;
  /** The model's probability that it is main content. Absent when the model was not asked. */
  score?: number;
  /** Why it was kept or dropped, for people to read. */
  reason: string;
}

/** Turns a page into Markdown with its metadata and links. Any HTML is accepted; only a bad argument throws. */
export function extract(html: string | Uint8Array, options: ExtractOptions = {}): Document {
  return readAndWrite(html, options, writeDocument);
}

/** Says for each visible block of a page whether `extract` keeps it, and why. */
export function explainExtraction(html: string | Uint8Array, options: ExtractOptions = {}): BlockVerdict[] {
  const { page, selection } = read(html, options);
  return page.blocks.map((block, i) => {
    const score = selection.scores?.[i];
    return {
      text: oneLine(block.text || (block.pieces[0]?.text ?? ""), 120),
      path: pathOf(block.owner),
      kept: selection.kept[i] === 1,
      ...(score !== undefined && { score: Math.round(score * 1000) / 1000 }),
      reason: selection.reasonFor(i),
    };
  });
}

type ExtractedPage = Extraction & Diagnosis & { searchOffer: SearchOffer };

/** `extract` with what a converter needs besides the document. */
export function extractPage(html: string, options: ExtractOptions): ExtractedPage {
  return readAndWrite(html, options, writeAndDiagnose);
}

function writeAndDiagnose(reading: SelectedPage, options: ExtractOptions): ExtractedPage {
  return { ...writeExtraction(reading, options), ...diagnose(reading), searchOffer: readSearchOffer(reading.page) };
}

/** `extractPage` for both views, at the cost of one parse. */
export function extractViews(html: string, options: PageOptions): Record<"main" | "full", ExtractedPage> {
  const page = parsePage(html, options);
  const choose = chooseContent(page, options, model);
  const write = (view: "main" | "full"): ExtractedPage => {
    const reading = choose(view);
    // Writing uses up the budget for addresses, so each view has its own.
    return writeAndDiagnose({ ...reading, page: { ...reading.page, base: { ...page.base } } }, options);
  };
  const views = { full: write("full"), main: write("main") };
  dismantle(page.elements);
  return views;
}

function readAndWrite<Result>(
  html: string | Uint8Array,
  options: ExtractOptions,
  write: (reading: SelectedPage, options: ExtractOptions) => Result,
): Result {
  const reading = read(html, options);
  const result = write(reading, options);
  dismantle(reading.page.elements);
  return result;
}

function read(html: string | Uint8Array, options: ExtractOptions): SelectedPage {
  if (typeof html !== "string" && !ArrayBuffer.isView(html)) {
    throw new WebToolsError("invalid_input", "extract takes a page's HTML as a string or as bytes (a Uint8Array).");
  }
  if (options.view && options.view !== "main" && options.view !== "full") {
    throw new WebToolsError(
      "invalid_input",
      `extract has no view ${JSON.stringify(options.view)}. Use "main" or "full".`,
    );
  }
  if (typeof html === "string") return readPage(html, options, model);
  const { text, encoding } = decode(html, { isHtml: true });
  return readPage(text, { encoding, ...options }, model);
}

/** A page's records, and the tables of its full view or of what `include` matches. */
export function extractData(
  html: string,
  options: ExtractOptions,
): { records: DataRecord[]; tables: DataTable[]; notes: string[] } {
  const { elements, base, blocks, cuts } = parsePage(html, options);
  const broken = countBrokenJsonLd(elements);
  const notes = [...cuts];
  if (broken > 0)
    notes.push(`${broken} JSON-LD script${broken > 1 ? "s are" : " is"} not valid JSON; view: "source" has the text.`);
  return { records: readRecords(elements, base), tables: [...tablesOf(blocks), ...cardTablesOf(blocks, base)], notes };
}
