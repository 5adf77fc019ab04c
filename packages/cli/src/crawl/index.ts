import { appendFileSync, existsSync, mkdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { type CrawlOptions, chunk, type Page, type SkipReason, type WebTools, WebToolsError } from "@webtools/core";
import { oneLine } from "@webtools/core/adapter";
import { type Flags, type Invocation, millisecondsOf, usageError } from "../arguments.ts";
import { clearProgress, exitCodeOf, showProgress } from "../output.ts";
import { FORMAT_VERSION, writePage } from "./files.ts";
import { type Journal, openJournal } from "./journal.ts";

const FORMATS = ["markdown", "pages", "chunks"];
const JOURNAL = ".webtools-crawl.jsonl";
const CHUNK_CHARS = 1500;

const SKIPS: Record<SkipReason, string> = {
  robots: "closed by robots.txt (see --ignore-robots)",
  off_site: "leading off the site",
  excluded: "outside --include or in --exclude",
  duplicate: "the same as another page",
  trap: "in a calendar, pager, path or set of filters that brought nothing new",
  file: "images, scripts, media and archives",
  action: "links that may change something or sign out",
  not_content: "edit forms, histories and the like",
  depth: "past --max-depth",
  limit: "past --max-pages",
};

/** Runs `webtools crawl` and gives the exit code, which is a failure only if no page at all could be read. */
export async function crawl(web: WebTools, { operands, flags }: Invocation, signal: AbortSignal): Promise<number> {
  const { out, format = out ? "markdown" : "pages" } = flags;
  if (operands.length === 0) throw usageError("crawl needs a URL.");
  if (!FORMATS.includes(format)) throw usageError(`--format takes ${FORMATS.join(", ")}.`);
  if (out === "" || (!out && format === "markdown")) throw usageError("Files need a folder: give --out <folder>.");
  const options = crawlOptionsOf(flags);
  const chunkChars = countOf(flags, "max-chars", 100) ?? CHUNK_CHARS;
  const { maxDepth, include, exclude, view } = options;
  const urls = operands.map((url) => url.replace(/(?<=^|\/\/)[^/@]{0,999}@/, ""));
  const identity = { urls, format, maxDepth, include, exclude, view, ...(format === "chunks" && { chunkChars }) };

  const counts = { pages: 0, failures: 0 };
  const skips = new Map<SkipReason, number>();
  const onSkip = (_url: string, reason: SkipReason): void => void skips.set(reason, (skips.get(reason) ?? 0) + 1);
  const onEvent: CrawlOptions["onEvent"] = (event) => {
    if (event.type === "progress") showProgress({ ...event, message: `${counts.pages} pages. ${event.message}` });
  };
  let firstError: WebToolsError | undefined;
  let journal: Journal | undefined;
  try {
    journal = out ? await openFolder(out, format, identity) : undefined;
    for await (const { url, page, error } of web.crawl(operands, {
      ...options,
      frontier: journal?.frontier,
      signal,
      onSkip,
      onEvent,
    })) {
      if (error) {
        counts.failures++;
        firstError ??= error;
        if (error.retryable || counts.pages + (journal?.earlierItems ?? 0) === 0) journal?.retryLater();
        say(`${url}: ${error.message}`);
        continue;
      }
      if (out && format === "markdown") writePage(out, url, page);
      else if (out && journal)
        journal.outputBytes += append(join(out, `${format}.jsonl`), linesOf(url, page, format, chunkChars));
      else if (!(await print(linesOf(url, page, format, chunkChars)))) return 0;
      counts.pages++;
    }
  } catch (error) {
    throw asWriteError(error, out);
  }

  const earlier = journal?.earlierItems ?? 0;
  say(`${counts.pages} pages read, ${counts.failures} failed${earlier ? `, ${earlier} done in earlier runs` : ""}.`);
  for (const [reason, count] of skips) say(`${count} left alone: ${SKIPS[reason]}.`);
  if (earlier + counts.pages + counts.failures >= (options.maxPages ?? Number.POSITIVE_INFINITY))
    say("That is the limit of --max-pages; the site may have more.");
  else if (out && earlier && counts.pages + counts.failures === 0) say(`To crawl again, delete ${join(out, JOURNAL)}.`);
  return firstError && counts.pages + earlier === 0 ? exitCodeOf(firstError.code) : 0;
}

function say(line: string): void {
  clearProgress();
  console.error(oneLine(line, 1000));
}

function crawlOptionsOf(flags: Flags): CrawlOptions {
  const { include, exclude, view, delay } = flags;
  return {
    include,
    exclude,
    view: view as CrawlOptions["view"],
    maxPages: countOf(flags, "max-pages", 1),
    maxDepth: countOf(flags, "max-depth", 0),
    concurrency: countOf(flags, "concurrency", 1),
    delayMs: delay === undefined || Number(delay) === 0 ? undefined : millisecondsOf(delay, "delay"),
  };
}

function countOf(
  flags: Flags,
  name: "max-pages" | "max-depth" | "concurrency" | "max-chars",
  least: number,
): number | undefined {
  const typed = flags[name]?.trim().replace(/[,_](?=\d{3})/g, "");
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= least) return Number(typed);
  throw usageError(`--${name} takes a whole number from ${least} up.`);
}

/** Brings the folder to where the journal left off. */
async function openFolder(folder: string, format: string, identity: unknown): Promise<Journal> {
  mkdirSync(folder, { recursive: true });
  const output = join(folder, `${format}.jsonl`);
  const size = format !== "markdown" && existsSync(output) ? statSync(output).size : 0;
  const journalPath = join(folder, JOURNAL);
  if (size > 0 && !existsSync(journalPath)) throw usageError(`${output} exists. Delete it, or use another folder.`);
  const journal = await openJournal(journalPath, identity);
  if (size < journal.outputBytes)
    throw usageError(`${output} has lost lines since the last run. Use another folder, or empty this one.`);
  if (size > journal.outputBytes) truncateSync(output, journal.outputBytes);
  return journal;
}

function linesOf(url: string, page: Page, format: string, chunkChars: number): string {
  const { links: _links, anchors: _anchors, structure: _structure, ...fields } = page;
  const records =
    format === "pages"
      ? [{ ...fields, url }]
      : chunk(page, { maxChars: chunkChars, pack: true }).map((part, index) => ({
          source: url,
          title: page.title,
          index,
          ...part,
        }));
  return records.map((record) => `${JSON.stringify({ version: FORMAT_VERSION, ...record })}\n`).join("");
}

function append(path: string, text: string): number {
  appendFileSync(path, text);
  return Buffer.byteLength(text);
}

/** Waits for a slow reader, and says whether it is still there. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

function asWriteError(error: unknown, folder: string | undefined): unknown {
  const { syscall, code } = Object(error) as NodeJS.ErrnoException;
  if (!syscall) return error;
  const message = `${folder} cannot be written to (${code}). Mend that or give another --out; the crawl goes on where it stopped.`;
  return new WebToolsError("invalid_input", message, { cause: error });
}
