import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createWebTools } from "@webtools/core";
import { ARTICLE, startSite } from "../browser/site.ts";
import { round, sum } from "../figures.ts";
import { LOOPBACK_ONLY } from "../loopback.ts";
import { heapMbAfterCollection } from "./heap.ts";

const RENDERS = 500;
const SAMPLE_EVERY = 100;

/** Renders a script-built page over and over, two at a time, and samples processes and memory. Linux only. */
export async function renders(): Promise<void> {
  using site = await startSite();
  await using web = createWebTools({ network: LOOPBACK_ONLY, cache: false });
  const rows: Record<number, object> = {};
  let started = 0;
  for (let until = SAMPLE_EVERY; until <= RENDERS; until += SAMPLE_EVERY) {
    const work = async (): Promise<void> => {
      while (started < until) {
        const page = await web.read(`${site.origin}/app.html?${started++}`);
        if (!ARTICLE.every((line) => page.markdown.includes(line))) throw new Error("A render lost content.");
      }
    };
    await Promise.all([work(), work()]);
    // Closed pages take a moment to end their processes.
    await sleep(1500);
    const pids = descendantsOf(process.pid);
    const browserMb = round(sum(pids.map(proportionalKb)) / 1024);
    rows[until] = { processes: pids.length, "browser MB": browserMb, "heap MB": round(await heapMbAfterCollection()) };
  }
  console.log(`\nProcesses and memory over ${RENDERS} renders`);
  console.table(rows);
}

/** The proportional set size counts shared pages once. */
const proportionalKb = (pid: number): number => Number(/^Pss:\s+(\d+)/m.exec(procFile(pid, "smaps_rollup"))?.[1] ?? 0);

function descendantsOf(root: number): number[] {
  const all = readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: Number(/^PPid:\s+(\d+)/m.exec(procFile(pid, "status"))?.[1]) }));
  const below = (pid: number): number[] =>
    all.flatMap((each) => (each.parent === pid ? [each.pid, ...below(each.pid)] : []));
  return below(root);
}

/** Empty for a process that has just ended. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}
