import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resolveProviders } from "./entries.ts";
import { describeProviders } from "./index.ts";
import { searchOption } from "./options.ts";

beforeEach(() => {
  for (const name of Object.keys(process.env)) {
    if (/^(?:BRAVE|TAVILY|EXA|SERPER|SERPAPI|SEARXNG)_/.test(name)) vi.stubEnv(name, "");
  }
});
afterEach(() => vi.unstubAllEnvs());

const names = (option) => describeProviders(option).map(({ name }) => name);

test("the default chain is the providers that the environment sets up, and the keyless ones only if there is none", () => {
  expect(names(undefined)).toEqual(["tavily", "exa", "parallel", "duckduckgo", "bing"]);
  vi.stubEnv("SERPER_API_KEY", "secret-one");
  vi.stubEnv("TAVILY_API_KEY", "secret-two");
  vi.stubEnv("SEARXNG_URL", "http://me:secret-three@127.0.0.1:8888");
  expect(describeProviders({ language: "de" })).toEqual([
    { name: "searxng", origin: "http://127.0.0.1:8888" },
    { name: "tavily", origin: "https://api.tavily.com", keySource: "TAVILY_API_KEY" },
    { name: "serper", origin: "https://google.serper.dev", keySource: "SERPER_API_KEY" },
  ]);
});

test("listed providers are the whole chain, and each says what it lacks", () => {
  const intranet = async () => [];
  expect(describeProviders(["brave", "searxng", { provider: "exa", apiKey: "a\nb" }, intranet, () => []])).toEqual([
    { name: "brave", missing: "set BRAVE_API_KEY or apiKey" },
    { name: "searxng", missing: "set SEARXNG_URL or baseUrl to its address" },
    { name: "exa", missing: "apiKey has characters that no key has; copy it again" },
    { name: "intranet" },
    { name: "custom" },
  ]);
});

test("a provider's language and region outrank the chain's", () => {
  const option = { providers: [" Bing", { provider: "bing", region: "uk" }], language: "de_AT.UTF-8" };
  expect(resolveProviders(searchOption.parse(option), false).map(({ locale }) => locale)).toEqual([
    { language: "de-AT", region: "AT" },
    { language: "de-AT", region: "GB" },
  ]);
});

test.each([
  ["searxng", "localhost:8080", "http://localhost:8080/search"],
  ["searxng", "searx.example/", "https://searx.example/search"],
  ["searxng", " http://h/searx/ ", "http://h/searx/search"],
  ["searxng", "http://h/search/?token=1#top", "http://h/search?token=1"],
  ["brave", "http://h", "http://h/res/v1/web/search"],
  ["brave", "http://h/proxy/res/v1/", "http://h/proxy/res/v1/web/search"],
  ["brave", "http://h/res/v1/web/search", "http://h/res/v1/web/search"],
  ["duckduckgo", "http://h/lite", "http://h/lite/"],
  ["serpapi", "http://h/search.json", "http://h/search.json"],
])("%s at %s is asked at %s", (provider, baseUrl, endpoint) => {
  expect(resolveProviders(searchOption.parse({ provider, baseUrl }), false)[0].endpoint.href).toBe(endpoint);
});

test.each([
  ["duckduckgoo", "", 'Unknown search provider "duckduckgoo". Did you mean "duckduckgo"?'],
  [["bing", { provider: "brave", api_key: "x" }], "1", 'Unknown option "api_key". Did you mean "apiKey"?'],
  [{ langauge: "de" }, "", 'Did you mean "language"?'],
  [{ apiKey: "x" }, "provider", "Name a provider"],
  [{ provider: "searxng", baseUrl: "ftp://h" }, "baseUrl", "http or https address"],
  [{ provider: "bing", region: "Germany" }, "region", "two-letter"],
  [{ provider: "bing", engine: "google" }, "engine", "Only serpapi"],
  [{ providers: [] }, "providers", "at least one"],
  [["tvly-0123456789abcdef0123456789"], "0", "Unknown search provider. Use one of: searxng,"],
  [7, "", "Expected a provider's name"],
])("%j is refused with one clear message", (option, path, message) => {
  const { issues } = searchOption.safeParse(option).error;
  expect(issues.map((issue) => [issue.path.join("."), issue.message])).toEqual([
    [path, expect.stringContaining(message)],
  ]);
});
