// Data that libraries read from files. The build replaces this module with one that holds the data (see
// `build/embed-assets.ts`), since a thread in an application's bundle has no files to read.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const read = (specifier: string): Uint8Array => readFileSync(createRequire(import.meta.url).resolve(specifier));

/** One of Adobe's predefined CMaps, such as `UniJIS-UCS2-H.bcmap`. Throws if there is none of that name. */
export const readCMap = (fileName: string): Uint8Array => read(`pdfjs-dist/cmaps/${fileName}`);

export const readOfficeWasm = (): Uint8Array => read("@firecrawl/anydoc-wasm/anydoc_wasm_bg.wasm");
