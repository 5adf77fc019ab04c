// Version 1 of the journal held a crawl's queue, and nothing of its pages. Those are found in the output.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CrawlTask } from "@webtools/core";
import { contentHash } from "@webtools/core/adapter";
import { emptyState, entriesOf, type FolderPage, type FolderState, JOURNAL } from "./journal.ts";
import { linesIn, parseLine } from "./lines.ts";
import { markdownFilesIn, parsePageFile, placeOfFile } from "./page-files.ts";
import { sourceOf } from "./records.ts";

interface FirstEntry {
  add?: CrawlTask[];
  claim?: string;
  finish?: string;
  gaveItem?: boolean;
  outputBytes?: number;
}

/** A copy of the folder may give its files somewhat later times than its journal. */
const COPYING_MS = 2000;
/** A file that was last written this soon after it was made has not been edited in place. */
const WRITING_MS = 20;
/** Matches no content, so the file is never replaced or removed. */
const EDITED = "edited";

type FoundPage = Pick<FolderPage, "url" | "hash" | "file">;

function wasWrittenAfter(path: string, time: number): boolean {
  const { birthtimeMs, mtimeMs } = statSync(path);
  const isCopy = birthtimeMs === 0 || mtimeMs - birthtimeMs < WRITING_MS;
  return mtimeMs > time + (isCopy ? COPYING_MS : 0);
}

function* pagesInFiles(folder: string, sites: Set<string>, journalTime: number): Generator<FoundPage> {
  for (const path of markdownFilesIn(folder)) {
    const page = parsePageFile(readFileSync(path, "utf8"));
    const file = page && placeOfFile(folder, page.url, path);
    // The folder may also hold the pages of a crawl whose journal was deleted.
    if (!page || file === undefined || !sites.has(new URL(page.url).host.replace(/^www\./, ""))) continue;
    const isEdited = page.hasOtherFields || wasWrittenAfter(path, journalTime);
    yield { url: page.url, hash: isEdited ? EDITED : contentHash(page), file };
  }
}

async function pagesInLines(path: string, bytes: number): Promise<FoundPage[]> {
  const pages = new Map<string, FoundPage>();
  if (bytes === 0 || !existsSync(path)) return [];
  for await (const line of linesIn(path, { end: bytes - 1 })) {
    const url = sourceOf(line);
    if (!url || pages.has(url)) continue;
    // Chunks do not add up to their page, which therefore counts as changed once.
    const { title, markdown = line } = parseLine(line) as { title: string; markdown?: string };
    pages.set(url, { url, hash: contentHash({ title, markdown }) });
  }
  return [...pages.values()];
}

export async function readFirstVersion(folder: string, format: string, maxPages: number): Promise<FolderState> {
  const path = join(folder, JOURNAL);
  const tasks: CrawlTask[] = [];
  const waiting = new Set<string>();
  const sites = new Set<string>();
  let [items, bytes] = [0, 0];
  for await (const { add = [], claim, finish, gaveItem, outputBytes } of entriesOf<FirstEntry>(path)) {
    for (const task of add) {
      tasks.push(task);
      waiting.add(task.id);
    }
    if (claim) sites.add(claim.split(/[/?#]/, 1)[0] as string);
    if (finish) waiting.delete(finish);
    items += Number(gaveItem ?? false);
    bytes = outputBytes ?? bytes;
  }

  const time = Math.ceil(statSync(path).mtimeMs);
  const found =
    format === "markdown"
      ? pagesInFiles(folder, sites, time)
      : await pagesInLines(join(folder, `${format}.jsonl`), bytes);
  const known = { fetchedAt: time, checkedAt: time, run: 1, change: "unchanged", trace: "" } as const;
  const isRunning = waiting.size > 0 && items < maxPages;
  return {
    ...emptyState(),
    pages: new Map(Array.from(found, (page) => [page.url, { ...page, ...known }])),
    run: 1,
    isRunning,
    queued: isRunning ? tasks : [],
    output: { bytes },
    mayBeTorn: waiting.size > 0,
  };
}
