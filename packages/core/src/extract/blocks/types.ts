import type { Container } from "../../document/index.ts";
import type { Element } from "../html/tree.ts";

/** How a piece of text is set, as bits. */
export const Mark = {
  bold: 1 << 0,
  italic: 1 << 1,
  struck: 1 << 2,
  code: 1 << 3,
  /** The text of a button or a label. */
  control: 1 << 4,
  /** Markdown already, such as a formula: never escaped. */
  literal: 1 << 5,
  /** An image's alt text. */
  image: 1 << 6,
  /** The name of an embedded video, file or frame, which like an image is no part of the block's text. */
  embed: 1 << 7,
  /** The value of a read-only field. */
  field: 1 << 8,
} as const;

export interface Hyperlink {
  href: string;
  /** The id pointed at, for a link within the page. */
  fragment: string | undefined;
  element: Element;
  text: string;
  /** The block that writes the address. A link around a whole card gives it only once. */
  block: PageBlock | undefined;
}

/** A run of text that is set in one way. A line break is the text "\n". */
export interface TextPiece {
  text: string;
  marks: number;
  link: Hyperlink | undefined;
  /** An image's address as written. */
  source?: string | undefined;
}

/** A list item, quotation or definition that blocks stand in. */
export interface BlockContainer extends Container {
  /** The list or quotation that it belongs to. */
  list: Element;
  parent: BlockContainer | undefined;
  depth: number;
}

export interface PageTable {
  element: Element;
  /** The row that names the columns, if there is one. */
  header: PageBlock | undefined;
  /** The positions of the columns that are not empty. */
  columns: number[];
}

/** The unit that is kept or dropped: a paragraph, heading, term, code block or table row. */
export interface PageBlock {
  kind: "text" | "heading" | "term" | "code" | "row";
  /** The nearest block-level element around it. */
  owner: Element;
  /** The deepest element that holds all of its text. */
  holder: Element;
  frame: BlockContainer | undefined;
  /** Plain text, without images. */
  text: string;
  pieces: TextPiece[];
  linkChars: number;
  controlChars: number;
  /** The ids that point at it. */
  ids: string[] | undefined;
  /** The ids of the footnotes that it cites. */
  notes: string[] | undefined;
  /** A heading's level, or 0. */
  level: number;
  /** A code block's language, or "". */
  language: string;
  /** The card or post that it belongs to, or 0. Set when content is chosen. */
  record: number;
  row: { table: PageTable; cells: TextPiece[][] } | undefined;
}

/** A page's readable content in order. */
export interface PageContent {
  blocks: PageBlock[];
  links: Hyperlink[];
  /** The label under which each footnote is cited, by its id. */
  noteLabels: Map<string, string>;
  /** Says what was left out or simplified to keep the text in proportion to the page. */
  cuts: Set<string>;
  /** The test by which elements were left out as unseen. */
  isHidden(element: Element): boolean;
}
