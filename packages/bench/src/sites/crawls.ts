import { fork } from "node:child_process";
import { once } from "node:events";
import type { RequestListener } from "node:http";
import { startRedis } from "../../../core/src/testing/redis.ts";
import { round, sum } from "../figures.ts";
import { listen } from "../loopback.ts";
import type { CrawlFigures } from "./crawler.ts";
import { serveManual } from "./manuals.ts";

/** Starts a crawler, and gives the function that lets it begin. */
async function prepare(...args: string[]): Promise<() => Promise<CrawlFigures>> {
  const child = fork(new URL("crawler.ts", import.meta.url), args);
  child.once("exit", (code) => code === 0 || child.emit("error", new Error(`A crawler ended with code ${code}.`)));
  await once(child, "message");
  return async () => {
    child.send("go");
    return (await once(child, "message"))[0];
  };
}

/** A tree of pages, each with a few paragraphs and links to ten more. */
function generatedSite(size: number, delayMs = 0): RequestListener {
  const prose = "The tide turns twice a day, and the harbour master posts its times by the gate. ".repeat(4);
  return ({ url = "" }, response) => {
    if (!/^\/page\/\d+$/.test(url)) return void response.writeHead(404).end();
    const n = Number(url.slice("/page/".length));
    const children = Array.from({ length: 10 }, (_, i) => n * 10 + i + 1).filter((child) => child < size);
    const links = children.map((child) => `<li><a href="/page/${child}">Page ${child}</a>`).join("");
    const html = `<!doctype html><title>Page ${n}</title><main><h1>Page ${n}</h1><p>${prose}<p>${prose}<ul>${links}</ul></main>`;
    if (delayMs > 0) setTimeout(() => response.end(html), delayMs);
    else response.end(html);
  };
}

export async function crawlManual(): Promise<void> {
  using server = await listen(serveManual("postgres"));
  for (const kind of ["webtools", "crawlee"]) {
    const { pages, cpuSeconds, peakMb } = await (await prepare(kind, `${server.origin}/index.html`))();
    console.log(
      `PostgreSQL's manual, ${kind}: ${pages} pages, ${round(pages / cpuSeconds)} a CPU second, ${round(peakMb)} MB`,
    );
  }
}

export async function measureMemory(): Promise<void> {
  using server = await listen(generatedSite(100_000));
  const { pages, peakMb, heapMb } = await (await prepare("webtools", `${server.origin}/page/0`))();
  const heaps = Object.entries(heapMb).map(([count, mb]) => `${round(mb)} MB after ${count}`);
  console.log(`${pages} generated pages: heap ${heaps.join(", ")}; peak ${round(peakMb)} MB`);
}

export async function measureWorkers(): Promise<void> {
  using server = await listen(generatedSite(600, 100));
  await using redis = await startRedis();
  for (const count of [1, 3]) {
    const worker = (): ReturnType<typeof prepare> =>
      prepare("webtools", `${server.origin}/page/0`, redis.url, `by-${count}`);
    const workers = await Promise.all(Array.from({ length: count }, worker));
    const started = performance.now();
    const shares = await Promise.all(workers.map((begin) => begin()));
    const seconds = (performance.now() - started) / 1000;
    console.log(
      `100 ms a page, ${count} on BullMQ: ${sum(shares.map(({ pages }) => pages))} pages in ${round(seconds, 1)} s`,
    );
  }
}
