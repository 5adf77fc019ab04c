import { hash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Page } from "@webtools/core";
import { contentHash } from "@webtools/core/adapter";
import type { FolderPage, Journal } from "./journal.ts";
import { FORMAT_VERSION, type Stamp } from "./records.ts";

/** Where a folder's pages stand. Each change is noted in the journal once it is made. */
export interface FolderOutput {
  has(page: FolderPage): boolean;
  write(record: FolderPage, page: Page, earlier: FolderPage | undefined): void;
  remove(page: FolderPage): void;
  /** Brings the files up to date with what has been written and removed. */
  flush(): Promise<void>;
}

// In characters of up to four bytes, these keep a name within 255 bytes and a path within 4,096.
const MAX_NAME_CHARS = 55;
const MAX_FOLDERS = 10;
const RESERVED_ON_WINDOWS = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;
const FIELDS = ["webtools", "source", "title", "date", "notes", "fetchedAt", "hash"];

/** A name that is one plain step of a path on any system. Only letters, digits and a few marks get through. */
function safeName(text: string): string {
  const plain = percentDecode(text).replace(/[^\p{L}\p{M}\p{N}_.=+-]/gu, "_");
  const short = [...plain].slice(0, MAX_NAME_CHARS).join("");
  return short.replace(/^\.|\.$/g, "_").replace(RESERVED_ON_WINDOWS, "_") || "_";
}

/** A page's possible names, by their places. Two addresses can come to one name, and a file may be the user's. */
function pathOf(folder: string, address: string, place: number): string {
  const { host, pathname, search, hash: route } = new URL(address);
  const segments = pathname.split("/");
  const name = (segments.pop() || "index").replace(/\.(?:[sx]?html?|md)$/i, "");
  const folders = [host, ...segments.filter(Boolean).slice(0, MAX_FOLDERS)];
  const suffix = place === 0 ? "" : `~${hash("sha256", address).slice(0, 10)}${place > 1 ? `-${place}` : ""}`;
  // A folder must not take the name of a page's file.
  const steps = folders.map((step) => safeName(step).replace(/\.md$/i, "_md"));
  return join(folder, ...steps, `${safeName(name + search + route)}${suffix}.md`);
}

/** Nothing for a file that the user has moved or copied. */
export function placeOfFile(folder: string, url: string, path: string): number | undefined {
  return [0, 1].find((place) => resolve(pathOf(folder, url, place)) === resolve(path));
}

export function markdownFilesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && entry.name.endsWith(".md"))
    .map((entry) => join(entry.parentPath, entry.name));
}

function textOf({ url, hash, fetchedAt }: Stamp, { title, date, notes, markdown }: Page): string {
  const fields = {
    webtools: FORMAT_VERSION,
    source: url,
    title,
    date,
    notes: notes.length > 0 ? notes : undefined,
    fetchedAt: new Date(fetchedAt).toISOString(),
    hash,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}\n` : []));
  return `---\n${lines.join("")}---\n\n${markdown}\n`;
}

interface PageFile extends Pick<Page, "url" | "title" | "markdown"> {
  /** Absent in a file of the first release. */
  hash: string | undefined;
  hasOtherFields: boolean;
}

/** Nothing for a file that a crawl did not write, or whose front matter is no longer as it wrote it. */
export function parsePageFile(text: string): PageFile | undefined {
  // Git may have changed the line breaks.
  const plain = text.startsWith("---\r\n") ? text.replaceAll("\r\n", "\n") : text;
  const end = plain.indexOf("\n---\n\n");
  if (!plain.startsWith(`---\nwebtools: ${FORMAT_VERSION}\n`) || end < 0) return undefined;
  try {
    const pairs = plain
      .slice("---\n".length, end)
      .split("\n")
      .map((line) => line.split(/: (.*)/s) as [string, string]);
    const { source, title = "", hash } = Object.fromEntries(pairs.map(([name, json]) => [name, JSON.parse(json)]));
    const markdown = plain.slice(end + "\n---\n\n".length).replace(/\n$/, "");
    const hasOtherFields = pairs.some(([name]) => !FIELDS.includes(name));
    return URL.canParse(source) ? { url: source, title, markdown, hash, hasOtherFields } : undefined;
  } catch {
    return undefined;
  }
}

/** One Markdown file for each page. A file that is not as a crawl wrote it is never replaced or removed. */
export function pageFiles(folder: string, journal: Journal, warn: (message: string) => void): FolderOutput {
  function isUntouched(path: string, url: string, earlier: FolderPage | undefined): boolean {
    const file = statSync(path).isFile() ? parsePageFile(readFileSync(path, "utf8")) : undefined;
    if (file?.url !== url || file.hasOtherFields) return false;
    const hash = file.hash ?? earlier?.hash;
    return hash === undefined || hash === contentHash(file);
  }

  function removeEmptyFolders(path: string): void {
    for (let at = dirname(path); resolve(at) !== resolve(folder) && readdirSync(at).length === 0; at = dirname(at))
      rmdirSync(at);
  }

  return {
    has: ({ url, file = 0 }) => existsSync(pathOf(folder, url, file)),
    write(record, page, earlier) {
      const { url } = record;
      const isFree = (path: string): boolean => !existsSync(path) || isUntouched(path, url, earlier);
      const before = earlier?.file ?? 0;
      let file = before;
      while (!isFree(pathOf(folder, url, file))) file++;
      const path = pathOf(folder, url, file);
      if (earlier && file !== before) warn(`${pathOf(folder, url, before)} was edited, so the new copy is ${path}.`);
      // No reader ever sees half a file.
      const draft = join(folder, ".webtools-draft");
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, textOf(record, page));
      renameSync(draft, path);
      journal.note({ page: { ...record, file } });
    },
    remove(page) {
      const path = pathOf(folder, page.url, page.file ?? 0);
      if (existsSync(path) && isUntouched(path, page.url, page)) {
        rmSync(path);
        removeEmptyFolders(path);
      } else if (existsSync(path)) warn(`${path} was edited, so it stays although its page is gone.`);
      journal.note({ removed: page.url });
    },
    flush: async () => {},
  };
}
