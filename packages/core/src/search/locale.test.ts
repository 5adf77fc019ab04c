import { expect, test } from "vitest";
import { KEY, withProvider } from "./testing/engines.ts";

const EMPTY_REPLIES = {
  brave: { type: "search" },
  tavily: { results: [] },
  serper: { organic: [] },
  serpapi: { organic_results: [] },
  searxng: { results: [] },
  duckduckgo: '<div class="no-results"></div>',
  bing: '<li class="b_no"></li>',
};

test.each([
  ["brave", { region: "IN" }, { country: "IN", search_lang: undefined }],
  ["brave", { language: "en-SG" }, { country: undefined, search_lang: "en" }, "region SG"],
  [
    "brave",
    { language: "ga", region: "IE" },
    { country: undefined, search_lang: undefined },
    "language ga and region IE",
  ],
  ["brave", { language: "no" }, { search_lang: "nb" }],
  ["brave", { language: "zh-TW" }, { country: "TW", search_lang: "zh-hant" }],
  ["duckduckgo", { region: "IN" }, { kl: "in-en" }],
  ["duckduckgo", { language: "en", region: "DE" }, { kl: "de-de" }, "language en"],
  ["duckduckgo", { language: "fr-CH" }, { kl: "ch-fr" }],
  ["duckduckgo", { language: "ja" }, { kl: "jp-jp" }],
  ["duckduckgo", { language: "zh-Hant" }, { kl: "tw-tzh" }],
  ["duckduckgo", { language: "hi" }, { kl: "wt-wt" }, "language hi"],
  ["duckduckgo", { region: "KE" }, { kl: "wt-wt" }, "region KE"],
  ["bing", { region: "IN" }, { mkt: "en-IN" }],
  ["bing", { language: "pt" }, { mkt: "pt-BR" }],
  ["bing", { language: "en", region: "DE" }, { mkt: "de-DE" }, "language en"],
  ["searxng", { region: "IN" }, { language: "en-IN" }],
  ["searxng", { region: "AQ" }, { language: undefined }, "region AQ"],
  ["tavily", { region: "HK" }, { country: undefined }, "region HK"],
  ["tavily", { region: "TT" }, { country: "trinidad and tobago", language: undefined }],
  ["tavily", { region: "MM" }, { country: "myanmar" }],
  ["serper", { region: "IN" }, { gl: "in", hl: undefined }],
  ["serper", { language: "he", region: "XX" }, { gl: undefined, hl: "iw" }, "region XX"],
  ["serpapi", { language: "zh-Hant" }, { hl: "zh-tw" }],
  ["serpapi", { engine: "bing", language: "en-IE" }, { mkt: undefined, cc: undefined }, "language en-IE and region IE"],
])("%s with %j is sent %j", async (provider, locale, sent, dropped = undefined) => {
  const { web, calls } = await withProvider({ provider, apiKey: KEY, ...locale }, EMPTY_REPLIES[provider]);
  const { notes } = await web.search("tide");
  for (const [name, value] of Object.entries(sent)) expect(calls[0].parameters[name]).toBe(value);
  expect(notes).toEqual(dropped && [`${provider} searched without ${dropped}.`]);
});
