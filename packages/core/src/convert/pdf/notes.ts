import { listNumbers } from "../sections.ts";
import type { BinaryInput } from "../types.ts";
import { sumOf } from "./lists.ts";
import { UNKNOWN } from "./read/fonts.ts";
import type { PageDrawing } from "./types.ts";

/** How well one page could be read. */
export interface PageReport extends Partial<Pick<PageDrawing, "hasHiddenText" | "hasLineNumbers">> {
  /** Those that are known. */
  chars: number;
  unknownChars: number;
  hasInferredChars: boolean;
  isScanned: boolean;
}

// A scan may carry a stamp or a page number as text.
const MAX_STAMP_CHARS = 100;
const MIN_IMAGE_SHARE = { withStamp: 0.6, withoutText: 0.02 };

/** A page that could not be opened has no drawing. */
export function reportOn(drawing: PageDrawing | undefined): PageReport {
  const { layers = [], imageShare = 0, unknownChars = 0, hasInferredChars = false } = drawing ?? {};
  const chars = sumOf(layers, ({ words }) => sumOf(words, ({ text }) => text.replaceAll(UNKNOWN, "").length));
  const minShare = chars === 0 ? MIN_IMAGE_SHARE.withoutText : MIN_IMAGE_SHARE.withStamp;
  const isScanned = chars < MAX_STAMP_CHARS && imageShare > minShare;
  const { hasHiddenText, hasLineNumbers } = drawing ?? {};
  return { chars, unknownChars, hasInferredChars, isScanned, hasHiddenText, hasLineNumbers };
}

export function notesOn(reports: PageReport[], pageCount: number, limits: BinaryInput["limits"]): string[] {
  const note = (words: string, applies: (report: PageReport) => boolean | undefined): string[] => {
    const pages = reports.flatMap((report, index) => (applies(report) ? index + 1 : []));
    return pages.length > 0 ? [`${words}: ${listNumbers(pages)}.`] : [];
  };
  const limit = reports.length < limits.maxPdfPages ? "maxBytes" : "maxPdfPages";
  return [
    ...(reports.length < pageCount
      ? [`Only the first ${reports.length} of ${pageCount} pages were read (limits.${limit}).`]
      : []),
    ...note(
      "Pages without text (blank, drawn or damaged)",
      (page) => page.chars + page.unknownChars === 0 && !page.isScanned,
    ),
    ...note(
      `Characters in a font with no Unicode map could not be decoded, and show as ${UNKNOWN}. Pages`,
      (page) => page.unknownChars > 0,
    ),
    ...note(
      "Text in a font with no Unicode map was inferred from its glyphs' order, and may be wrong. Pages",
      (page) => page.hasInferredChars,
    ),
    ...note("Hidden text, which a reader of the page does not see, was left out. Pages", (page) => page.hasHiddenText),
    ...note("Line numbers in the margin were left out. Pages", (page) => page.hasLineNumbers),
  ];
}
