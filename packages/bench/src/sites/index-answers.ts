import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { chunk } from "@webtools/core";
import { openIndexFile } from "@webtools/core/adapter";
import MiniSearch from "minisearch";
import { mean, round } from "../figures.ts";
import { cpuMs, isHit } from "../passages/scoring.ts";
import { runIndexer, scratchFolder } from "./index-costs.ts";
import { askAll, type BenchQuestion, type QuestionSet, type Result, report } from "./questions.ts";

const MAX_CHARS = 4000;
const CHUNK_CHARS = 800;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function heapMb(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed / 1e6;
}

async function chunksIn(file: string): Promise<{ id: number; title: string; text: string }[]> {
  const index = await openIndexFile(file);
  const pages = index.sites().flatMap(({ id }) => index.list(id).flatMap(({ url }) => index.page(id, url) ?? []));
  index.close();
  const chunks = pages.flatMap((page) =>
    chunk(page, { maxChars: CHUNK_CHARS, pack: true }).map(({ headings, text }) => ({
      title: [page.title, ...headings].join(" "),
      text: text.replace(/\]\([^()\s]*\)/g, "]"),
    })),
  );
  return chunks.map((fields, id) => ({ id, ...fields }));
}

/** MiniSearch at its defaults over the chunks of the same pages. Its answer is the best of them, in as many characters. */
async function askPeer(file: string, questions: BenchQuestion[]) {
  const chunks = await chunksIn(file);
  const before = heapMb();
  const peer = new MiniSearch({ fields: ["title", "text"] });
  const buildMs = await cpuMs(() => peer.addAll(chunks));
  const indexMb = heapMb() - before;
  const results: Result[] = [];
  for (const question of questions) {
    const { q, alternatives = [], answers, needsAll } = question;
    let text = "";
    const spentMs = await cpuMs(() => {
      const hits = peer.search([q, ...alternatives].join(" ")).slice(0, 50);
      text = hits.map(({ id }) => `${chunks[id]?.title}\n${chunks[id]?.text}`).join("\n\n");
    });
    const shown = answers.filter((answer) => isHit(text, [answer], MAX_CHARS)).length;
    const isAnswered = shown > 0 && (!needsAll || shown === answers.length);
    results.push({ ...question, isAnswered, isFlagged: false, requests: 0, cpuMs: spentMs });
  }
  return { results, buildMs, indexMb };
}

/** Asks a set's questions of its sites, of an index of each, and of the peer. */
export async function compareAnswers(label: string, set: QuestionSet): Promise<void> {
  using folder = scratchFolder();
  const runs = { live: [] as Result[], fresh: [] as Result[], stale: [] as Result[], peer: [] as Result[] };
  const peerCosts: string[] = [];
  for (const name of new Set(set.questions.map(({ site }) => site))) {
    using site = await set.serve(name);
    const index = join(folder.path, `${name}.db`);
    const questions = set.questions.filter((question) => question.site === name);
    const own = { questions, serve: async () => ({ ...site, [Symbol.dispose]() {} }) };
    const ask = (options: object): Promise<Result[]> =>
      askAll(own, { withAlternatives: true, prepare: async () => options });
    runs.live.push(...(await ask({})));
    const { pages } = await runIndexer(site.start, index);
    runs.fresh.push(...(await ask({ index })));
    runs.stale.push(...(await ask({ index, limits: { timeoutMs: 600_000, cacheTtlMs: 0 } })));
    const { results, buildMs, indexMb } = await askPeer(index, questions);
    runs.peer.push(...results);
    peerCosts.push(`${name}, ${pages} pages: ${round(buildMs)} ms and ${round(indexMb)} MB of heap`);
  }
  report(`${label} without an index`, runs.live);
  report(`${label} from the index`, runs.fresh);
  const answerable = (results: Result[]): Result[] => results.filter(({ answers }) => answers.length > 0);
  const meanOf = (results: Result[], key: "cpuMs" | "requests"): number =>
    mean(answerable(results).map((result) => result[key]));
  const share = round(meanOf(runs.fresh, "cpuMs") / meanOf(runs.live, "cpuMs"), 2);
  console.log(
    `  where there is an answer: ${round(meanOf(runs.fresh, "requests"), 1)} requests, ${share} of the CPU time`,
  );
  report(`${label} from the index, with every page stale`, runs.stale);
  report(`${label} by MiniSearch`, runs.peer);
  console.log(`  its index, made at each start: ${peerCosts.join("; ")}`);
}
