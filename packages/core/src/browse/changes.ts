import { oneLine, truncate } from "../support/index.ts";
import { REF, type SnapshotLine, shorten, textOf } from "./listing.ts";
import type { TabOutline } from "./outline.ts";

const MAX_GONE_LINES = 6;
const MAX_CLASS_CHANGES = 4;
const MAX_TRANSIENT_TEXTS = 3;
const MAX_SUCCESSORS = 5;
/** Refs are remembered for this many lines of a page, which is more than any result shows. */
const MAX_LABELLED_LINES = 1000;

const refOf = ({ text }: SnapshotLine): string | undefined => REF.exec(text)?.[0];
const labelOf = ({ text }: SnapshotLine): string => text.split(" [ref=", 1)[0] ?? text;

/** What is new and what has gone. Undefined when showing the page itself says it better. */
export function listChanges(before: SnapshotLine[], outline: TabOutline, maxChars: number): string | undefined {
  const after = outline.lines;
  const added = without(after, before);
  const changedRefs = new Set(added.map(refOf));
  const gone = without(before, after).filter((line) => !refOf(line) || !changedRefs.has(refOf(line)));
  const isUnchanged = added.length + gone.length === 0;
  if (isUnchanged && textOf(before) !== textOf(after)) return undefined;
  const isMostlyGone = gone.length > Math.max(MAX_GONE_LINES * 2, before.length / 2);
  if (isMostlyGone || (!isUnchanged && added.length === after.length)) return undefined;

  const lines = shorten(added, maxChars);
  const dialogFirst = [
    ...lines.filter(({ place }) => place === "dialog"),
    ...lines.filter(({ place }) => place !== "dialog"),
  ];
  const restyled = listClassChanges(outline, changedRefs, isUnchanged);
  return [textOf(dialogFirst), ...restyled, listGone(gone), listTransient(before, outline, isUnchanged)]
    .filter(Boolean)
    .join("\n");
}

/** Texts that came and went. Those that are not marked as messages count only when nothing else has changed. */
function listTransient(before: SnapshotLine[], { lines, transientTexts }: TabOutline, isAll: boolean): string {
  const texts = new Set(transientTexts.filter(({ isMessage }) => isMessage || isAll).map(({ text }) => text));
  if (texts.size === 0) return "";
  const standing = `${textOf(before)}\n${textOf(lines)}`;
  const unseen = [...texts].filter((text) => !standing.includes(text)).slice(-MAX_TRANSIENT_TEXTS);
  return unseen.length > 0 ? `(shown for a moment: ${unseen.map((text) => oneLine(text, 200)).join("; ")})` : "";
}

function listGone(gone: SnapshotLine[]): string {
  if (gone.length === 0) return "";
  const names = gone.slice(0, MAX_GONE_LINES).map((line) => truncate(labelOf(line).trim(), 50));
  const others = gone.length > MAX_GONE_LINES ? `; and ${gone.length - MAX_GONE_LINES} more` : "";
  return `(gone: ${names.join("; ")}${others})`;
}

/** States that only a class shows. Those of elements without a ref count only when nothing else has changed. */
function listClassChanges({ lines, classChanges }: TabOutline, changedRefs: Set<unknown>, isAll: boolean): string[] {
  const described = classChanges.flatMap(({ ref, words, change }) => {
    const line = lines.find((each) => each.kind === "element" && each.text.includes(` [ref=${ref}]`));
    if (line ? changedRefs.has(refOf(line)) : !isAll) return [];
    const subject = line ? labelOf(line) + refOf(line) : truncate(words, 50);
    return `${subject} (class ${truncate(change, 60)})`;
  });
  return described.slice(0, MAX_CLASS_CHANGES);
}

/** The role and name of each element, by its ref. */
export function labelsOf(lines: SnapshotLine[]): [ref: string, label: string][] {
  const elements = lines.filter(({ kind }) => kind === "element").slice(0, MAX_LABELLED_LINES);
  return elements.map((line) => [/e\d+/.exec(refOf(line) ?? "")?.[0] ?? "none", labelOf(line)]);
}

/** The elements that have this role and name now. */
export function listSuccessors(lines: SnapshotLine[], label: string): string[] {
  const alike = lines.filter((line) => line.kind === "element" && labelOf(line) === label);
  return alike.slice(0, MAX_SUCCESSORS).map(({ text }) => truncate(text, 200));
}

function without(lines: SnapshotLine[], others: SnapshotLine[]): SnapshotLine[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
}
