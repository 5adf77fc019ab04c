// What a file says of itself: its tags, outline, attachments and metadata. Any may be damaged while the pages are not.
import { type Document, quoting } from "../../../content/index.ts";
import type { Pdf, PdfPage } from "./open.ts";

interface StructureTag {
  role?: string;
  id?: string;
  children?: StructureTag[];
}

interface Bookmark {
  title: string;
  items: Bookmark[];
}

export interface PdfHeading {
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
  const visit = (
    { role = "", id = "", children = [] }: StructureTag,
    outer: number | undefined,
    depth: number,
  ): void => {
    const level = /^H[1-6]$/.test(role) ? Number(role[1]) : outer;
    const mark = id.split("_mc")[1];
    if (level && mark) levels.set(Number(mark), level);
    if (depth < MAX_DEPTH) for (const child of children) visit(child, level, depth + 1);
  };
  const root = await page.getStructTree().catch(() => null);
  if (root) visit(root as StructureTag, undefined, 0);
  return levels;
}

export async function outlineOf(pdf: Pdf): Promise<PdfHeading[]> {
  const flatten = (bookmarks: Bookmark[], level: number): PdfHeading[] =>
    level > MAX_DEPTH ? [] : bookmarks.flatMap(({ title, items }) => [{ title, level }, ...flatten(items, level + 1)]);
  return flatten((await pdf.getOutline().catch(() => null)) ?? [], 1);
}

/** A portfolio has all its content in such files, behind a page that asks for another viewer. */
export async function attachmentNotes(pdf: Pdf): Promise<string[]> {
  const attachments = await pdf.getAttachments().catch(() => null);
  const names = [...(attachments?.values() ?? [])].map(({ filename }) => filename);
  return names.length > 0 ? [quoting("The files that are attached to this PDF were not read.", names.join(", "))] : [];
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
