// `./run example crawl [url]`: three worker processes crawl one site, through a Redis that this starts for them.
import { fork } from "node:child_process";
import { once } from "node:events";
import { startHarbourSite } from "../site/index.ts";
import { startRedis } from "./redis.ts";

const [typedUrl] = process.argv.slice(2);
using redis = await startRedis();
const site = typedUrl ? undefined : await startHarbourSite();
const env = { ...process.env, ...(site && { WEBTOOLS_OPTIONS: JSON.stringify(site.options) }) };

const exits = await Promise.all(
  ["1", "2", "3"].map((name) => {
    const worker = fork(new URL("worker.ts", import.meta.url), [site?.origin ?? typedUrl ?? "", redis.url, name], {
      env,
    });
    return once(worker, "exit");
  }),
);
await site?.close();
process.exitCode = exits.every(([code]) => code === 0) ? 0 : 1;
