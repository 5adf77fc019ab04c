import { type Link, untrustedText } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import { plainDocument } from "../document.ts";
import { bareLinks, distinctLinks } from "../links.ts";
import { numberedSections } from "../sections.ts";
import type { BinaryInput, Findings } from "../types.ts";
import { compose } from "./compose.ts";
import { layOutPage } from "./layout.ts";
import { sumOf } from "./lists.ts";
import { notesOn, type PageReport, reportOn } from "./notes.ts";
import { annotationsOf } from "./read/annotations.ts";
import type { Font } from "./read/fonts.ts";
import { openPdf, type Pdf } from "./read/open.ts";
import { readPage } from "./read/page.ts";
import { metadataOf, outlineOf } from "./read/structure.ts";
import type { PdfLine, PdfTable } from "./types.ts";

interface LaidOutPage {
  items: (PdfLine | PdfTable)[];
  links: Link[];
  report: PageReport;
}

const NO_IMAGES = 0;

/** A PDF's text under a heading for each page. */
export async function convertPdf({ body, limits }: BinaryInput): Promise<Findings> {
  const pdf = await openPdf(body, NO_IMAGES);
  try {
    const pages = await readPages(pdf, limits);
    const reports = pages.map(({ report }) => report);
    refuseIfUnreadable(reports);
    const texts = compose(
      pages.map(({ items }) => items),
      await outlineOf(pdf),
    ).map(untrustedText);
    const sections = numberedSections("Page", texts);
    const links = distinctLinks([...pages.flatMap((page) => page.links), ...bareLinks(sections.markdown)]);
    return {
      document: plainDocument(sections.markdown, { ...(await metadataOf(pdf)), ...sections, links }),
      notes: notesOn(reports, pdf.numPages, limits),
      scannedPages: reports.flatMap(({ isScanned }, index) => (isScanned ? index + 1 : [])),
      isAllScanned: reports.every(({ chars }) => chars === 0),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPages(pdf: Pdf, { maxPdfPages, maxBytes }: BinaryInput["limits"]): Promise<LaidOutPage[]> {
  const fonts = new Map<string, Font>();
  const annotated = pdf.numPages <= maxPdfPages ? await annotationsOf(pdf) : undefined;
  const pages: LaidOutPage[] = [];
  // Streams inside a PDF are compressed, so a small file can hold a great deal of text.
  for (let chars = 0; pages.length < Math.min(pdf.numPages, maxPdfPages) && chars < maxBytes; ) {
    const drawing = await pdf
      .getPage(pages.length + 1)
      .then((page) => readPage(page, fonts, annotated).finally(() => page.cleanup()))
      .catch(() => undefined);
    const report = reportOn(drawing);
    pages.push({ items: layOutPage(drawing?.layers ?? [], pages.at(-1)?.items), links: drawing?.links ?? [], report });
    chars += report.chars;
  }
  return pages;
}

function refuseIfUnreadable(reports: PageReport[]): void {
  if (reports.some(({ isScanned }) => isScanned) || sumOf(reports, ({ chars }) => chars) > 0) return;
  const cause = reports.some(({ unknownChars }) => unknownChars > 0)
    ? "This PDF's fonts have no Unicode map, so its text cannot be decoded."
    : "This PDF has no text and no scanned pages: it is blank or damaged, or its letters are drawn as shapes.";
  throw new WebToolsError("unsupported_content", `${cause} Look for another copy or an HTML version.`);
}
