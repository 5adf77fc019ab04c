import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { createWebTools } from "@webtools/core";
import { round } from "../figures.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";

const PAGES = 50;
const PARAGRAPH = "<p>The harbour opens at nine and the ferry leaves at ten.</p>";
const PAGE_BYTES = 19 * 1024 * 1024;

/** Peak memory when large pages arrive far faster than they can be converted. Each row has a process of its own. */
export function burst(): void {
  const measureApart = (scopes: number): object =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, import.meta.filename, `${PAGES}`, `${scopes}`], {
        encoding: "utf8",
      }),
    );
  console.log(`\n${PAGES} pages of 19 MB at once`);
  console.table({ "in one scope": measureApart(1), "each in its own scope": measureApart(PAGES) });
}

async function measure(pages: number, scopes: number): Promise<object> {
  const body = gzipSync(PARAGRAPH.repeat(PAGE_BYTES / PARAGRAPH.length));
  using server = await listen((_request, response) =>
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" }).end(body),
  );
  await using web = createWebTools({ browser: false, network: LOOPBACK_ONLY, limits: { timeoutMs: 900_000 } });
  const start = performance.now();
  const results = await Promise.all(
    Array.from({ length: pages }, (_, page) =>
      web.call("web_fetch", { url: `${server.origin}/${page}` }, { scope: `user-${page % scopes}` }),
    ),
  );
  return {
    read: results.filter(({ ok }) => ok).length,
    seconds: round((performance.now() - start) / 1000),
    "peak memory MB": round(process.resourceUsage().maxRSS / 1024),
  };
}

if (import.meta.main) console.log(JSON.stringify(await measure(Number(process.argv[2]), Number(process.argv[3]))));
