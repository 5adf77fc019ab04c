import type { Link } from "../../content/index.ts";
import type { Run } from "../../document/index.ts";

// Positions are in points, measured along the text's own direction and downwards from it.

export interface Box {
  x0: number;
  x1: number;
  y0: number;
  y1: number;
}

export interface FontStyle {
  name: string;
  isBold: boolean;
  isItalic: boolean;
  isMono: boolean;
}

/** Glyphs of one font with no gap between them. */
export interface Word {
  text: string;
  x0: number;
  x1: number;
  /** The baseline. */
  y: number;
  size: number;
  font: FontStyle;
  /** Whether the file has a space before it, however narrow. */
  followsSpace?: boolean;
  /** From the file's tags: 1 for H1. */
  headingLevel?: number;
  url?: string;
  /** Whether a line is drawn through it. */
  isStruck?: boolean;
}

/** `text` is all that `runs` say, without their links and strikes. */
export interface StyledText {
  text: string;
  runs: Run[];
}

/** Words in a row with the position and the style that most of them have. */
export interface Phrase extends StyledText, Omit<Word, "followsSpace" | "url" | "isStruck"> {
  words: Word[];
  /** Its place in the order in which the file draws text. */
  order: number;
}

/** A straight line that is drawn, or the edge of a shaded area. It runs `from`–`to`, `at` a height or a distance. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

/** All the text of a page that runs in one direction, with the graphics turned the same way. */
export interface Layer {
  /** Clockwise, in degrees. */
  angle: number;
  page: Box;
  words: Word[];
  horizontals: Rule[];
  verticals: Rule[];
  /** Curves and slanted lines, which charts have and tables do not. */
  curves: Box[];
  /** Set for text that lies over or under the page's own, and is no part of it. */
  isWatermark?: boolean;
}

export interface PdfPageContent {
  /** The one with the most text first. */
  layers: Layer[];
  links: Link[];
  report: PageReport;
}

/** How well one page could be read. */
export interface PageReport {
  /** Those that are known. */
  chars: number;
  /** Characters whose font does not say what they are. */
  unknownChars: number;
  /** Whether a font's characters were inferred from the order of its glyphs. */
  hasInferredChars?: boolean;
  isScanned?: boolean;
  /** Whether text that no reader sees was left out. */
  hasHiddenText?: boolean;
  /** Whether line numbers in the margin were left out. */
  hasLineNumbers?: boolean;
}

/** A printed line outside tables. */
export interface PdfLine extends Omit<Phrase, "words"> {
  kind: "line";
  /** The start of it that is set in another font than the rest, as a heading that runs into its paragraph is. */
  runInHeading?: string;
  /** Whether all its words have one font. */
  isUniform: boolean;
  /** Whether it has gaps as wide as a table's. */
  hasGaps: boolean;
  firstWordWidth: number;
  /** Whether it is near the top or the bottom of the page. */
  isInMargin?: boolean;
  /** Set where a running header or footer first appears. */
  isRunning?: boolean;
  /** Set when it was brought from another column or page, to finish a paragraph. */
  isMoved?: boolean;
  /** 0 for the page's main direction. */
  layer: number;
}

/** A cell's printed lines. One that spans is the same list in each of its places. */
export type Cell = StyledText[];

export interface PdfTable extends Box {
  kind: "table";
  rows: Cell[][];
  /** Where each column ends and the next begins. */
  separators: number[];
  /** Of its last text. */
  size: number;
  order: number;
  layer: number;
}

/** What a page holds before its lines are gathered into paragraphs. */
export type PageItem = PdfLine | PdfTable;

export interface Paragraph {
  kind: "paragraph";
  lines: PdfLine[];
  /** Set for a heading, from 1. */
  level?: number;
}

export type PdfBlock = Paragraph | PdfTable;

/** The items of each page. */
export type PerPage<Item> = Item[][];
