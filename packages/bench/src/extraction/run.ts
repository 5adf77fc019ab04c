import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readPage, writeDocument } from "../../../core/src/extract/pipeline.ts";
import type { BlockScorer } from "../../../core/src/extract/selection/model.ts";
import { mean, round } from "../figures.ts";
import { chart } from "./chart.ts";
import { compareWithChromium } from "./chromium.ts";
import { CORPORA, type CorpusName, type CorpusPage, readCorpus } from "./corpus.ts";
import { foldOf } from "./folds.ts";
import { countHoles, type Holes } from "./holes.ts";
import { checkManuals } from "./manuals.ts";
import { type Counts, metrics } from "./metrics.ts";
import { heldOutModels, retrain } from "./models.ts";
import { type Extractor, peers } from "./peers.ts";
import { markdownToText } from "./plain-text.ts";
import { measureSpeed, type Speed } from "./speed.ts";

const USAGE = `Usage: ./run bench extraction [speed|manuals|chromium|train] [--sample 0.25] [--no-peers] [--json file] [--chart file.svg]
  (nothing)  accuracy and cost beside the peers, then the manuals
  speed      only the cost
  manuals    only the check that Debian's manuals lose no code block or table
  chromium   plain and rendered readings of the same pages; --before <an older core/dist/index.js> adds that build
  train      retrain the model and rewrite core's weights`;
/** Each tool gets this many pages in a row, so that it pays for collecting its own garbage and not another's. */
const BATCH_PAGES = 100;

interface ScoredOutput extends Counts {
  corpus: CorpusName;
  type: string;
  chars: number;
}

interface Tally {
  cpuMs: number;
  errors: number;
  pages: ScoredOutput[];
}

const newTally = (): Tally => ({ cpuMs: 0, errors: 0, pages: [] });

/** Runs a tool on a batch. A throw counts as empty output. */
async function timed(tally: Tally, batch: CorpusPage[], tool: Extractor): Promise<string[]> {
  const outputs: string[] = [];
  const { error, warn } = console;
  // Defuddle prints its complaints about pages.
  Object.assign(console, { error() {}, warn() {} });
  const start = process.cpuUsage();
  for (const { html, url } of batch) {
    try {
      outputs.push(await tool(html, url));
    } catch {
      outputs.push("");
      tally.errors++;
    }
  }
  const { user, system } = process.cpuUsage(start);
  tally.cpuMs += (user + system) / 1000;
  Object.assign(console, { error, warn });
  await new Promise(setImmediate);
  return outputs;
}

function score(tally: Tally, page: CorpusPage, markdown: string): void {
  const { corpus, type } = page;
  tally.pages.push({ corpus, type, chars: markdown.length, ...metrics[corpus].count(markdownToText(markdown), page) });
}

async function* batches(sample: number): AsyncGenerator<CorpusPage[]> {
  let batch: CorpusPage[] = [];
  for await (const page of readCorpus(sample)) {
    if (batch.push(page) < BATCH_PAGES) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

async function reportSpeed(sample: number): Promise<Speed> {
  const speed = await measureSpeed(sample);
  const [parsing, extraction] = [speed.parsingMs, speed.extractionMs].map((ms) => round(ms, 2));
  const times = round(speed.extractionMs / speed.parsingMs, 2);
  console.log(
    `Warm, a page takes ${extraction} ms of CPU: ${times} times htmlparser2's parseDocument (${parsing} ms).`,
  );
  return speed;
}

async function compare(sample: number, others: Record<string, Extractor>, chartFile?: string): Promise<object> {
  const { parsingMs, extractionMs } = await reportSpeed(sample);
  const ours = newTally();
  const models = await heldOutModels();
  const rivals = Object.entries(others).map(([name, tool]) => ({ name, tool, tally: newTally() }));
  const holes: Holes = {};
  for await (const batch of batches(sample)) {
    // The shipped model has seen these pages, so only held-out models are scored.
    for (const page of batch) {
      const reading = readPage(page.html, { url: page.url }, () => models[foldOf(page)] as BlockScorer);
      score(ours, page, writeDocument(reading, {}).markdown);
      countHoles(holes, page, reading);
    }
    for (const { tool, tally } of rivals) {
      const outputs = await timed(tally, batch, tool);
      for (const [i, page] of batch.entries()) score(tally, page, outputs[i] ?? "");
    }
  }

  ours.cpuMs = extractionMs * ours.pages.length;

  const f1Where = ({ pages }: Tally, corpus: CorpusName, type?: string): number =>
    round(metrics[corpus].f1(pages.filter((page) => page.corpus === corpus && (!type || page.type === type))), 3);
  const types = [...new Set(ours.pages.filter(({ corpus }) => corpus === "wcxb").map(({ type }) => type))].sort();
  const tools = [{ name: "webtools", tally: ours }, ...rivals].map(({ name, tally }) => ({
    name,
    f1: Object.fromEntries(CORPORA.map((corpus) => [corpus, f1Where(tally, corpus)])),
    wcxbF1ByType: Object.fromEntries(types.map((type) => [type, f1Where(tally, "wcxb", type)])),
    cpuMsPerPage: round(tally.cpuMs / tally.pages.length, 2),
    timesParsing: round(tally.cpuMs / tally.pages.length / parsingMs, 2),
    meanChars: round(mean(tally.pages.map(({ chars }) => chars))),
    errors: tally.errors,
  }));
  const parsingCpuMsPerPage = round(parsingMs, 2);
  console.log(`${ours.pages.length} pages`);
  console.table(Object.fromEntries(tools.map(({ name, f1, wcxbF1ByType: _, ...cost }) => [name, { ...f1, ...cost }])));
  console.table(Object.fromEntries(tools.map(({ name, wcxbF1ByType }) => [name, wcxbF1ByType])));
  console.table(
    Object.entries(holes).map(([kind, { wanted, dropped }]) => ({
      kind,
      wanted,
      "dropped %": round((100 * dropped) / wanted, 1),
    })),
  );
  const points = tools.map(({ name, cpuMsPerPage, f1 }) => ({
    name,
    cpuMs: cpuMsPerPage,
    f1: mean(Object.values(f1)),
  }));
  if (chartFile) writeFileSync(chartFile, chart(points));
  return { pages: ours.pages.length, parsingCpuMsPerPage, tools, holes };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: "string", default: "1" },
    "no-peers": { type: "boolean" },
    json: { type: "string" },
    chart: { type: "string" },
    before: { type: "string" },
    help: { type: "boolean" },
  },
});
const [command] = positionals;
const sample = Number(values.sample);
if (values.help || !(sample > 0) || (command && !["speed", "manuals", "chromium", "train"].includes(command))) {
  console.error(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else if (command === "train") await retrain();
else if (command === "chromium") await compareWithChromium(sample, values.before);
else if (command === "speed") await reportSpeed(sample);
else {
  const figures = command === "manuals" ? {} : await compare(sample, values["no-peers"] ? {} : peers, values.chart);
  const manuals = checkManuals(sample, (file, text) => console.log(`Lost from ${file}: ${text.slice(0, 60)}`));
  console.table(manuals.map((manual) => ({ ...manual, textKept: round(manual.textKept, 4) })));
  if (values.json) writeFileSync(values.json, `${JSON.stringify({ ...figures, manuals }, null, 2)}\n`);
}
