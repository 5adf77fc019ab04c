import type { DataRecord, DataTable } from "./data.ts";
import type { Structure } from "./structure.ts";

export type Link = {
  text: string;
  /** Absolute, without tracking parameters. */
  url: string;
  /** What its markup says about what it does, such as `rel` or `data-confirm`. Absent for most links. */
  attributes?: Record<string, string>;
};

/** Content as Markdown, whatever form it came in. Fields that the source does not give are absent. */
export interface Document {
  /** Empty when the source has none. */
  title: string;
  markdown: string;
  /** Where its blocks, links and cards are, for `chunk` and `summarize`. Without it they parse the Markdown. */
  structure?: Structure;
  /** Every distinct link: those of the main content first, each group in page order. */
  links: Link[];
  author?: string;
  /** The date of publication, as `YYYY-MM-DD`. */
  date?: string;
  language?: string;
  description?: string;
  canonicalUrl?: string;
  /** Where the content goes on, for articles and threads in several pages. */
  nextUrl?: string;
  /** Where each `#fragment` points, as an offset into `markdown`. */
  anchors: Record<string, number>;
  /** True when so much readable text was left out that the full view is worth a look. */
  muchOmitted: boolean;
  /** What was cut to keep the Markdown in proportion to the source, if anything was. */
  notes?: string[];
}

/** A document that was read from the web. */
export interface Page extends Document {
  /** The address after redirects. */
  url: string;
  /** The media type that the content turned out to have. */
  contentType: string;
  /** Whether a browser produced the content. */
  rendered: boolean;
  /** What a reader should know, such as PDF pages that hold no text. */
  notes: string[];
  /** With `source: true`: the HTML or other text that it was made from. Absent for a binary format. */
  source?: string;
  /** With `data: true`: what the page describes for machines, and its tables and listings. */
  data?: { records: DataRecord[]; tables: DataTable[] };
}
