import { execFileSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { StoredForest } from "../../../core/src/extract/selection/forest.ts";

export const TOOLS_FOLDER = join(import.meta.dirname, "../../../../.tools/training");
const REQUIREMENTS = ["lightgbm==4.7.0", "numpy==2.4.6"];

export interface TrainingRow {
  features: Float32Array;
  label: number;
  weight: number;
  fold: number;
}

/** A Python with LightGBM, set up on first use. */
function python(): string {
  const executable = join(TOOLS_FOLDER, "bin/python");
  const ready = join(TOOLS_FOLDER, REQUIREMENTS.join("+"));
  if (existsSync(ready)) return executable;
  execFileSync("python3", ["-m", "venv", TOOLS_FOLDER], { stdio: "inherit" });
  execFileSync(executable, ["-m", "pip", "install", "--quiet", ...REQUIREMENTS], { stdio: "inherit" });
  writeFileSync(ready, "");
  return executable;
}

/** Fits one forest for each entry of `leaveOut`, on the examples of all other folds. */
export function fitForests(
  examples: Iterable<TrainingRow>,
  leaveOut: number[][],
  parameters: Record<string, number>,
): StoredForest[] {
  const folder = mkdtempSync(join(tmpdir(), "webtools-training-"));
  try {
    const job = { examples: join(folder, "examples.f32"), columns: 0, leaveOut, parameters };
    const file = openSync(job.examples, "w");
    for (const { features, label, weight, fold } of examples) {
      const row = new Float32Array(features.length + 3);
      row.set(features);
      row.set([label, weight, fold], features.length);
      writeSync(file, row);
      job.columns = features.length;
    }
    closeSync(file);
    writeFileSync(join(folder, "job.json"), JSON.stringify(job));
    const output = execFileSync(python(), [join(import.meta.dirname, "fit.py"), join(folder, "job.json")], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
      stdio: ["ignore", "pipe", "inherit"],
    });
    return JSON.parse(output) as StoredForest[];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
