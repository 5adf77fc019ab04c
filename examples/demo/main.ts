// `./run demo [url] [question]`: the main job, with no key, model or browser.
import { createWebTools, type SearchResponse, type WebTools, WebToolsError } from "@webtools/core";
import { bestSentence } from "../shared/best-sentence.ts";
import { runCommand } from "../shared/command.ts";
import { measureRead } from "../shared/reading.ts";
import { toolkitFor } from "../shared/toolkit.ts";
import { SAMPLE, startHarbourSite } from "../site/index.ts";
import { printAnswer, printCall, printSizes } from "./print.ts";

const USAGE = `Usage: ./run demo                    Search, read and answer on a bundled site, offline
       ./run demo <url> [question]   Answer from any page, or summarise it
       --allow-private               Let it read private addresses`;

async function searchAndRead(): Promise<void> {
  const site = await startHarbourSite();
  try {
    await using web = createWebTools({ ...site.options, browser: false });
    console.log(`Question: ${SAMPLE.question}\n(Asked of a small bundled site, with no network, key or model.)`);
    const input = { query: SAMPLE.question, limit: 2 };
    const found = await web.call("web_search", input);
    if (!found.ok) throw new WebToolsError(found.error.code, found.error.message);
    printCall("Search", "web_search", input, found.text);

    const [best] = (found.data as unknown as SearchResponse).results;
    await read(web, best?.url ?? "", SAMPLE.question);
    console.log('\nNext: ./run demo <url> "<question>", ./run playground, or examples/README.md');
  } finally {
    await site.close();
  }
}

async function read(web: WebTools, url: string, query: string): Promise<void> {
  const input = query ? { url, query } : { url, view: "summary" as const };
  const reading = await measureRead(web, input);
  printCall("Read", "web_fetch", input, reading.text);
  if (query) printAnswer(await bestSentence(reading.data.passages ?? [], query), reading.page);
  printSizes(reading.tokens);
}

async function readTyped(url: string, words: string[], allowsPrivate: boolean): Promise<void> {
  const flag = url.startsWith("-") ? url : words.find((word) => /^--[\w-]+$/.test(word));
  if (flag) throw new WebToolsError("invalid_input", `The demo takes no ${flag}; ./run webtools has flags.\n${USAGE}`);
  await using web = toolkitFor(url, allowsPrivate);
  await read(web, url, words.join(" ").trim());
}

await runCommand(async (args) => {
  const [url, ...words] = args.filter((arg) => arg !== "--allow-private");
  if (url === undefined) await searchAndRead();
  else if (url === "--help" || url === "-h") console.log(USAGE);
  else await readTyped(url, words, args.includes("--allow-private"));
  return 0;
});
