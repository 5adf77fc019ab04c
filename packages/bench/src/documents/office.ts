import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { dataPath } from "../data.ts";
import { type ReadFile, webtools } from "./readers.ts";

interface ExpectedPhrases {
  file: string;
  phrases: string[];
  absent: string[];
}

interface OfficeScore {
  name: string;
  faithful: boolean;
  missingNumbers: string[];
  missingWords: string[];
}

/** `before` is the entry of an older build, which is then measured too. */
export async function benchOffice(before?: string): Promise<void> {
  await checkPhrases();
  await checkFidelity("webtools", webtools());
  if (before) await checkFidelity("before", webtools((await import(pathToFileURL(before).href)).createWebTools));
}

/** A file is faithful if it lacks no number, and at most 1% of the words, that LibreOffice shows of it. */
async function checkFidelity(label: string, read: ReadFile): Promise<void> {
  const { scoreFolder } = await import(pathToFileURL(dataPath("documents", "fidelity", "score.mjs")).href);
  const start = process.cpuUsage();
  const readFile = (path: string): Promise<string> => read(readFileSync(path)).catch(() => "");
  const { files }: { files: OfficeScore[] } = await scoreFolder(dataPath("documents", "fidelity", "dev"), readFile);
  const { user, system } = process.cpuUsage(start);
  const unfaithful = files.filter(({ faithful }) => !faithful);
  for (const { name, missingNumbers, missingWords } of unfaithful) {
    console.log(`${name} lacks: ${[...missingNumbers.slice(0, 10), ...missingWords.slice(0, 10)].join("; ")}`);
  }
  const seconds = ((user + system) / 1e6).toFixed(1);
  console.log(
    `${label}: ${files.length - unfaithful.length} of ${files.length} files are faithful to LibreOffice, in ${seconds} CPU s`,
  );
}

async function checkPhrases(): Promise<void> {
  const load = (name: string): Buffer => readFileSync(dataPath("documents", "office", name));
  const expectations: ExpectedPhrases[] = JSON.parse(load("expected.json").toString());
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
