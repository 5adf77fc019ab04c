import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { expect, test } from "vitest";
import { crawlAll, html, pathsOf } from "../../core/src/site/testing/sites.ts";
import { startRedis } from "../../core/src/testing/redis.ts";
import { serve } from "../../core/src/testing/server.ts";
import { bullmqFrontier } from "./index.ts";

// The commands that restore a crawl of nine pages, as the first release of this format left it after two.
const STORED = readFileSync(new URL("testing/fixtures/state-v1.jsonl", import.meta.url), "utf8");

test("a crawl that was stored in version 1 goes on where it stopped", async () => {
  await using server = await startRedis();
  const redis = new Redis(server.url);
  for (const line of STORED.trim().split("\n")) await redis.call(...JSON.parse(line));
  redis.disconnect();
  // The stored ids are digests of addresses, so the site keeps its name behind a proxy.
  const proxy = await serve(({ url }, response) => {
    const path = new URL(url).pathname;
    if (!/^\/\d*$/.test(path)) return response.writeHead(404).end();
    const children = [1, 2, 3].map((i) => Number(path.slice(1)) * 3 + i).filter((child) => child < 9);
    response.end(html(`Page ${path}`, ...children.map((child) => `/${child}`)));
  });
  const network = { proxy: proxy.origin, allowHosts: ["site.test"], resolve: async () => ["127.0.0.1"] };

  const frontier = bullmqFrontier({ name: "stored", connection: server.url });
  const items = await crawlAll("http://site.test/", { frontier }, { network });
  expect(pathsOf(items)).toEqual(["/2", "/3", "/4", "/5", "/6", "/7", "/8"]);
  expect(items.filter(({ error }) => error)).toEqual([]);
});
