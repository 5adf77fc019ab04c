import { appendFileSync, closeSync, existsSync, openSync, renameSync } from "node:fs";
import { type CrawlTask, type PageRecord, WebToolsError } from "@webtools/core";
import { linesIn, parseLine } from "./lines.ts";

export const JOURNAL = ".webtools-crawl.jsonl";
const VERSION = 2;

/** The length of a file of lines, and its CRC-32. Version 1 kept only the length. */
export interface Checksum {
  bytes: number;
  crc?: number;
}

export interface FolderPage extends PageRecord {
  /** Which of its possible names the page's Markdown file has. */
  file?: number;
}

export interface Progress {
  run: number;
  isRunning: boolean;
  /** The tasks of a run that version 1 began. */
  queued: CrawlTask[];
  output: Checksum;
  /** What the output will be once a rewritten copy has taken its place. */
  nextOutput: Checksum | null;
  /** Whether the output may end in a part of a page, because the crawl was stopped without warning. */
  mayBeTorn: boolean;
}

/** A line after the header: one change, of which all or nothing is kept. */
export type JournalEntry = Partial<Progress> & { page?: FolderPage; removed?: string };

export interface FolderState extends Progress {
  pages: Map<string, FolderPage>;
}

export interface Journal {
  readonly state: Readonly<FolderState>;
  note(entry: JournalEntry): void;
  /** Writes the state afresh, without the entries that later ones have overtaken. */
  compact(): void;
  close(): void;
}

export const emptyState = (): FolderState => ({
  pages: new Map(),
  run: 0,
  isRunning: false,
  queued: [],
  output: { bytes: 0, crc: 0 },
  nextOutput: null,
  mayBeTorn: false,
});

function apply(state: FolderState, { page, removed, ...progress }: JournalEntry): void {
  if (page) state.pages.set(page.url, page);
  if (removed) state.pages.delete(removed);
  Object.assign(state, progress);
}

export function unusable(path: string, problem: string): WebToolsError {
  return new WebToolsError("invalid_input", `${path} ${problem}. Use another folder, or delete it to start again.`);
}

/** The whole lines of a journal. A last one that a kill cut short never took effect. */
export async function* entriesOf<T>(path: string): AsyncGenerator<T> {
  if (!existsSync(path)) return;
  for await (const line of linesIn(path)) {
    if (!line.endsWith("\n")) return;
    const entry = parseLine(line);
    if (!entry) throw unusable(path, "is damaged");
    yield entry as T;
  }
}

/** What a folder's earlier runs left, which must be those of the same `crawl`. Changes nothing. */
export async function readState(
  path: string,
  crawl: unknown,
  readFirstVersion: () => Promise<FolderState>,
): Promise<FolderState> {
  const state = emptyState();
  let header: { version?: number; crawl?: unknown } | undefined;
  for await (const entry of entriesOf<JournalEntry>(path)) {
    if (header) apply(state, entry);
    else header = entry as object;
    if (header.version !== VERSION) break;
  }
  if (!header) return state;
  if (header.version !== VERSION && header.version !== 1) throw unusable(path, "is from another version of webtools");
  const found = header.version === 1 ? await readFirstVersion() : state;
  if (JSON.stringify(header.crawl) === JSON.stringify(crawl)) return found;
  // A crawl that read nothing, as one with a mistyped address does, has nothing to protect.
  if (found.pages.size === 0 && found.output.bytes === 0) return emptyState();
  throw unusable(path, `is from a crawl with other settings: ${JSON.stringify(header.crawl)}`);
}

/** The file is written from the first note on. */
export function createJournal(path: string, crawl: unknown, state: FolderState): Journal {
  let file: number | undefined;
  const lineOf = (entry: object): string => `${JSON.stringify(entry)}\n`;

  function close(): void {
    if (file !== undefined) closeSync(file);
    file = undefined;
  }

  function compact(): number {
    close();
    const { pages, ...progress } = state;
    const draft = openSync(`${path}.draft`, "w");
    try {
      appendFileSync(draft, lineOf({ version: VERSION, crawl }) + lineOf(progress));
      for (const page of pages.values()) appendFileSync(draft, lineOf({ page }));
    } finally {
      closeSync(draft);
    }
    renameSync(`${path}.draft`, path);
    file = openSync(path, "a");
    return file;
  }

  return {
    state,
    note(entry) {
      try {
        appendFileSync(file ?? compact(), lineOf(entry));
      } catch (error) {
        // Nothing may follow a part of a line.
        close();
        throw error;
      }
      apply(state, entry);
    },
    compact,
    close,
  };
}
