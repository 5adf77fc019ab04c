import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(process.env.WEBTOOLS_BENCH_DATA ?? join(import.meta.dirname, "../../../../shared"));

/** A path in the folder of public data sets, which are read in place because their licences keep them out of the project. */
export function dataPath(...parts: string[]): string {
  const path = join(root, ...parts);
  if (existsSync(path)) return path;
  throw new Error(`${path} is missing. Set WEBTOOLS_BENCH_DATA to the folder of data sets (see docs/benchmarks.md).`);
}
