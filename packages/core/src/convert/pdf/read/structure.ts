// What a file says of itself: its tags, its outline and its metadata. Any of them may be damaged while the pages are not.
import type { Document } from "../../../content/index.ts";
import type { Pdf, PdfPage } from "./open.ts";

interface Tag {
  role?: string;
  id?: string;
  children?: Tag[];
}

interface Bookmark {
  title: string;
  items: Bookmark[];
}

export interface OutlineEntry {
  title: string;
  /** From 1. */
  level: number;
}

const MAX_DEPTH = 50;
// What PDF writers put in a field that was given no value.
const PLACEHOLDER = /^(?:\(?(?:untitled|anonymous|unspecified)\)?|about:blank)$/i;

/** The level of each piece of marked content that is tagged as a heading, by its number. */
export async function headingLevelsOf(page: PdfPage): Promise<Map<number, number>> {
  const levels = new Map<number, number>();
  const visit = ({ role = "", id = "", children = [] }: Tag, outer: number | undefined, depth: number): void => {
    const level = /^H[1-6]$/.test(role) ? Number(role[1]) : outer;
    const mark = id.split("_mc")[1];
    if (level && mark) levels.set(Number(mark), level);
    if (depth < MAX_DEPTH) for (const child of children) visit(child, level, depth + 1);
  };
  const root = await page.getStructTree().catch(() => null);
  if (root) visit(root as Tag, undefined, 0);
  return levels;
}

export async function outlineOf(pdf: Pdf): Promise<OutlineEntry[]> {
  const flatten = (bookmarks: Bookmark[], level: number): OutlineEntry[] =>
    level > MAX_DEPTH ? [] : bookmarks.flatMap(({ title, items }) => [{ title, level }, ...flatten(items, level + 1)]);
  return flatten((await pdf.getOutline().catch(() => null)) ?? [], 1);
}

export async function metadataOf(pdf: Pdf): Promise<Pick<Document, "title" | "author" | "date" | "language">> {
  const { info } = await pdf.getMetadata().catch(() => ({ info: {} }));
  const field = (name: string): string | undefined => {
    const value = (info as Record<string, unknown>)[name];
    return typeof value === "string" && value.trim() && !PLACEHOLDER.test(value) ? value : undefined;
  };
  const date = /^D:(\d{4})(\d\d)(\d\d)/
    .exec(field("CreationDate") ?? "")
    ?.slice(1)
    .join("-");
  return { title: field("Title") ?? "", author: field("Author"), language: field("Language"), date };
}
