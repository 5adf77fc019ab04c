// Another process that shares the cache: node read-through-redis.ts <redis url> <page url>
import KeyvRedis from "@keyv/redis";
import { createWebTools } from "@webtools/core";
import Keyv from "keyv";

const [redisUrl, url] = process.argv.slice(2);
const cache = new Keyv(new KeyvRedis(redisUrl));
const web = createWebTools({
  cache,
  browser: false,
  network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
});
process.stdout.write((await web.read(url)).markdown);
await Promise.all([web.close(), cache.disconnect()]);
