import { measureRenders } from "../browser/renders.ts";
import { largeInputs } from "./large-inputs.ts";
import { startUp } from "./start-up.ts";
import { throughput } from "./throughput.ts";

async function renders(): Promise<void> {
  const samples = await measureRenders();
  console.log("\nProcesses and memory over 500 renders");
  console.table(samples);
}

const PARTS: Record<string, () => unknown> = { "start-up": startUp, large: largeInputs, renders, throughput };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of chosen) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Use any of: ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
