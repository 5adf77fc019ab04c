import type { Plugin } from "esbuild";

/** Only the document thread runs what is in `convert/binary`, so every other build of the format table leaves it out. */
export const withoutBinaryFormats: Plugin = {
  name: "without-binary-formats",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/binary\// }, () => ({ path: "binary-formats", namespace: "left-out" }));
    plugin.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "module.exports = {};" }));
  },
};
