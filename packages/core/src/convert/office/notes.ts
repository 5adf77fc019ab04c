import { quoting } from "../../content/index.ts";

const OMISSIONS = [
  "hidden sheets",
  "hidden rows",
  "hidden columns",
  "hidden text",
  "comments",
  "text that tracked changes delete",
  "page headers and footers",
  "text boxes",
  "charts",
  "embedded objects",
] as const;

export const UNCOMPUTED_FORMULAS = "Some formulas have no stored result, and show as their text (=…).";

/** What a reader has to say about a file. */
export interface FileNotes {
  omitted: Set<(typeof OMISSIONS)[number]>;
  /** The names of the elements whose text was not read. */
  unread: Set<string>;
  remarks: Set<string>;
}

export const createNotes = (): FileNotes => ({ omitted: new Set(), unread: new Set(), remarks: new Set() });

export function listNotes({ omitted, unread, remarks }: FileNotes): string[] {
  const notes: string[] = [];
  if (omitted.size > 0) notes.push(`Left out of this file: ${OMISSIONS.filter((one) => omitted.has(one)).join(", ")}.`);
  if (unread.size > 0)
    notes.push(quoting("Some of this file's elements hold text that was not read.", [...unread].join(", "), 200));
  return [...notes, ...remarks];
}
