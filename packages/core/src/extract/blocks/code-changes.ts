// Colour alone tells a diff's removed lines from its added ones, and both would read as the code.
import type { Element } from "../html/tree.ts";

const REMOVED_CLASS = /(?:^|\s)(?:remove|removed|del|deleted)(?:\s|$)/;
const ADDED_CLASS = /(?:^|\s)(?:add|added|ins|inserted)(?:\s|$)/;

export interface Change {
  sign: "+" | "-";
  /** The part of the code with which the line starts. */
  at: number;
}

/** For an element at the start of a line. */
export function changeSign({ tag, className }: Element): Change["sign"] | undefined {
  const lineClass = className.includes("line") ? className : "";
  if (tag === "del" || REMOVED_CLASS.test(lineClass)) return "-";
  return tag === "ins" || ADDED_CLASS.test(lineClass) ? "+" : undefined;
}

/** Puts the signs into `parts`. With nothing removed, the code is right as it stands, and is left fit to copy. */
export function markChanges(changes: Change[], parts: string[]): void {
  if (!changes.some(({ sign }) => sign === "-")) return;
  for (const { sign, at } of changes) {
    const part = parts[at];
    if (part && !part.startsWith(sign)) parts[at] = `${sign} ${part}`;
  }
}
