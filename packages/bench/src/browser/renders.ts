import { readdirSync, readFileSync } from "node:fs";
import { createWebTools } from "@webtools/core";
import { ARTICLE, startSite } from "./site.ts";

export interface RenderSample {
  renders: number;
  /** This process's descendants. */
  processes: number;
  /** Their proportional set size, which counts shared pages once. */
  browserMb: number;
  /** This process's heap, after a collection if `--expose-gc` allows one. */
  heapMb: number;
}

/** Renders a script-built page over and over, and samples processes and memory along the way. Linux only. */
export async function measureRenders({ total = 500, samples = 5, atOnce = 2 } = {}): Promise<RenderSample[]> {
  const site = await startSite();
  const network = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false as const };
  await using web = createWebTools({ network, cache: false });
  const results: RenderSample[] = [];
  let started = 0;
  try {
    for (let sample = 1; sample <= samples; sample++) {
      const until = Math.round((total * sample) / samples);
      const work = async (): Promise<void> => {
        while (started < until) {
          const page = await web.read(`${site.origin}/app.html?${started++}`);
          if (!ARTICLE.every((line) => page.markdown.includes(line))) throw new Error("A render lost content.");
        }
      };
      await Promise.all(Array.from({ length: atOnce }, work));
      // Closed pages take a moment to end their processes.
      await new Promise((resolve) => setTimeout(resolve, 1500));
      globalThis.gc?.();
      const pids = descendantsOf(process.pid);
      const browserKb = pids.reduce(
        (sum, pid) => sum + Number(/^Pss:\s+(\d+)/m.exec(procFile(pid, "smaps_rollup"))?.[1] ?? 0),
        0,
      );
      const heapMb = Math.round(process.memoryUsage().heapUsed / 2 ** 20);
      results.push({ renders: until, processes: pids.length, browserMb: Math.round(browserKb / 1024), heapMb });
    }
    return results;
  } finally {
    site.close();
  }
}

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
