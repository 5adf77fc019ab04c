import { setTimeout as sleep } from "node:timers/promises";
import { createWebTools } from "@webtools/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { chromium } from "playwright-core";
import { median, round } from "../figures.ts";
import { LOOPBACK_ONLY as network } from "../loopback.ts";
import { runParts } from "../parts.ts";
import { countNeedlessRenders } from "./evidence.ts";
import { launchOptions, startPlaywrightMcp } from "./peers.ts";
import { ARTICLE, startSite } from "./site.ts";
import { type CallTool, TASKS, Transcript } from "./tasks.ts";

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

async function tasks(origin: string): Promise<void> {
  await using web = createWebTools({ tools: ["browser"], network });
  const call: CallTool = async (name, input) => (await web.call(name, input)).text;
  const peer = await startPlaywrightMcp();
  try {
    const rows: Record<string, object> = {};
    for (const task of TASKS) {
      const [ours, theirs] = [new Transcript(call), new Transcript(peer.call)];
      await task.webtools(ours, origin);
      await task.peer(theirs, origin);
      const cost = ({ results, tokens }: Transcript): string => `${results.length} calls, ${tokens} tokens`;
      rows[task.name] = { webtools: cost(ours), "Playwright MCP": cost(theirs), target: task.target };
    }
    console.table(rows);
    const definitions = web.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    const [ownTokens, peerTokens] = [definitions, peer.definitions].map((each) => countTokens(JSON.stringify(each)));
    console.log(`Tool definitions: ${ownTokens} tokens against ${peerTokens}`);

    const [ours, theirs] = [new Transcript(call), new Transcript(peer.call)];
    await ours.call("browser", { action: "open", url: `${origin}/counter.html` });
    await theirs.call("browser_navigate", { url: `${origin}/counter.html` });
    await theirs.call("browser_snapshot", {});
    const times = await medians([
      () => ours.call("browser", { action: "click", target: ours.ref(/button "Add"/) }),
      () => theirs.call("browser_click", { target: theirs.ref(/button "Add"/) }),
    ]);
    await theirs.call("browser_snapshot", {});
    for (const seen of [ours, theirs]) seen.expect(new RegExp(`Clicks: ${ROUNDS + WARM_UP_ROUNDS}`));
    compare("Median click", times, 0.33);
  } finally {
    await peer.close();
  }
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
await runParts({ tasks: () => tasks(site.origin), render: () => render(site.origin), evidence }, process.argv.slice(2));
