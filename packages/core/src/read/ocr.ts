import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { untrustedText } from "../content/index.ts";
import { type Conversion, listNumbers } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { abortable, type CallContext, withinTime } from "../support/index.ts";
import { imagesOfPage } from "../workers/index.ts";
import { withImageText, withPageTexts } from "./ocr-text.ts";

/** What OCR found in one image. */
export interface OcrResult {
  text: string;
  /** From 0 to 1. */
  confidence: number;
}

/** Reads text in images. `@webtools/ocr` provides one. */
export interface Ocr {
  /** `image` is a file: PGM for a PDF's page, and otherwise as the site sent it. */
  recognize(image: Uint8Array, options: { signal: AbortSignal }): Promise<OcrResult>;
}

export interface ScanReader {
  /** Throws `unsupported_content` when there is no OCR. */
  requireOcr(mediaType: string): Promise<void>;
  /** Adds the text of as many scanned pages as the deadline allows, from any `#page=` on. Later calls read further. */
  complete(conversion: Conversion, body: Uint8Array, fragment: string, context: CallContext): Promise<Conversion>;
}

export interface ScanParts {
  /** Resolves to nothing when there is no OCR. */
  loadOcr(): Promise<Ocr | undefined>;
  /** Aborts when the toolkit closes. */
  closing: AbortSignal;
}

const REMEMBERED_PAGES = 2000;
const MAX_PAGE_MS = 120_000;
// The rest of the call's time is for ranking or summarising what was read.
const TIME_SHARE = 0.75;
const NEEDS_OCR = "needs OCR, which the developer can add by installing the package @webtools/ocr.";

export function createScanReader({ loadOcr, closing }: ScanParts): ScanReader {
  const started = new LRUCache<string, Promise<OcrResult>>({ max: REMEMBERED_PAGES });

  /** A page outlives the deadline of the call that started it, so that even short calls make progress. */
  function recognise(key: string, work: (signal: AbortSignal) => Promise<OcrResult>): Promise<OcrResult> {
    const result = started.get(key) ?? withinTime(MAX_PAGE_MS, closing, work);
    started.set(key, result);
    result.catch(() => started.delete(key));
    return result;
  }

  async function readPages(ocr: Ocr, scan: Scan, context: CallContext): Promise<Map<number, OcrResult>> {
    const { body, pages, isImage } = scan;
    const digest = createHash("sha256").update(body).digest("base64");
    const results = new Map<number, OcrResult>();
    const reservedMs = context.remainingMs() * (1 - TIME_SHARE);
    for (const [index, page] of pages.entries()) {
      const key = `${digest} ${page}`;
      const message = isImage
        ? "Reading the image by OCR"
        : `Reading page ${page} by OCR (${index + 1} of ${pages.length})`;
      if (!started.has(key)) context.emit({ type: "progress", message });
      const reading = recognise(key, async (signal) => {
        const images = isImage ? [body] : await imagesOfPage(body, page, { owner: context.owner, signal });
        return recogniseAll(ocr, images, signal);
      });
      try {
        results.set(page, await withinTime(context.remainingMs() - reservedMs, context.signal, () => reading));
      } catch (error) {
        context.signal.throwIfAborted();
        if (error instanceof WebToolsError && error.code === "timeout") break;
        if (isImage || !(error instanceof WebToolsError) || error.code !== "unsupported_content") throw error;
        results.set(page, { text: "", confidence: 0 });
      }
    }
    return results;
  }

  return {
    async requireOcr(mediaType) {
      if (await loadOcr()) return;
      const message = `The content is ${mediaType}, which cannot be read as text. Reading the text in an image ${NEEDS_OCR}`;
      throw new WebToolsError("unsupported_content", `${message} Look for a text version.`);
    },
    async complete(conversion, body, fragment, context) {
      const { scannedPages = [], isAllScanned, mediaType, notes } = conversion;
      if (scannedPages.length === 0) return conversion;
      const ocr = await abortable(loadOcr(), context.signal);
      if (!ocr && isAllScanned) {
        const message = `This PDF has no text: it is scanned, and reading it ${NEEDS_OCR}`;
        throw new WebToolsError("unsupported_content", `${message} Look for another copy or an HTML version.`);
      }
      if (!ocr)
        return {
          ...conversion,
          notes: [...notes, `Scanned pages were not read: ${listNumbers(scannedPages)}. That ${NEEDS_OCR}`],
        };
      const isImage = mediaType.startsWith("image/");
      const firstPage = Number(/^#page=(\d+)/.exec(fragment)?.[1] ?? 1);
      const pages = scannedPages.filter((page) => isImage || page >= firstPage);
      const results = await readPages(ocr, { body, pages, isImage }, context);
      return isImage ? withImageText(conversion, results.get(1)) : withPageTexts(conversion, results);
    },
  };
}

interface Scan {
  body: Uint8Array;
  pages: number[];
  isImage: boolean;
}

/** Some scanners cut a page into strips. */
async function recogniseAll(ocr: Ocr, images: Uint8Array[], signal: AbortSignal): Promise<OcrResult> {
  const texts: string[] = [];
  let confidentChars = 0;
  for (const image of images) {
    const { text, confidence } = await ocr.recognize(image, { signal });
    texts.push(untrustedText(text).trim());
    confidentChars += confidence * (texts.at(-1)?.length ?? 0);
  }
  return { text: texts.filter(Boolean).join("\n\n"), confidence: confidentChars / (texts.join("").length || 1) };
}
