import { execFile } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import KeyvRedis from "@keyv/redis";
import Keyv from "keyv";
import { afterAll, beforeAll, expect, test } from "vitest";
import { NODE_FLAGS } from "../testing/node.ts";
import { startRedis } from "../testing/redis.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

let redis;
let cache;

beforeAll(async () => {
  redis = await startRedis();
  cache = new Keyv(new KeyvRedis(redis.url));
  await cache.get("connect");
});

afterAll(async () => {
  await cache.store.disconnect(true);
  await redis[Symbol.asyncDispose]();
});

const run = async (command, ...args) => (await promisify(execFile)(command, args)).stdout;
const readElsewhere = (url) =>
  run(
    process.execPath,
    ...NODE_FLAGS,
    fileURLToPath(new URL("../testing/read-through-redis.ts", import.meta.url)),
    redis.url,
    url,
  );
const keyCount = () => run("redis-cli", "-u", redis.url, "dbsize");

test("a page that one process fetched serves another", async () => {
  const site = await serve({ "/": "<p>Crème brûlée.</p>" });
  expect(await readElsewhere(site.origin)).toBe("Crème brûlée.");
  expect((await testTools({ cache }).read(site.origin)).markdown).toBe("Crème brûlée.");
  expect(site.requests).toHaveLength(1);
});

test.each([
  ["etag", "if-none-match", ['"v1"', '"v2"']],
  ["last-modified", "if-modified-since", ["Mon, 03 Feb 2020 10:00:00 GMT", "Tue, 04 Feb 2020 10:00:00 GMT"]],
])("another process revalidates by %s, and sees a change", async (header, condition, values) => {
  let edition = 0;
  const statuses = [];
  const site = await serve((request, response) => {
    const status = request.headers[condition] === values[edition] ? 304 : 200;
    statuses.push(status);
    response
      .writeHead(status, { [header]: values[edition], "cache-control": "no-cache" })
      .end(status === 200 ? `Edition ${edition}` : "");
  });
  const web = testTools({ cache });
  await web.read(site.origin);
  expect(await readElsewhere(site.origin)).toBe("Edition 0");
  edition = 1;
  expect((await web.read(site.origin)).markdown).toBe("Edition 1");
  expect(statuses).toEqual([200, 304, 200]);
});

test("no-store keeps a page out of Redis", async () => {
  const site = await serve(reply("Secret", { "cache-control": "no-store" }));
  const before = await keyCount();
  await testTools({ cache }).read(site.origin);
  expect(await keyCount()).toBe(before);
});

test("reads go on after Redis has stopped", async () => {
  const site = await serve({ "/": "<p>Still here.</p>" });
  const web = testTools({ cache });
  const lost = once(cache.store, "error");
  await redis.kill();
  await lost;
  expect((await web.read(site.origin)).markdown).toBe("Still here.");
});
