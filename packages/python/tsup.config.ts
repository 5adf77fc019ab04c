import { cpSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packageBuild } from "../../.config/tsup.ts";
import { describeBundled, noteBundled } from "../core/build/notices.ts";

const outDir = "src/webtools/_js";

// The wheel has the built bridge with all that it imports, bundled as docs/install.md tells applications to.
export default packageBuild([], {
  entry: { bridge: "../strands/dist/bin.js" },
  outDir,
  sourcemap: false,
  // Across chunks, import() of a CommonJS package would lose its named exports.
  splitting: false,
  noExternal: [/^(?!playwright-core)/],
  external: ["playwright-core"],
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildPlugins: [{ name: "note-bundled", setup: (build) => build.onEnd(({ metafile }) => noteBundled(metafile)) }],
  async onSuccess() {
    const playwright = createRequire(join(process.cwd(), "../core/index.js")).resolve("playwright-core/package.json");
    cpSync(dirname(playwright), join(outDir, "node_modules/playwright-core"), { recursive: true, dereference: true });
    writeFileSync(join(outDir, "package.json"), '{ "type": "module" }\n');
    await describeBundled(outDir);
    // These cover the libraries in core's threads.
    for (const name of ["THIRD-PARTY-NOTICES.txt", "bundled.cdx.json"]) {
      cpSync(join("../core/dist", name), join(outDir, `core-${name}`));
    }
  },
});
