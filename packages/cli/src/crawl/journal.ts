import { appendFileSync, closeSync, createReadStream, existsSync, openSync, rmSync, truncateSync } from "node:fs";
import { type CrawlTask, type Frontier, WebToolsError } from "@webtools/core";
import { memoryFrontier } from "@webtools/core/adapter";

const VERSION = 1;

/** A line of the journal. The first is its header, and each of the others is a change to the frontier. */
type Entry =
  | { version: number; crawl: unknown }
  | { add: CrawlTask[] }
  | { claim: string; by: string }
  | { finish: string; gaveItem: boolean; outputBytes: number };

export interface Journal {
  frontier: Frontier;
  /** The items of earlier runs. */
  earlierItems: number;
  /** The length of the output file when the last task was finished. What is past it will be written again. */
  outputBytes: number;
  /** Leaves the item at hand for the next run to try again. */
  retryLater(): void;
}

/** A frontier in memory that notes each change in a file, from which a later run goes on. `crawl` must be the same. */
export async function openJournal(path: string, crawl: unknown): Promise<Journal> {
  const memory = memoryFrontier();
  const finished = new Set<string>();
  let file: number | undefined;
  let isRetried = false;
  let header: Entry | undefined;

  function note(entry: Entry): void {
    if (file !== undefined) appendFileSync(file, `${JSON.stringify(entry)}\n`);
  }

  const frontier: Frontier = {
    open(settings) {
      file = openSync(path, "a");
      if (!header) note({ version: VERSION, crawl });
      return memory.open({ ...settings, maxPages: settings.maxPages - journal.earlierItems });
    },
    add(tasks) {
      const added = tasks.filter((task) => memory.add([task]) === 1);
      if (added.length > 0) note({ add: added });
      return added.length;
    },
    claim(key, id) {
      const owner = memory.claim(key, id);
      if (owner === id) note({ claim: key, by: id });
      return owner;
    },
    async take(signal) {
      let task = await memory.take(signal);
      for (; task && finished.delete(task.id); task = await memory.take(signal)) memory.finish(task, false);
      return task;
    },
    finish(task, gaveItem) {
      if (gaveItem && isRetried) isRetried = false;
      else note({ finish: task.id, gaveItem, outputBytes: journal.outputBytes });
      return memory.finish(task, gaveItem);
    },
    close() {
      if (file !== undefined) closeSync(file);
      file = undefined;
    },
  };
  const journal: Journal = {
    frontier,
    earlierItems: 0,
    outputBytes: 0,
    retryLater() {
      isRetried = true;
    },
  };

  for await (const entry of entriesOf(path)) {
    header ??= checkVersion(entry, path);
    if ("add" in entry) memory.add(entry.add);
    if ("claim" in entry) memory.claim(entry.claim, entry.by);
    if (!("finish" in entry)) continue;
    finished.add(entry.finish);
    journal.earlierItems += Number(entry.gaveItem);
    journal.outputBytes = entry.outputBytes;
  }
  if (!header || ("crawl" in header && JSON.stringify(header.crawl) === JSON.stringify(crawl))) return journal;
  if (journal.earlierItems > 0) throw unusable(path, `is from a crawl with other settings: ${JSON.stringify(header)}`);
  // A crawl that read nothing, as one with a mistyped address does, has nothing to protect.
  rmSync(path);
  return openJournal(path, crawl);
}

/** Streams the lines, so that a long journal is never in memory, and cuts off a last one that is incomplete. */
async function* entriesOf(path: string): AsyncGenerator<Entry> {
  if (!existsSync(path)) return;
  let wholeBytes = 0;
  let rest = "";
  for await (const text of createReadStream(path, "utf8")) {
    const lines: string[] = text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      wholeBytes += Buffer.byteLength(line) + 1;
      yield parseEntry(line, path);
    }
  }
  if (rest) truncateSync(path, wholeBytes);
}

function parseEntry(line: string, path: string): Entry {
  try {
    return Object(JSON.parse(line));
  } catch {
    throw unusable(path, "is damaged");
  }
}

function checkVersion(header: Entry, path: string): Entry {
  if ("version" in header && header.version === VERSION) return header;
  throw unusable(path, "is from another version of webtools");
}

function unusable(path: string, problem: string): WebToolsError {
  return new WebToolsError("invalid_input", `${path} ${problem}. Use another folder, or delete it to start again.`);
}
