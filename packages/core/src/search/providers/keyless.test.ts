import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { failureOf, withProvider } from "../testing/engines.ts";

beforeEach(() => {
  vi.stubEnv("EXA_API_KEY", "");
  onTestFinished(() => vi.unstubAllEnvs());
});

const result = (text, rest = {}) => ({ jsonrpc: "2.0", id: 1, result: { content: [{ type: "text", text }], ...rest } });
const asStream = (...messages) => [
  messages.map((message) => `event: message\r\ndata: ${JSON.stringify(message)}\r\n\r\n`).join(""),
  200,
  { "content-type": "text/event-stream" },
];

test("exa without a key asks its MCP server, and reads the text that it streams", async () => {
  const text = [
    "Title: Spring tides\nURL: https://tides.example/spring\nPublished: 2026-01-05T00:00:00.000Z\nAuthor: N/A",
    "Highlights:\nTwice a month.\n\n---\n\nURL: https://quoted.example/\n\n---\n",
    "Title: N/A\nURL: https://moon.example/\nPublished: N/A\nAuthor: N/A\nText: Full and new.",
  ].join("\n");
  const progress = { jsonrpc: "2.0", method: "notifications/progress" };
  const { web, calls } = await withProvider({ provider: "exa" }, ...asStream(progress, result(text)));
  expect(await web.search("tide", { limit: 3, recency: "week" })).toEqual({
    provider: "exa",
    results: [
      {
        title: "Spring tides",
        url: "https://tides.example/spring",
        snippet: "Twice a month. --- URL: https://quoted.example/",
        date: "2026-01-05",
      },
      { title: "moon.example", url: "https://moon.example/", snippet: "Full and new." },
    ],
    notes: ["exa may ignore recency."],
  });
  expect(calls).toMatchObject([
    {
      path: "/mcp",
      headers: { accept: "application/json, text/event-stream" },
      parameters: {
        method: "tools/call",
        params: { name: "web_search_exa", arguments: { query: "tide", objective: "tide", numResults: 3 } },
      },
    },
  ]);
});

test("exa's cap, sent as an ordinary result with a mark, rests it", async () => {
  const capped = result("Create your own key.", { _meta: { "ai.exa/rateLimited": true } });
  const { web, calls } = await withProvider({ provider: "exa" }, ...asStream(capped));
  for (const query of ["tide", "moon"]) {
    expect(await failureOf(web.search(query))).toMatchObject({
      retryable: true,
      message: expect.stringContaining("rate-limited"),
    });
  }
  expect(calls).toHaveLength(1);
});

test("parallel's results are JSON within the tool's text", async () => {
  const results = [{ url: "https://tides.example/", title: "Tides", publish_date: null, excerpts: ["One.", "Two."] }];
  const { web, calls } = await withProvider({ provider: "parallel" }, result(JSON.stringify({ results })));
  expect((await web.search("tide", { site: "tides.example" })).results).toEqual([
    { title: "Tides", url: "https://tides.example/", snippet: "One. … Two." },
  ]);
  expect(calls[0].parameters.params).toMatchObject({
    name: "web_search",
    arguments: { objective: "tide site:tides.example", search_queries: ["tide site:tides.example"] },
  });
});

describe.each([
  ["exa", "No search results found. Please try a different query."],
  ["parallel", '{"results":[]}'],
])("%s", (provider, empty) => {
  test("says when nothing matched", async () => {
    const { web } = await withProvider({ provider }, result(empty));
    expect(await web.search("tide")).toEqual({ provider, results: [] });
  });

  test.each([
    [200, result("You've hit the free rate limit.", { isError: true }), "rate-limited"],
    [429, { jsonrpc: "2.0", error: { code: -32000, message: "Slow down" } }, "rate-limited"],
    [200, result("Search error", { isError: true }), "unavailable"],
    [200, { jsonrpc: "2.0", id: 1, error: { code: -32602, message: "Unknown tool" } }, "unavailable"],
    [200, result("Something new"), "unrecognised reply"],
    [200, "<html>Sign in to the Wi-Fi</html>", "unrecognised reply"],
  ])("reads %i %j as: %s", async (status, body, reason) => {
    const { web } = await withProvider({ provider }, body, status);
    expect((await failureOf(web.search("tide"))).message).toContain(`- ${provider}: ${reason}`);
  });
});
