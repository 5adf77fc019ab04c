import { listNumbers } from "../number-list.ts";
import type { BinaryInput } from "../types.ts";
import { UNKNOWN } from "./read/fonts.ts";
import type { PageReport } from "./types.ts";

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
