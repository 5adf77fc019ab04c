import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createWebTools, type SearchOption, type SearchResult, WebToolsError } from "@webtools/core";
import { listen, NO_NAME_RESOLVES } from "../loopback.ts";

interface Expected {
  query: string | null;
  outcome: "results" | "empty" | "blocked" | "needs-javascript";
  note?: string;
  results: { title: string; url: string }[];
}

export interface CaptureScore {
  capture: string;
  expected: string;
  got: string;
  /** Hits with the expected title and URL in the expected place. */
  hits: string;
  snippets: number;
  pass: boolean;
}

const SUFFIX = ".expected.json";
/** The words by which an error tells each outcome. */
const FAILURES = { "needs-javascript": "asks for JavaScript", "off-topic": ": off-topic", blocked: ": blocked" };

/** Serves each capture in a folder on loopback and reads it through `web.search`. */
export async function scoreCaptures(folder: string): Promise<CaptureScore[]> {
  const files = readdirSync(folder);
  const scores: CaptureScore[] = [];
  for (const name of files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length))) {
    const expected: Expected = JSON.parse(readFileSync(join(folder, name + SUFFIX), "utf8"));
    const isHtml = files.includes(`${name}.html.gz`);
    const bytes = readFileSync(join(folder, `${name}.${isHtml ? "html.gz" : "json"}`));
    scores.push(await scoreCapture(name, String(isHtml ? gunzipSync(bytes) : bytes), isHtml, expected));
  }
  return scores;
}

async function scoreCapture(name: string, body: string, isHtml: boolean, expected: Expected): Promise<CaptureScore> {
  // A capture whose source made all its URLs the same gets distinct ones, or its hits would merge into one.
  const [first, second] = expected.results;
  const sharedUrl = first && first.url === second?.url ? first.url : undefined;
  let serial = 0;
  const served = sharedUrl ? body.replaceAll(`href="${sharedUrl}"`, () => `href="${sharedUrl}/${serial++}"`) : body;
  const read = (query: string): ReturnType<typeof searchCapture> => searchCapture(name, served, isHtml, query);

  const isOffTopic = /relevance check/.test(expected.note ?? "");
  const query = expected.query ?? "unknown";
  const { outcome, results: found } = await read(query);
  // An off-topic page must be refused for its query, and still be read correctly for the one word that it answers.
  const results = isOffTopic ? (await read(query.split(" ")[0] ?? query)).results : found;
  const matches = expected.results.filter(
    ({ title, url }, at) => results[at]?.title === title && (sharedUrl !== undefined || results[at]?.url === url),
  ).length;
  const wanted = isOffTopic ? "off-topic" : expected.outcome;
  return {
    capture: name,
    expected: wanted,
    got: outcome,
    hits: `${matches}/${expected.results.length}`,
    snippets: results.filter(({ snippet }) => snippet).length,
    pass: outcome === wanted && matches === expected.results.length && matches === results.length,
  };
}

async function searchCapture(
  name: string,
  body: string,
  isHtml: boolean,
  query: string,
): Promise<{ outcome: string; results: SearchResult[] }> {
  using server = await listen((_request, response) => {
    const type = isHtml ? "text/html; charset=utf-8" : "application/json";
    // The policy keeps the browser from asking for the engine's own scripts and images.
    response.writeHead(200, {
      "content-type": type,
      "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
    });
    response.end(body);
  });
  const provider = name.split("-")[0]?.replace("ddg", "duckduckgo");
  const search = { provider, baseUrl: server.origin, apiKey: "benchmark-key" } as SearchOption;
  await using web = createWebTools({ search, network: NO_NAME_RESOLVES, limits: { timeoutMs: 60_000 } });
  try {
    const { results } = await web.search(query, { limit: 100 });
    return { outcome: results.length > 0 ? "results" : "empty", results };
  } catch (error) {
    if (!(error instanceof WebToolsError)) throw error;
    const known = Object.entries(FAILURES).find(([, words]) => error.message.includes(words));
    return { outcome: known?.[0] ?? error.message, results: [] };
  }
}
