import { readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { withoutBinaryFormats } from "./binary-formats.ts";
import { embedAssets } from "./embed-assets.ts";
import { noteBundled } from "./notices.ts";

/**
 * Replaces each `workers/<name>.script.ts` with the bundled code of `<name>.thread.ts`, as a string. A thread that
 * starts from a string needs no file beside it, so it keeps working in whatever an application's bundler makes.
 */
export const inlineThreads: Plugin = {
  name: "inline-threads",
  setup(plugin) {
    plugin.onLoad({ filter: /\.script\.ts$/ }, async ({ path }) => {
      const { outputFiles, metafile } = await build({
        entryPoints: [path.replace(/script\.ts$/, "thread.ts")],
        bundle: true,
        platform: "node",
        target: "node20",
        format: "cjs",
        minify: true,
        write: false,
        metafile: true,
        plugins: [path.endsWith("document.script.ts") ? embedAssets : withoutBinaryFormats],
        // Optional packages with which PDF.js would draw pages.
        external: ["@napi-rs/canvas", "pdfjs-dist"],
        define: { "import.meta.url": '"file:///webtools-thread.js"' },
        logOverride: { "empty-import-meta": "silent" },
      });
      noteBundled(metafile);
      const code = JSON.stringify(outputFiles[0]?.text);
      return { contents: `export const script = ${code};\n${mapToOriginal(path)}`, loader: "js" };
    });
  },
};

/** Without a map of its own, the module would appear in the package's source maps a second time, string and all. */
function mapToOriginal(path: string): string {
  const map = { version: 3, sources: [path], sourcesContent: [readFileSync(path, "utf8")], mappings: "AAAA" };
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`;
}
