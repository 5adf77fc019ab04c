import { readFileSync } from "node:fs";
import { createWebTools, type WebToolsOptions } from "@webtools/core";

export type ReadFile = (body: Buffer) => Promise<string>;

/** Reads through the public interface, on its thread, with a `fetch` that hands over the file. */
export function webtools(create = createWebTools, options: WebToolsOptions = {}): ReadFile {
  let file: Buffer;
  const web = create({
    browser: false,
    cache: false,
    limits: { timeoutMs: 600_000 },
    network: { allowPrivate: true, proxy: false, fetch: async () => new Response(new Uint8Array(file)) },
    ...options,
  });
  return async (body) => {
    file = body;
    return (await web.read("http://127.0.0.1/file")).markdown;
  };
}

export async function liteparse(): Promise<ReadFile> {
  const { initSync, LiteParse } = await import("@llamaindex/liteparse-wasm");

  initSync({
    module: readFileSync(new URL("liteparse_wasm_bg.wasm", import.meta.resolve("@llamaindex/liteparse-wasm"))),
  });
  const parser = new LiteParse({ ocrEnabled: false, outputFormat: "markdown", quiet: true });
  return async (body) => (await parser.parse(body)).text;
}

export async function pdfInspector(): Promise<ReadFile> {
  const { processPdf } = await import("@firecrawl/pdf-inspector");
  return async (body) => processPdf(body).markdown ?? "";
}
