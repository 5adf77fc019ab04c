import { type Ocr, WebToolsError } from "@webtools/core";
import { imageMeta } from "image-meta";
import { type Engine, startEngine } from "./engine.ts";

interface OcrOptions {
  /** Tesseract's code for the language, such as `deu`. Its data is the package `@tesseract.js-data/<code>`. Default `eng`. */
  language?: string;
}

export interface LocalOcr extends Ocr {
  /** Ends the engine's thread. It also ends by itself when idle, and never keeps the process alive. */
  close(): Promise<void>;
}

// A sheet of A3 at 600 dpi has 70 million.
const MAX_PIXELS = 80_000_000;
const IDLE_MS = 30_000;

/** Tesseract on a thread of this process, one image at a time. It starts on first use and needs no network. */
export function createOcr({ language = "eng" }: OcrOptions = {}): LocalOcr {
  let engine: Engine | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let idleTimer: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    clearTimeout(idleTimer);
    const ending = engine;
    engine = undefined;
    await ending?.stop();
  }

  async function run(image: Uint8Array, signal: AbortSignal): ReturnType<Ocr["recognize"]> {
    signal.throwIfAborted();
    clearTimeout(idleTimer);
    engine ??= startEngine(language);
    // Ending the thread is the only way to stop Tesseract.
    signal.addEventListener("abort", close);
    try {
      return await engine.recognize(image);
    } catch (cause) {
      await close();
      signal.throwIfAborted();
      throw new WebToolsError(
        "unsupported_content",
        "OCR could not open this image: it is damaged, or in a rare form. Use another source.",
        { cause },
      );
    } finally {
      signal.removeEventListener("abort", close);
      idleTimer = setTimeout(close, IDLE_MS).unref();
    }
  }

  return {
    close,
    async recognize(image, { signal }) {
      refuseIfHuge(image);
      const result = queue.then(() => run(image, signal));
      queue = result.catch(() => {});
      return result;
    },
  };
}

/** A small file can claim a size that would fill the memory. */
function refuseIfHuge(image: Uint8Array): void {
  let pixels = 0;
  try {
    const { width = 0, height = 0 } = imageMeta(image);
    pixels = width * height;
  } catch {
    // Tesseract says so too, if the file is no image.
  }
  if (pixels > MAX_PIXELS) {
    throw new WebToolsError(
      "too_large",
      `This image has more than ${MAX_PIXELS / 1e6} million pixels. Look for a smaller version.`,
    );
  }
}
