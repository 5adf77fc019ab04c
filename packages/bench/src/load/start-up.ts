import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { median, round } from "../figures.ts";
import { listen } from "../loopback.ts";

const RUNS = 15;
const CLI = join(import.meta.dirname, "../../../cli/dist/bin.js");
const PAGES = ["library/bisect.html", "library/json.html", "library/datetime.html"];

/** The whole life of `webtools fetch`, beside a script that only fetches. Their runs alternate. */
export async function startUp(): Promise<void> {
  const pageAt = (path: string): Buffer => readFileSync(join("/usr/share/doc/python3/html", path));
  using server = await listen(({ url = "" }, response) => {
    const [path = ""] = url.split("?");
    const type = path.endsWith(".css") ? "text/css" : "text/html";
    response.writeHead(200, { "content-type": type }).end(pageAt(path));
  });
  const rows: Record<string, object> = {};
  for (const path of PAGES) {
    const url = `${server.origin}/${path}`;
    const [bare, ours]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      bare.push(await timeNode("--input-type=module", "-e", `console.log(await (await fetch("${url}")).text())`));
      ours.push(await timeNode(CLI, "fetch", url, "--allow-private"));
    }
    const [bareMs, oursMs] = [median(bare), median(ours)];
    rows[path] = {
      KB: round(pageAt(path).length / 1000),
      "fetch alone ms": round(bareMs),
      "webtools fetch ms": round(oursMs),
      ratio: round(oursMs / bareMs, 2),
    };
  }
  console.log(`\nA new process for each read, median of ${RUNS}`);
  console.table(rows);
}

async function timeNode(...args: string[]): Promise<number> {
  const start = performance.now();
  await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 24, env: { PATH: process.env.PATH } });
  return performance.now() - start;
}
