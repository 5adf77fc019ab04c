import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BlockScorer, loadScorer, type StoredScorer } from "../../../core/src/extract/selection/model.ts";
import { weights } from "../../../core/src/extract/selection/weights.generated.ts";
import { fingerprintOf, probeFeatures } from "../../../core/src/extract/testing/fingerprint.ts";
import { TOOLS_FOLDER } from "./lightgbm.ts";
import { type Trained, train } from "./train.ts";

const WEIGHTS_FILE = join(import.meta.dirname, "../../../core/src/extract/selection/weights.generated.ts");

/** Held-out models are kept beside the training tools, under the name of the shipped weights that they go with. */
function heldOutFile(shipped: string): string {
  return join(TOOLS_FOLDER, `held-out-${createHash("sha256").update(shipped).digest("hex").slice(0, 12)}.json`);
}

function saveHeldOut(shipped: string, { heldOut }: Trained): void {
  mkdirSync(TOOLS_FOLDER, { recursive: true });
  writeFileSync(heldOutFile(shipped), JSON.stringify(heldOut));
}

/** Trains on all corpora and replaces core's weights. */
export async function retrain(): Promise<void> {
  const trained = await train(console.error);
  const json = JSON.stringify(trained.model);
  const lines = [
    "// Written by `./run bench extraction train`. The weights are a string, because JSON loads faster than code.",
    `export const featureFingerprint: string = "${fingerprintOf(probeFeatures())}";`,
    `export const weights: string = '${json}';`,
  ];
  writeFileSync(WEIGHTS_FILE, `${lines.join("\n")}\n`);
  saveHeldOut(json, trained);
  console.log(`Wrote ${Math.round(json.length / 1000)} KB of weights.`);
}

/** For each fold, a model that has seen none of its sites. Trains them on the first run. */
export async function heldOutModels(): Promise<BlockScorer[]> {
  if (!existsSync(heldOutFile(weights))) saveHeldOut(weights, await train(console.error));
  return (JSON.parse(readFileSync(heldOutFile(weights), "utf8")) as StoredScorer[]).map(loadScorer);
}
