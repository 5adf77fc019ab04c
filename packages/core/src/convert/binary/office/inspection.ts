import { singleSpaced } from "../../../support/index.ts";

/** What a file holds besides the content that the library gives. */
export interface Inspection {
  /** Of the sheets that are not hidden. */
  sheetNames?: string[];
  slideCount?: number;
  /** Of an older file, whose slides cannot be marked. */
  hiddenSlideCount?: number;
  hasHiddenSheets?: boolean;
  hasHiddenRows?: boolean;
  hasHiddenColumns?: boolean;
  hasHiddenText?: boolean;
  hasComments?: boolean;
  hasDeletions?: boolean;
  hasUnreadMargins?: boolean;
  hasUnreadTextBoxes?: boolean;
  hasUncomputedFormulas?: boolean;
  /** Whether hidden or deleted text could only be struck through. */
  hasStruckText?: boolean;
  /** Whether italics stand for raised text. */
  hasRaisedItalics?: boolean;
  /** Of an older workbook or presentation. */
  hasRaisedText?: boolean;
  /** A line for each page header and footer. */
  margins?: string[];
  author?: string;
  title?: string;
}

/** A file as the library is to read it, and what was found in it. */
export interface Inspected {
  bytes: Uint8Array;
  /** The same file with a `^` over the first character of each raised number. */
  withCarets?: Uint8Array;
  inspection: Inspection;
}

/** A paragraph with this text starts each slide. It is a private character, which no real slide begins with. */
export const SLIDE_MARK = "\ue7a1";
export const HIDDEN_SLIDE_MARK = "\ue7a2";

/** The distinct page headers or footers. One with no letters is a page number. */
export function marginLines(kind: "header" | "footer", texts: string[]): string[] {
  const lines = new Set(texts.map((text) => singleSpaced(text).trim()));
  return [...lines].filter((line) => /\p{L}/u.test(line)).map((line) => `Page ${kind}: ${line}`);
}
