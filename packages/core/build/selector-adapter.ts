import type { Plugin } from "esbuild";

const LEFT_OUT = { path: "default-adapter", namespace: "selector-adapter" };

/** css-select always gets the adapter for our own tree, so the packages behind its default one would only slow the start. */
export const withoutDefaultAdapter: Plugin = {
  name: "without-default-adapter",
  setup(plugin) {
    plugin.onResolve({ filter: /^dom(?:utils|handler)$/ }, ({ importer }) =>
      importer.includes("/css-select/") ? LEFT_OUT : { external: true },
    );
    plugin.onLoad({ filter: /./, namespace: LEFT_OUT.namespace }, () => ({ contents: "export let isTag;" }));
  },
};
