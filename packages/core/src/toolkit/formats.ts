import { createFormats, type Formats, type Ocr } from "../read/index.ts";
import { lazy } from "../support/index.ts";
import { importOptional } from "./optional-package.ts";
import type { ToolkitSettings } from "./options.ts";

interface OcrPackage {
  createOcr(options: object): Ocr & { close(): Promise<void> };
}

const PACKAGE = "@webtools/ocr";

/** The formats of one toolkit. Unless the options bring an engine, `@webtools/ocr` is used if it is installed. */
export function createToolkitFormats(settings: ToolkitSettings): Formats & { close(): Promise<void> } {
  const { ocr = {}, converters = [], limits } = settings;
  const closing = new AbortController();
  let own: ReturnType<OcrPackage["createOcr"]> | undefined;
  const loadOcr = lazy(async () => {
    if (ocr === false) return undefined;
    if ("recognize" in ocr) return ocr;
    own = (await importOptional<OcrPackage>(PACKAGE))?.createOcr(ocr);
    return own;
  });
  return {
    ...createFormats(converters, limits, { loadOcr, closing: closing.signal }),
    async close() {
      closing.abort();
      await own?.close();
    },
  };
}
