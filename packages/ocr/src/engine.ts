import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Worker as Thread } from "node:worker_threads";
import { type OcrResult, WebToolsError } from "@webtools/core";
import Tesseract from "tesseract.js";
import { turned } from "./turn.ts";

export interface Engine {
  recognize(image: Uint8Array): Promise<OcrResult>;
  /** Also rejects the recognition that is running. */
  stop(): Promise<void>;
}

// Upright print gives 85 or more, and a page on its side about 35.
const UPRIGHT_CONFIDENCE = 60;
const MIN_CHARS_TO_TURN = 40;

/** Throws `invalid_config` when the language's data is not installed. */
export function startEngine(language: string): Engine {
  const langPath = dataFolderOf(language);
  let fail: (cause: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => {
    fail = reject;
  });
  failure.catch(() => {});
  // By default it would download the data, keep a copy in the working folder, and throw where nothing can catch it.
  const options = { langPath, cacheMethod: "none", errorHandler: fail };
  const starting = Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, options).then(async (worker) => {
    threadOf(worker).on("error", fail);
    // The default takes the page for one block, and interleaves its columns.
    await worker.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO, debug_file: "/dev/null" });
    return worker;
  });

  async function recognize(image: Uint8Array): Promise<OcrResult> {
    const worker = await starting;
    threadOf(worker).ref();
    try {
      return await readUpright(worker, Buffer.from(image.buffer, image.byteOffset, image.length));
    } finally {
      threadOf(worker).unref();
    }
  }

  return {
    recognize: (image) => Promise.race([recognize(image), failure]),
    async stop() {
      const ended = starting.then((worker) => threadOf(worker).terminate());
      fail(new Error("The OCR engine was stopped."));
      await Promise.race([ended, failure]).catch(() => {});
    },
  };
}

const threadOf = (worker: Tesseract.Worker): Thread => (worker as unknown as { worker: Thread }).worker;

async function readUpright(worker: Tesseract.Worker, image: Buffer): Promise<OcrResult> {
  let { data: best } = await worker.recognize(image);
  let current: Buffer | undefined = image;
  for (let turns = 0; turns < 3; turns++) {
    if (best.confidence >= UPRIGHT_CONFIDENCE || best.text.length < MIN_CHARS_TO_TURN) break;
    current = turned(current);
    if (!current) break;
    const { data } = await worker.recognize(current);
    if (data.confidence > best.confidence && data.text.length > best.text.length / 4) best = data;
  }
  return { text: best.text, confidence: best.confidence / 100 };
}

function dataFolderOf(language: string): string {
  const name = `@tesseract.js-data/${language}`;
  for (const from of [import.meta.url, join(process.cwd(), "index.js")]) {
    try {
      return join(dirname(createRequire(from).resolve(`${name}/package.json`)), "4.0.0_best_int");
    } catch {
      // Under pnpm, only the application can see its own packages.
    }
  }
  throw new WebToolsError(
    "invalid_config",
    `OCR in this language needs the package ${name}. Install it beside @webtools/ocr.`,
  );
}
