import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import type { Plugin } from "esbuild";
import { noteBundledFolder } from "./notices.ts";

/** Replaces `convert/binary/assets.ts` with a module that holds, compressed, the files that it would read. */
export const embedAssets: Plugin = {
  name: "embed-assets",
  setup(plugin) {
    plugin.onLoad({ filter: /binary[/\\]assets\.ts$/ }, ({ path }) => {
      const { resolve } = createRequire(path);
      const pdfjs = dirname(resolve("pdfjs-dist/package.json"));
      noteBundledFolder(pdfjs);
      const names = readdirSync(join(pdfjs, "cmaps")).filter((name) => name.endsWith(".bcmap"));
      const cMaps = Object.fromEntries(names.map((name) => [name, packed(join(pdfjs, "cmaps", name))]));
      const contents = `
        import { brotliDecompressSync } from "node:zlib";
        const unpack = (text) => brotliDecompressSync(Buffer.from(text, "base64"));
        const cMaps = ${JSON.stringify(cMaps)};
        export const readCMap = (fileName) => unpack(cMaps[fileName]);
        export const readOfficeWasm = () => unpack("${packed(resolve("@firecrawl/anydoc-wasm/anydoc_wasm_bg.wasm"))}");`;
      return { contents, loader: "js" };
    });
  },
};

function packed(file: string): string {
  // The highest quality saves a tenth more, and adds half a minute to the build.
  return brotliCompressSync(readFileSync(file), { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }).toString("base64");
}
