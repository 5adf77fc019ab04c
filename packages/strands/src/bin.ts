#!/usr/bin/env node
// Python hosts run this without the TypeScript Strands SDK, so nothing here may import it.
import { serveStdio, toolkitMethods } from "@webtools/bridge";
import { createWebTools, WebToolsError } from "@webtools/core";
import { readSettings } from "@webtools/core/adapter";
import manifest from "../package.json" with { type: "json" };
import { createBrowserTool } from "./browser/index.ts";
import { toStrandsResult } from "./result.ts";

await serveStdio({
  name: "webtools-strands",
  version: manifest.version,
  bareMethod: "toolUse",
  open({ options, settings }) {
    const { strandsBrowser, screenshotsDir } = readSettings<{ strandsBrowser?: boolean; screenshotsDir?: string }>(
      settings,
      { strandsBrowser: { type: "boolean" }, screenshotsDir: { type: "string" } },
    );
    const web = createWebTools(options);
    const isNameTaken = web.tools.some(({ name }) => name === "browser");
    if (strandsBrowser && isNameTaken) {
      throw new WebToolsError("invalid_config", 'Two tools are named "browser". Rename webtools\' own with `names`.');
    }
    // It has a toolkit of its own, as it allows scripts and screenshots that the other tools must not gain.
    const isOffered = strandsBrowser ?? (!isNameTaken && options.browser !== false);
    const replacement = isOffered ? createBrowserTool(options, { screenshotsDir }) : undefined;
    return {
      tools: replacement ? [...web.tools, replacement.tool] : web.tools,
      methods: {
        ...toolkitMethods(web),
        async toolUse({ toolUseId, name, input, output }, { callTool }) {
          const result = toStrandsResult(String(toolUseId ?? ""), await callTool(name, input));
          return output === false ? { ...result, output: undefined } : result;
        },
      },
      close: async () => void (await Promise.all([web.close(), replacement?.close()])),
    };
  },
});
