import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { crawlAll, html, pagesAsked, pathsOf } from "../../core/src/site/testing/sites.ts";
import { NODE_FLAGS } from "../../core/src/testing/node.ts";
import { startRedis } from "../../core/src/testing/redis.ts";
import { serve } from "../../core/src/testing/server.ts";
import { testTools } from "../../core/src/testing/toolkit.ts";
import { bullmqFrontier, removeCrawl } from "./index.ts";

let redis;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis[Symbol.asyncDispose]());

const frontier = (name) => bullmqFrontier({ name, connection: redis.url });

/** A tree of pages, each linking to three more. `gate` may hold a reply back. */
function serveTree(size, { robots = "", gate } = {}) {
  return serve(async ({ url }, response) => {
    if (url === "/robots.txt") return response.end(robots);
    if (!/^\/\d*$/.test(url)) return response.writeHead(404).end();
    await gate?.();
    const n = Number(url.slice(1));
    const children = [1, 2, 3].map((i) => n * 3 + i).filter((child) => child < size);
    response.end(html(`Page ${n}`, ...children.map((child) => `/${child}`)));
  });
}

test("three processes lose no page when one is killed and Redis restarts", async () => {
  const SIZE = 120;
  const lanesFull = Promise.withResolvers();
  const outageOver = Promise.withResolvers();
  let asked = 0;
  // From the 30th request on, replies wait until each of the three workers holds four pages.
  const gate = () => {
    if (++asked === 30 + 12) lanesFull.resolve();
    return asked > 30 && outageOver.promise;
  };
  const site = await serveTree(SIZE, { gate });
  const script = fileURLToPath(new URL("testing/worker.ts", import.meta.url));
  const lines = [];
  const workers = [1, 2, 3].map(() => {
    const child = spawn(process.execPath, [...NODE_FLAGS, script, site.origin, redis.url, "outage"], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    onTestFinished(() => child.kill());
    const output = createInterface(child.stdout).on("line", (line) => lines.push(line));
    return { child, ready: once(output, "line"), closed: once(child, "close") };
  });
  await Promise.all(workers.map(({ ready }) => ready));
  for (const { child } of workers) child.stdin.end();

  await lanesFull.promise;
  workers[0].child.kill("SIGKILL");
  await redis.restart();
  outageOver.resolve();
  const codes = await Promise.all(workers.map(async ({ closed }) => (await closed)[0]));
  expect(codes).toEqual([null, 0, 0]);
  const expected = Array.from({ length: SIZE }, (_, n) => `${site.origin}/${n || ""}`);
  expect(new Set(lines)).toEqual(new Set(["ready", ...expected]));
});

test("workers share the pages, the page limit and the pace", async () => {
  const site = await serveTree(100, { robots: "User-agent: *\nCrawl-delay: 0.05" });
  const started = performance.now();
  const shares = await Promise.all(
    [1, 2, 3].map(() => crawlAll(site.origin, { maxPages: 20, frontier: frontier("limit") })),
  );
  expect(new Set(pathsOf(shares.flat())).size).toBe(20);
  expect(pagesAsked(site)).toHaveLength(20);
  expect(performance.now() - started).toBeGreaterThanOrEqual(19 * 50);
});

test("a worker that leaves hands its pages back, and a finished crawl stays so until it is removed", async () => {
  const site = await serveTree(10);
  const items = [];
  for await (const item of testTools().crawl(site.origin, { frontier: frontier("leave") })) {
    if (items.length === 3) break;
    items.push(item);
  }
  items.push(...(await crawlAll(site.origin, { frontier: frontier("leave") })));
  expect(pathsOf(items)).toEqual(["/", ..."123456789".split("").map((n) => `/${n}`)]);
  expect(await crawlAll(site.origin, { frontier: frontier("leave") })).toEqual([]);
  await expect(crawlAll(`${site.origin}/1`, { frontier: frontier("leave") })).rejects.toThrow("began at other URLs");
  await removeCrawl({ name: "leave", connection: redis.url });
  expect(await crawlAll(site.origin, { frontier: frontier("leave") })).toHaveLength(10);
});

test("a Redis that forgets the crawl is an error, and not its end", async () => {
  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  const site = await serveTree(1, { gate: () => client.flushall() });
  await expect(crawlAll(site.origin, { frontier: frontier("lost") })).rejects.toThrow("has lost the crawl");
});

test("a Redis that is not there is a clear error", async () => {
  const { server, port, origin } = await serve({});
  await once(server.close(), "close");
  const absent = bullmqFrontier({ name: "absent", connection: { host: "127.0.0.1", port } });
  await expect(crawlAll(origin, { frontier: absent })).rejects.toThrow("Redis could not be reached");
});

test("a crawl with a page limit ends after a worker has left with a pager's page", async () => {
  const site = await serve(({ url }, response) => {
    const list = Number(/^\/list\/(\d+)/.exec(url)?.[1]);
    const articles = Array.from({ length: list === 1 ? 2 : 30 }, (_, n) => `/article-${list}-${n}`);
    response.end(list ? html(`List ${list}`, ...articles, `/list/${list + 1}`) : html(url));
  });
  const skipped = [];
  const options = () => ({ maxPages: 8, sitemaps: false, frontier: frontier("deploy") });
  const urls = [];
  for await (const { url } of testTools().crawl(`${site.origin}/list/1`, options())) {
    if (url.endsWith("/list/2")) break;
    urls.push(url);
  }
  const rest = await crawlAll(`${site.origin}/list/1`, {
    ...options(),
    onSkip: (_url, reason) => skipped.push(reason),
  });
  expect(new Set([...urls, ...rest.map(({ url }) => url)]).size).toBe(8);
  expect(skipped).toContain("limit");
});

test("ioredis's keyPrefix goes before every key", async () => {
  const site = await serveTree(4);
  const client = new Redis(redis.url, { db: 1 });
  onTestFinished(() => client.disconnect());
  const connection = { host: "127.0.0.1", port: Number(new URL(redis.url).port), db: 1, keyPrefix: "app:" };
  expect(await crawlAll(site.origin, { frontier: bullmqFrontier({ name: "prefixed", connection }) })).toHaveLength(4);
  expect(new Set((await client.keys("*")).map((key) => key.split(":", 2).join(":")))).toEqual(
    new Set(["app:webtools"]),
  );
});

test("a full Redis is a clear error, and the crawl goes on once it has room", async () => {
  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  let asked = 0;
  const site = await serveTree(6, { gate: () => ++asked === 2 && client.config("SET", "maxmemory", 1) });
  const urls = new Set();
  async function work() {
    const own = bullmqFrontier({ name: "full", connection: redis.url, stalledMs: 1000 });
    for await (const { url, error } of testTools().crawl(site.origin, { frontier: own })) urls.add(error ?? url);
  }
  await expect(work()).rejects.toThrow("Redis is full");
  await expect(work()).rejects.toThrow("Redis is full");
  await client.config("SET", "maxmemory", 0);
  await work();
  expect(urls.size).toBe(6);
});
