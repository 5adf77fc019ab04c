import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { dataPath } from "../data.ts";
import type { BenchQuestion, QuestionSet } from "./questions.ts";

const WORK_FOLDER = join(import.meta.dirname, "../../../../.tools/live-sites");

/** Starts the sites, unless `WEBTOOLS_BENCH_LIVE` holds the line that their running script printed. */
async function start(): Promise<Disposable & { origins: Record<string, string> }> {
  const running = process.env.WEBTOOLS_BENCH_LIVE;
  if (running) return { origins: JSON.parse(running), [Symbol.dispose]() {} };
  const child = spawn(dataPath("sites", "live", "start"), [WORK_FOLDER], { stdio: ["pipe", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout))
    return { origins: JSON.parse(line), [Symbol.dispose]: () => void child.stdin.end() };
  throw new Error("The live sites did not start. Their script needs Debian 12, and Python with venv.");
}

/** A staff wiki on MediaWiki and a shop on django-oscar, with invented content. They run until this is disposed. */
export async function liveSites(): Promise<QuestionSet & Disposable> {
  const questions: BenchQuestion[] = JSON.parse(readFileSync(dataPath("sites", "live", "questions.json"), "utf8"));
  const { origins, ...running } = await start();
  return {
    ...running,
    questions: questions.map((question) => ({ ...question, needsAll: true })),
    serve: async (site) => ({ start: `${origins[site]}/`, [Symbol.dispose]() {} }),
  };
}
