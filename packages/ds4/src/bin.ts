#!/usr/bin/env node
import { serveStdio } from "@webtools/bridge";
import { createWebTools } from "@webtools/core";
import manifest from "../package.json" with { type: "json" };
import { commonOptions, readConfig } from "./config.ts";
import { helperTools } from "./helper-tools.ts";

await serveStdio({
  name: "webtools-ds4",
  version: manifest.version,
  open({ options, settings }) {
    const config = readConfig({ ...settings, options });
    const helper = helperTools(config);
    // A toolkit apart, so that web_fetch and the others behave as in every host: no window and no kept profile.
    const web = createWebTools(commonOptions(config));
    return {
      tools: [helper.googleSearch, helper.visitPage, ...web.tools],
      methods: {
        search: ({ query, provider }, { options }) =>
          helper.searchWith(typeof provider === "string" ? provider : undefined).call({ query }, options),
      },
      close: async () => void (await Promise.all([helper.close(), web.close()])),
    };
  },
});
