import { setTimeout as delay } from "node:timers/promises";
import { createWebTools } from "@webtools/core";
import { median, round } from "../figures.ts";
import { listen, NO_NAME_RESOLVES } from "../loopback.ts";

export const PAGE_DELAY_MS = 300;
const PAGES = 5;
const RUNS = 7;
const QUERY = "how deep is the harbour at low tide";

function article(path: string): string {
  const paragraphs = Array.from(
    { length: 150 },
    (_, at) => `<p>Entry ${at} of ${path} records the cargo, crew and weather of one more ordinary day at sea.</p>`,
  );
  return `<title>Log ${path}</title><article>${paragraphs.join("")}<p>At low tide the harbour is nine metres deep.</p></article>`;
}

/** Median times of a search that reads one page, of one that reads five, and of five `web_fetch` calls in turn. */
export async function timeReading(): Promise<{ oneMs: number; fiveMs: number; inTurnMs: number }> {
  using site = await listen(async (request, response) => {
    await delay(PAGE_DELAY_MS);
    response.writeHead(200, { "content-type": "text/html" }).end(article(request.url ?? ""));
  });
  let serial = 0;
  // Every page is new, so that no cache helps.
  const newUrls = (count: number): string[] => Array.from({ length: count }, () => `${site.origin}/${serial++}`);
  await using web = createWebTools({
    search: (_query, { limit }) => newUrls(limit).map((url) => ({ url })),
    network: NO_NAME_RESOLVES,
    browser: false,
    cache: false,
  });

  async function timeCall(name: string, input: object): Promise<number> {
    const started = performance.now();
    const { text } = await web.call(name, { query: QUERY, ...input });
    if (!text.includes("nine metres") || text.includes("not read")) throw new Error(`A page was not read:\n${text}`);
    return performance.now() - started;
  }

  const times = { one: [] as number[], five: [] as number[], inTurn: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    times.one.push(await timeCall("web_search", { read: true, limit: 1 }));
    times.five.push(await timeCall("web_search", { read: true, limit: PAGES }));
    let totalMs = 0;
    for (const url of newUrls(PAGES)) totalMs += await timeCall("web_fetch", { url });
    times.inTurn.push(totalMs);
  }
  return { oneMs: round(median(times.one)), fiveMs: round(median(times.five)), inTurnMs: round(median(times.inTurn)) };
}
