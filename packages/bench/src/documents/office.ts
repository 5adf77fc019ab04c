import { readFileSync } from "node:fs";
import { dataPath } from "../data.ts";
import { webtools } from "./readers.ts";

interface Expectation {
  file: string;
  phrases: string[];
  absent: string[];
}

export async function benchOffice(): Promise<void> {
  const load = (name: string): Buffer => readFileSync(dataPath("documents", "office", name));
  const expectations: Expectation[] = JSON.parse(load("expected.json").toString());
  const read = webtools();
  let passed = 0;
  for (const { file, phrases, absent } of expectations) {
    const text = (await read(load(file)).catch(String)).replace(/<br>|\s+/g, " ");
    const faults = [
      ...phrases.filter((phrase) => !text.includes(phrase)),
      ...absent.filter((phrase) => text.includes(phrase)),
    ];
    if (faults.length === 0) passed++;
    else console.log(`${file} is wrong in: ${faults.join("; ")}`);
  }
  console.log(`Office: ${passed} of ${expectations.length} files have every phrase that they should, and no other`);
}
