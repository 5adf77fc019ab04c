import { setTimeout as sleep } from "node:timers/promises";
import { createWebTools } from "@webtools/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { chromium } from "playwright-core";
import { median, round } from "../figures.ts";
import { LOOPBACK_ONLY as network } from "../loopback.ts";
import { runParts } from "../parts.ts";
import { DJANGO_TASK, startDjango } from "./django.ts";
import { countNeedlessRenders } from "./evidence.ts";
import { launchOptions, startPlaywrightMcp } from "./peers.ts";
import { shell } from "./shell.ts";
import { ARTICLE, startSite } from "./site.ts";
import { type CallTool, TASKS, type Task, TaskTranscript } from "./tasks.ts";

const ROUNDS = 15;
const WARM_UP_ROUNDS = 2;
/** A model takes longer than this to write its next call. */
const THINKING_MS = 500;

/** The median time of each contender. They take turns, so that a busy machine slows all alike. */
async function medians(contenders: (() => Promise<unknown>)[], pauseMs = 0): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let turn = -WARM_UP_ROUNDS; turn < ROUNDS; turn++) {
    for (const [index, contender] of contenders.entries()) {
      await sleep(pauseMs);
      const start = performance.now();
      await contender();
      if (turn >= 0) times[index]?.push(performance.now() - start);
    }
  }
  return times.map((each) => round(median(each)));
}

const compare = (name: string, [ours = 0, theirs = 1]: number[], target: number): void =>
  console.log(`${name}: ${ours} ms against ${theirs} ms, ratio ${(ours / theirs).toFixed(2)} (target ${target})`);

const NO_SETTLING = ["--timeout-settle", "0"];

async function tasks(site: string): Promise<void> {
  using django = await startDjango();
  const origins = { site, django: django.origin };
  await using web = createWebTools({ tools: ["web_fetch", "web_search", "browser"], network });
  await using peer = await startPlaywrightMcp();
  await using hastyPeer = await startPlaywrightMcp(NO_SETTLING);
  const call: CallTool = async (name, input) => (await web.call(name, input)).text;

  async function costOf(script: Task["peer"], callTool: CallTool): Promise<string> {
    const seen = new TaskTranscript(callTool);
    try {
      await script(seen, origins);
      return `${seen.results.length} calls, ${seen.tokens} tokens`;
    } catch (error) {
      console.error(String(error).slice(0, 600));
      // A peer may fail a task. We may not.
      if (callTool === call) process.exitCode = 1;
      return `failed at call ${seen.results.length}`;
    }
  }

  const rows: Record<string, object> = {};
  for (const task of [...TASKS, DJANGO_TASK]) {
    rows[task.name] = {
      webtools: await costOf(task.webtools, call),
      "Playwright MCP": await costOf(task.peer, peer.call),
      "with settle time 0": await costOf(task.peer, hastyPeer.call),
      target: task.target,
    };
  }
  console.table(rows);
  const definitions = web.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  const [all, own, theirs] = [definitions, definitions.at(-1), peer.definitions].map((each) =>
    countTokens(JSON.stringify(each)),
  );
  console.log(`Tool definitions: ${own} tokens against ${theirs}; ${all} with web_fetch and web_search (target 1,200)`);
}

async function clicks(site: string): Promise<void> {
  await using web = createWebTools({ tools: ["browser"], network });
  await using peer = await startPlaywrightMcp();
  await using hastyPeer = await startPlaywrightMcp(NO_SETTLING);
  const url = `${site}/counter.html`;
  const ours = new TaskTranscript(async (name, input) => (await web.call(name, input)).text);
  const peers = [new TaskTranscript(peer.call), new TaskTranscript(hastyPeer.call)];
  await ours.call("browser", { action: "open", url });
  for (const seen of peers) {
    await seen.call("browser_navigate", { url });
    await seen.call("browser_snapshot", {});
  }
  const [own = 0, usual = 0, hasty = 0] = await medians([
    () => ours.call("browser", { action: "click", target: ours.ref(/button "Add"/) }),
    ...peers.map((seen) => () => seen.call("browser_click", { target: seen.ref(/button "Add"/) })),
  ]);
  for (const seen of peers) await seen.call("browser_snapshot", {});
  for (const seen of [ours, ...peers]) seen.expect(new RegExp(`Clicks: ${ROUNDS + WARM_UP_ROUNDS}`));
  compare("Median click", [own, usual], 0.33);
  console.log(`With settle time 0, Playwright MCP takes ${hasty} ms`);
}

async function render(origin: string): Promise<void> {
  await using web = createWebTools({ network, cache: false });
  await using browser = await chromium.launch(launchOptions);
  const url = `${origin}/app.html`;
  const expectArticle = (text: string): void => {
    if (!ARTICLE.every((line) => text.includes(line))) throw new Error("A render lost content.");
  };
  const ours = async (): Promise<void> => expectArticle((await web.read(url)).markdown);
  const theirs = async (): Promise<void> => {
    await using context = await browser.newContext();
    const page = await context.newPage();
    await page.goto(url, { waitUntil: "networkidle" });
    expectArticle(await page.content());
  };
  compare(`Warm render, ${THINKING_MS} ms apart`, await medians([ours, theirs], THINKING_MS), 0.6);
  compare("Warm render, back to back", [...(await medians([ours])), ...(await medians([theirs]))], 0.6);
}

async function evidence(): Promise<void> {
  const { good, asking, withScripts, askingWithScripts, msPerPage } = await countNeedlessRenders();
  const share = ((100 * asking) / good).toFixed(1);
  console.log(`Pages that extract well but ask for a browser: ${asking} of ${good}, ${share}% (target under 3%)`);
  console.log(`Of those saved with their scripts: ${askingWithScripts} of ${withScripts}`);
  console.log(`Deciding takes ${msPerPage.toFixed(2)} ms a page`);
}

using site = await startSite();
await runParts(
  {
    tasks: () => tasks(site.origin),
    clicks: () => clicks(site.origin),
    render: () => render(site.origin),
    shell: () => shell(site.origin, medians),
    evidence,
  },
  process.argv.slice(2),
);
