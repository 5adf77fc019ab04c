import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { quantile, round } from "./measure.ts";

const RUNS = 15;
const CLI = join(import.meta.dirname, "../../../cli/dist/bin.js");
const PAGES = ["library/bisect.html", "library/json.html", "library/datetime.html"];

/** The whole life of `webtools fetch`, beside a script that only fetches. Their runs alternate. */
export async function startUp(): Promise<void> {
  const pageAt = (path: string): Buffer => readFileSync(join("/usr/share/doc/python3/html", path));
  const server = createServer((request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(pageAt(request.url ?? "")),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const rows: Record<string, object> = {};
  for (const path of PAGES) {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`;
    const [bare, ours]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      bare.push(await timeNode("--input-type=module", "-e", `console.log(await (await fetch("${url}")).text())`));
      ours.push(await timeNode(CLI, "fetch", url, "--allow-private"));
    }
    const [bareMs, oursMs] = [quantile(bare, 0.5), quantile(ours, 0.5)];
    rows[path] = {
      KB: round(pageAt(path).length / 1000),
      "fetch alone ms": round(bareMs),
      "webtools fetch ms": round(oursMs),
      ratio: round(oursMs / bareMs, 2),
    };
  }
  server.close();
  console.log(`\nA new process for each read, median of ${RUNS}`);
  console.table(rows);
}

async function timeNode(...args: string[]): Promise<number> {
  const start = performance.now();
  await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 24, env: { PATH: process.env.PATH } });
  return performance.now() - start;
}
