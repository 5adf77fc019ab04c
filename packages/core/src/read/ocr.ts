import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { untrustedText } from "../content/index.ts";
import { type Conversion, listNumbers } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import {
  abortable,
  type CallContext,
  type Claimant,
  createFairTurns,
  createSharing,
  withinTime,
} from "../support/index.ts";
import { imagesOfPage } from "../workers/index.ts";
import { withImageText, withPageTexts } from "./ocr-text.ts";
import { tiffPage } from "./tiff.ts";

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
/** An engine's queue is first come, first served. So it is given few images, and one more for each scope that has none. */
const IMAGES_AT_ONCE = 2;
const MAX_OTHER_SCOPES = 30;
const MAX_PAGE_MS = 120_000;
// The rest of the call's time is for ranking or summarising what was read.
const TIME_SHARE = 0.75;
const NEEDS_OCR = "needs OCR, which the developer can add by installing the package @webtools/ocr.";

const isTimeout = (error: unknown): boolean => error instanceof WebToolsError && error.code === "timeout";

export function createScanReader({ loadOcr, closing }: ScanParts): ScanReader {
  const finished = new LRUCache<string, OcrResult>({ max: REMEMBERED_PAGES });
  const share = createSharing<OcrResult>();
  const takePlace = createFairTurns(IMAGES_AT_ONCE, MAX_OTHER_SCOPES);

  /** A page outlives the deadline of the call that started it, so that even short calls make progress. */
  async function recognise(
    key: string,
    context: CallContext,
    work: (signal: AbortSignal) => Promise<OcrResult>,
  ): Promise<OcrResult> {
    context.signal.throwIfAborted();
    const cancelled = new AbortController();
    const cancel = (): void => {
      if (!isTimeout(context.signal.reason)) cancelled.abort(context.signal.reason);
    };
    context.signal.addEventListener("abort", cancel);
    return share(key, { ...context, signal: cancelled.signal }, async (shared) => {
      const signal = AbortSignal.any([shared.signal, closing]);
      const giveBack = await takePlace(context.scope, signal);
      const result = await withinTime(MAX_PAGE_MS, signal, work).finally(giveBack);
      finished.set(key, result);
      return result;
    }).finally(() => context.signal.removeEventListener("abort", cancel));
  }

  async function readPages(ocr: Ocr, scan: Scan, context: CallContext): Promise<Map<number, OcrResult>> {
    const { body, pages, isImage } = scan;
    const digest = createHash("sha256").update(body).digest("base64");
    const results = new Map<number, OcrResult>();
    const reservedMs = context.remainingMs() * (1 - TIME_SHARE);
    for (const [index, page] of pages.entries()) {
      const key = `${context.scope} ${digest} ${page}`;
      const known = finished.get(key);
      if (known) {
        results.set(page, known);
        continue;
      }
      const message = isImage
        ? "Reading the image by OCR"
        : `Reading page ${page} by OCR (${index + 1} of ${pages.length})`;
      context.emit({ type: "progress", message });
      const reading = recognise(key, context, async (signal) => {
        const images = await imagesIn(scan, page, { owner: context.owner, signal });
        return recogniseAll(ocr, images, signal);
      });
      // It may fail after this call has stopped waiting for it.
      reading.catch(() => {});
      try {
        results.set(page, await withinTime(context.remainingMs() - reservedMs, context.signal, () => reading));
      } catch (error) {
        context.signal.throwIfAborted();
        if (isTimeout(error)) break;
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
      const isImage = mediaType.startsWith("image/") && conversion.document.markdown === "";
      const firstPage = Number(/^#page=(\d+)/.exec(fragment)?.[1] ?? 1);
      const pages = scannedPages.filter((page) => isImage || page >= firstPage);
      const results = await readPages(ocr, { body, pages, isImage, isTiff: mediaType === "image/tiff" }, context);
      return isImage ? withImageText(conversion, results.get(1)) : withPageTexts(conversion, results);
    },
  };
}

interface Scan {
  body: Uint8Array;
  pages: number[];
  /** Whether it is one image, and not a file of pages. */
  isImage: boolean;
  isTiff: boolean;
}

async function imagesIn({ body, isImage, isTiff }: Scan, page: number, claimant: Claimant): Promise<Uint8Array[]> {
  if (isImage) return [body];
  return isTiff ? [tiffPage(body, page)] : imagesOfPage(body, page, claimant);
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
