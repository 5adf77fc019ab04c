import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { mean, round } from "../figures.ts";
import { listen } from "../loopback.ts";
import type { IndexerFigures } from "./indexer.ts";
import { serveManual } from "./manuals.ts";
import { askAll, readQuestions } from "./questions.ts";

const INDEXER = fileURLToPath(new URL("indexer.ts", import.meta.url));
const ROUNDS = 3;

export function scratchFolder(): Disposable & { path: string } {
  const path = mkdtempSync(join(tmpdir(), "webtools-bench-"));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true }) };
}

/** Without a file, it only crawls. */
export async function runIndexer(...args: [url: string, file?: string]): Promise<IndexerFigures> {
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, INDEXER, ...(args as string[])]);
  return JSON.parse(stdout);
}

/** PostgreSQL's manual with ETags, once under each of `/0/`, `/1/` and so on. */
function copiesOfManual(count: number): RequestListener {
  const manual = serveManual("postgres");
  const links = Array.from({ length: count }, (_, n) => `<li><a href="/${n}/index.html">Version ${n}</a>`);
  return (request, response) => {
    if (request.url === "/") return void response.end(`<title>Manuals</title><ul>${links.join("")}</ul>`);
    if (request.headers["if-none-match"]) return void response.writeHead(304).end();
    request.url = request.url?.replace(/^\/\d+/, "");
    manual(request, response.setHeader("etag", '"1"'));
  };
}

const megabytesOf = (file: string): number => round(statSync(file).size / 1e6);

export async function measureIndexing(): Promise<void> {
  using server = await listen(copiesOfManual(1));
  using folder = scratchFolder();
  const rounds: IndexerFigures[][] = [];
  for (let n = 0; n < ROUNDS; n++) {
    const [url, file] = [server.origin, join(folder.path, `${n}.db`)];
    rounds.push([await runIndexer(url), await runIndexer(url, file), await runIndexer(url, file)]);
  }
  const least = (step: number): number => Math.min(...rounds.map((figures) => figures[step]?.cpuMs ?? 0));
  console.log(`PostgreSQL's manual, ${rounds[0]?.[0]?.pages} pages, the least CPU time of ${ROUNDS} rounds:`);
  for (const [step, name] of ["crawl", "index", "refresh"].entries())
    console.log(`  ${name}: ${round(least(step))} ms, ${round(least(step) / least(0), 2)} of the crawl`);
}

export async function measureGrowth(): Promise<void> {
  using folder = scratchFolder();
  const questions = readQuestions("tuning").filter(({ site }) => site === "postgres");
  for (const count of [1, 10]) {
    using server = await listen(copiesOfManual(count));
    const index = join(folder.path, `${count}.db`);
    const { pages, peakMb } = await runIndexer(server.origin, index);
    const set = { questions, serve: async () => ({ start: server.origin, [Symbol.dispose]() {} }) };
    const run = { withAlternatives: true, prepare: async () => ({ index }) };
    // The first round warms the process up.
    await askAll(set, run);
    const answerMs = mean((await askAll(set, run)).map(({ cpuMs }) => cpuMs));
    console.log(
      `${pages} pages: a file of ${megabytesOf(index)} MB, ${round(peakMb)} MB at the peak, ${round(answerMs)} ms of CPU an answer`,
    );
  }
}
