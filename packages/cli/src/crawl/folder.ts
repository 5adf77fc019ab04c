import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { PageStore } from "@webtools/core";
import { usageError } from "../arguments.ts";
import { readFirstVersion } from "./first-version.ts";
import { createJournal, JOURNAL, readState } from "./journal.ts";
import { lineFile, recoverLineFile } from "./line-file.ts";
import { lockFolder } from "./lock.ts";
import { pageFiles } from "./page-files.ts";
import type { RecordWriter } from "./records.ts";

export interface FolderSettings {
  format: string;
  /** Absent for Markdown files. */
  linesOf: RecordWriter | undefined;
  /** The settings that every run in the folder must share. */
  identity: unknown;
  maxPages: number;
  warn(message: string): void;
}

/** Lends a folder to a refresh as its store, with no other crawl in it. */
export async function withFolder<T>(
  folder: string,
  settings: FolderSettings,
  work: (store: PageStore) => Promise<T>,
): Promise<T> {
  const { format, linesOf, identity, maxPages, warn } = settings;
  const [journalPath, linesPath] = [join(folder, JOURNAL), join(folder, `${format}.jsonl`)];
  mkdirSync(folder, { recursive: true });
  const lock = await lockFolder(folder);
  try {
    if (linesOf && !existsSync(journalPath) && statSync(linesPath, { throwIfNoEntry: false })?.size)
      throw usageError(`${linesPath} exists. Delete it, or use another folder.`);
    const state = await readState(journalPath, identity, () => readFirstVersion(folder, format, maxPages));
    if (linesOf) await recoverLineFile(linesPath, state);
    const journal = createJournal(journalPath, identity, state);
    const output = linesOf ? lineFile(linesPath, linesOf, journal) : pageFiles(folder, journal, warn);
    let isWriting = false;

    function writing(change: () => void): void {
      lock.check();
      isWriting = true;
      change();
      isWriting = false;
    }

    const store: PageStore = {
      async begin() {
        journal.note({ run: state.run + (state.isRunning ? 0 : 1), isRunning: true, mayBeTorn: true });
        await output.flush();
        return { run: state.run, queued: state.queued };
      },
      urls: () => [...state.pages.keys()],
      get(url) {
        const page = state.pages.get(url);
        // A page whose file is missing must be sent again.
        return !page || output.has(page) ? page : { ...page, run: 0, trace: "" };
      },
      save(record, page) {
        const earlier = state.pages.get(record.url);
        // Without a trace, it is from the first release, and lacks its hash and time.
        const isWritten = earlier?.hash === record.hash && earlier.trace !== "" && output.has(earlier);
        writing(() => {
          if (page && !isWritten) output.write(record, page, earlier);
          else journal.note({ page: { ...earlier, ...record } });
        });
      },
      remove(url) {
        const page = state.pages.get(url);
        if (page) writing(() => output.remove(page));
      },
      async end() {
        lock.check();
        await output.flush();
        journal.note({ isRunning: false, queued: [] });
        journal.compact();
      },
    };

    try {
      return await work(store);
    } finally {
      try {
        if (!isWriting) writing(() => journal.note({ mayBeTorn: false }));
      } finally {
        journal.close();
      }
    }
  } finally {
    lock.release();
  }
}
