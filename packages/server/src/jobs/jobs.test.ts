import { once } from "node:events";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startRedis } from "../../../core/src/testing/redis.ts";
import { serve as serveSite } from "../../../core/src/testing/server.ts";
import { clientOf, page, start, startProcess, titlesOf } from "../testing/servers.ts";

let redis;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis[Symbol.asyncDispose]());

describe.each(["memory", "Redis"])("jobs in %s", (place) => {
  const startWith = (settings) =>
    start({ ...settings, token: crypto.randomUUID(), redis: place === "Redis" ? redis.url : undefined });

  test("results over 10 MB come in pages, which the SDK joins", async () => {
    const large = (request, response) =>
      response.writeHead(200, { "content-type": "text/plain" }).end(`${request.url} ${"é tide ".repeat(500_000)}`);
    const { sdk, send, origin } = await startWith({ routes: large });
    const urls = ["/a", "/b", "/c"].map((path) => origin + path);
    const { id, url } = await sdk.startBatchScrape(urls, { options: { formats: ["rawHtml"] } });
    const path = new URL(url).pathname;
    await expect.poll(async () => (await send("GET", `${path}?skip=3`)).status, { timeout: 60_000 }).toBe("completed");

    const first = await send("GET", path);
    expect([first.data.length, first.next]).toEqual([2, `${url}?skip=2`]);
    expect(await send("GET", `${path}?skip=2`)).not.toHaveProperty("next");
    const { data } = await sdk.getBatchScrapeStatus(id);
    expect(data.map(({ rawHtml }) => rawHtml.slice(0, 4)).sort()).toEqual(["/a é", "/b é", "/c é"]);
  });

  test("cancelling stops the requests, keeps the results and frees the job's place", async () => {
    const waiting = Promise.withResolvers();
    const routes = { "/": page("Home", "/silent"), "/silent": (_request, response) => waiting.resolve(response) };
    const { sdk, post, ended, origin } = await startWith({ routes, limits: { maxJobs: 1 } });
    const job = await sdk.startCrawl(origin);
    const hungUp = once(await waiting.promise, "close");
    await expect.poll(async () => (await sdk.getCrawlStatus(job.id)).completed).toBe(1);
    expect(await post("/v2/crawl", { url: origin })).toMatchObject({
      http: 429,
      error: expect.stringContaining("maxJobs"),
    });

    expect(await sdk.cancelCrawl(job.id)).toBe(true);
    await hungUp;
    expect(await ended(job)).toMatchObject({ status: "cancelled", completed: 1 });
    const next = await sdk.startCrawl(origin, { limit: 1 });
    await ended(next);
    expect(await sdk.cancelCrawl(next.id)).toBe(false);
  });

  test("kept results are bounded, and make room when they are deleted", async () => {
    const { sdk, send, post, ended, origin } = await startWith({ limits: { maxKeptBytes: 500 } });
    const job = await sdk.startCrawl(origin);
    const { status, completed } = await ended(job);
    expect([status, completed > 0 && completed < 5]).toEqual(["failed", true]);
    expect((await send("GET", `/v2/crawl/${job.id}`)).error).toContain("maxKeptBytes");
    expect(await post("/v2/crawl", { url: origin })).toMatchObject({
      http: 429,
      error: expect.stringContaining("purge"),
    });
    await send("DELETE", `/v2/crawl/${job.id}?purge=true`);
    expect((await post("/v2/crawl", { url: origin })).http).toBe(200);
  });

  test("kept jobs are bounded, and expire", async () => {
    const { sdk, send, post, origin } = await startWith({
      limits: { maxKeptJobs: 1, keepMs: 300 },
      routes: { "/": () => {} },
    });
    const { id } = await sdk.startBatchScrape([origin]);
    expect(await post("/v2/crawl", { url: origin })).toMatchObject({
      http: 429,
      error: expect.stringContaining("maxKeptJobs"),
    });
    await sdk.cancelBatchScrape(id);
    await expect.poll(async () => (await send("GET", `/v2/batch/scrape/${id}`)).http, { timeout: 30_000 }).toBe(404);
    expect((await post("/v2/crawl", { url: origin })).http).toBe(200);
  });
});

test("of two servers one is killed, and the other finishes and answers for its jobs", async () => {
  const names = Array.from({ length: 12 }, (_, n) => `Berth-${String.fromCharCode(97 + n)}`);
  const killed = Promise.withResolvers();
  const site = await serveSite((request, response) => {
    const name = request.url.slice(1);
    const send = (html) => response.writeHead(200, { "content-type": "text/html" }).end(html);
    if (name === "") send(page("Home", ...names.map((each) => `/${each}`)));
    else if (!names.includes(name)) response.writeHead(404).end();
    else if (name < "Berth-c") send(page(name));
    else killed.promise.then(() => send(page(name)));
  });
  await using own = await startRedis();
  const flags = ["--redis", own.url, "--token", "one,two", "--limits", '{"stalledMs": 1000}'];
  const doomed = await startProcess(site, ...flags);
  const first = clientOf(doomed.url, "one");
  const crawl = await first.sdk.startCrawl(site.origin, { scrapeOptions: { headers: { "x-key": "hush" } } });
  const batch = await first.sdk.startBatchScrape(names.map((name) => `${site.origin}/${name}`));
  await expect
    .poll(async () => (await first.sdk.getBatchScrapeStatus(batch.id)).completed, { timeout: 60_000 })
    .toBe(2);

  const survivor = await startProcess(site, ...flags);
  const second = clientOf(survivor.url, "one");
  expect(await second.sdk.getBatchScrapeStatus(batch.id)).toMatchObject({ status: "scraping", total: 12 });
  expect((await clientOf(survivor.url, "two").send("GET", `/v2/crawl/${crawl.id}`)).http).toBe(404);
  doomed.child.kill("SIGKILL");
  await doomed.exited;
  killed.resolve();

  expect(titlesOf(await second.ended(crawl))).toEqual([...names, "Home"]);
  expect(titlesOf(await second.ended(batch))).toEqual(names);

  const client = new Redis(own.url);
  onTestFinished(() => client.disconnect());
  await expect.poll(() => client.keys("*job-*"), { timeout: 30_000 }).toEqual([]);
  for (const key of await client.keys(`*${crawl.id}`))
    expect(JSON.stringify(await client.hgetall(key))).not.toContain("hush");
  client.disconnect();

  await own.kill();
  await expect.poll(async () => (await fetch(`${survivor.url}/health`)).status).toBe(503);
  expect(await second.send("GET", `/v2/crawl/${crawl.id}`)).toMatchObject({
    http: 503,
    error: expect.stringContaining("Redis"),
  });
  expect((await second.sdk.scrape(site.origin)).metadata.title).toBe("Home");
  await own.restart();
  await expect
    .poll(async () => (await second.send("GET", `/v2/crawl/${crawl.id}`)).completed, { timeout: 30_000 })
    .toBe(13);
});
