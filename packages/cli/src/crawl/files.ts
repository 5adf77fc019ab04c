import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Page } from "@webtools/core";

/** The version of the front matter and of the records. */
export const FORMAT_VERSION = 1;

// In characters of up to four bytes, these keep a name within 255 bytes and a path within 4,096.
const MAX_NAME_CHARS = 55;
const MAX_FOLDERS = 10;
const RESERVED_ON_WINDOWS = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/** A name that is one plain step of a path on any system. Only letters, digits and a few marks get through. */
function safeName(text: string): string {
  const plain = percentDecode(text).replace(/[^\p{L}\p{M}\p{N}_.=+-]/gu, "_");
  const short = [...plain].slice(0, MAX_NAME_CHARS).join("");
  return short.replace(/^\.|\.$/g, "_").replace(RESERVED_ON_WINDOWS, "_") || "_";
}

/** Where a page goes, relative to the folder and without the extension. */
function pathOf(address: string): string {
  const { host, pathname, search, hash: route } = new URL(address);
  const segments = pathname.split("/");
  const name = (segments.pop() || "index").replace(/\.(?:[sx]?html?|md)$/i, "");
  const folders = [host, ...segments.filter(Boolean).slice(0, MAX_FOLDERS)];
  // A folder must not take the name of a page's file.
  return join(...folders.map((folder) => safeName(folder).replace(/\.md$/i, "_md")), safeName(name + search + route));
}

/** Writes a page as Markdown under front matter that names its source. No reader ever sees half a file. */
export function writePage(folder: string, url: string, page: Page): void {
  const { title, date, notes } = page;
  const opening = `---\nwebtools: ${FORMAT_VERSION}\nsource: ${JSON.stringify(url)}\n`;
  const fields = Object.entries({ title, date, notes: notes.length > 0 ? notes : undefined });
  const lines = fields.flatMap(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}\n` : []));

  const base = join(folder, pathOf(url));
  // Two addresses can come to one name, and the folder may hold files of the user's.
  const isTaken = existsSync(`${base}.md`) && !readFileSync(`${base}.md`, "utf8").startsWith(opening);
  const path = isTaken ? `${base}~${hash("sha256", url).slice(0, 10)}.md` : `${base}.md`;
  const draft = join(folder, ".webtools-draft");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, `${opening}${lines.join("")}---\n\n${page.markdown}\n`);
  renameSync(draft, path);
}
