import type { Link } from "../../content/index.ts";
import { createDocument } from "../../document/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { BinaryInput, ConverterResult } from "../types.ts";
import { compose } from "./compose.ts";
import { layOutPage } from "./layout.ts";
import { sumOf } from "./lists.ts";
import { notesOn } from "./notes.ts";
import { annotationsOf } from "./read/annotations.ts";
import { openPdf, type Pdf } from "./read/open.ts";
import { type PdfResources, readPage } from "./read/page.ts";
import { withBoundedStreams } from "./read/stream-limit.ts";
import { attachmentNotes, metadataOf, outlineOf } from "./read/structure.ts";
import type { PageItem, PageReport, PdfPageContent } from "./types.ts";

interface LaidOutPage {
  items: PageItem[];
  links: Link[];
  report: PageReport;
}

const NO_IMAGES = 0;
const DAMAGED_PAGE: PdfPageContent = { layers: [], links: [], report: { chars: 0, unknownChars: 0 } };

/** A PDF's text under a heading for each page. */
export function convertPdf(input: BinaryInput): Promise<ConverterResult> {
  return withBoundedStreams(input.limits.maxBytes, () => readPdf(input));
}

async function readPdf({ body, limits }: BinaryInput): Promise<ConverterResult> {
  const pdf = await openPdf(body, NO_IMAGES);
  try {
    const pages = await readPages(pdf, limits);
    const reports = pages.map(({ report }) => report);
    refuseIfUnreadable(reports);
    const laidOut = pages.map(({ items }) => items);
    const blocks = compose(laidOut, await outlineOf(pdf));
    const links = pages.flatMap((page) => page.links);
    return {
      document: createDocument({ ...(await metadataOf(pdf)), blocks, links }),
      notes: [...notesOn(reports, pdf.numPages, limits), ...(await attachmentNotes(pdf))],
      scannedPages: reports.flatMap(({ isScanned }, index) => (isScanned ? index + 1 : [])),
      isAllScanned: reports.every(({ chars }) => chars === 0),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPages(pdf: Pdf, { maxPdfPages, maxBytes }: BinaryInput["limits"]): Promise<LaidOutPage[]> {
  const optionalContent = await pdf.getOptionalContentConfig().catch(() => undefined);
  const resources: PdfResources = {
    fonts: new Map(),
    annotated: pdf.numPages <= maxPdfPages ? await annotationsOf(pdf) : undefined,
    isLayerShown: (layer) => optionalContent?.isVisible(layer) ?? true,
  };
  const pages: LaidOutPage[] = [];
  // Streams inside a PDF are compressed, so a small file can hold a great deal of text.
  for (let chars = 0; pages.length < Math.min(pdf.numPages, maxPdfPages) && chars < maxBytes; ) {
    const { layers, links, report } = await pdf
      .getPage(pages.length + 1)
      .then((page) => readPage(page, resources).finally(() => page.cleanup()))
      .catch(() => DAMAGED_PAGE);
    pages.push({ items: layOutPage(layers, pages.at(-1)?.items), links, report });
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
