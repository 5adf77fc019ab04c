// Puts what OCR read into a document, and says how far it can be trusted.
import { type Conversion, listNumbers } from "../convert/index.ts";
import { type StructuredText, textBlocks, withInsertions, writeMarkdown } from "../document/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { OcrResult } from "./ocr.ts";

const LOW_CONFIDENCE = 0.75;

const isDoubtful = ({ text, confidence }: OcrResult): boolean => text !== "" && confidence < LOW_CONFIDENCE;

/** A passage may be shown without the notes, so the mark is in the text too. */
function marked(result: OcrResult): StructuredText {
  const mark = `(Read by OCR${isDoubtful(result) ? ", with low confidence" : ""}.)`;
  const { markdown, structure } = writeMarkdown([...textBlocks(mark), ...textBlocks(result.text)]);
  return { markdown, structure };
}

export function withImageText(conversion: Conversion, result: OcrResult | undefined): Conversion {
  if (!result) throw new WebToolsError("timeout", "OCR has not finished with this image. Call again for its text.");
  if (!result.text)
    throw new WebToolsError("unsupported_content", "OCR found no text in this image. Use another source.");
  const warning = isDoubtful(result) ? " Its confidence is low: do not rely on this text." : "";
  const notes = [`This image was read by OCR, which may misread words and numbers.${warning}`];
  return { ...conversion, document: { ...conversion.document, ...marked(result) }, notes };
}

export function withPageTexts(conversion: Conversion, results: Map<number, OcrResult>): Conversion {
  const { document, scannedPages = [] } = conversion;
  const insertions = scannedPages.flatMap((page) => {
    const result = results.get(page);
    const nextPage = document.anchors[`page=${page + 1}`];
    const offset = nextPage === undefined ? document.markdown.length : nextPage - "\n\n".length;
    return result?.text ? { ...marked(result), offset } : [];
  });
  const note = (applies: (result?: OcrResult) => boolean, words: (pages: string) => string): string[] => {
    const pages = scannedPages.filter((page) => applies(results.get(page)));
    return pages.length > 0 ? [words(listNumbers(pages))] : [];
  };
  const notes = [
    ...note(
      (result) => !result,
      (pages) =>
        `Scanned pages not read yet: ${pages}. Call again to read more, or add #page=N to the URL to start there.`,
    ),
    ...note(
      (result) => Boolean(result?.text),
      (pages) => `Pages read by OCR, which may misread words and numbers: ${pages}.`,
    ),
    ...note(
      (result) => Boolean(result && isDoubtful(result)),
      (pages) => `OCR has low confidence in pages ${pages}: do not rely on their text.`,
    ),
    ...note(
      (result) => result?.text === "",
      (pages) => `OCR found no text on pages ${pages}.`,
    ),
  ];
  return {
    ...conversion,
    document: { ...document, ...withInsertions(document, insertions) },
    notes: [...notes, ...conversion.notes],
  };
}
