import type { Plugin } from "esbuild";

/** Only the document thread runs the converters of binary formats, so every other build leaves them out. */
export const withoutBinaryFormats: Plugin = {
  name: "without-binary-formats",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/(?:binary|pdf|word|office)\// }, ({ kind, resolveDir }) =>
      kind === "dynamic-import" && resolveDir.endsWith("convert")
        ? { path: "binary-formats", namespace: "left-out" }
        : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "left-out" }, () => ({
      contents: 'throw new Error("Binary formats are converted on the document thread alone.");',
    }));
  },
};
