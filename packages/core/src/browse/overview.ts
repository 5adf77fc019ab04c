import { truncate } from "../support/index.ts";
import { FIELD, listPage, type SnapshotLine, textOf } from "./listing.ts";

/** A page up to this length is shown whole. */
const SMALL_PAGE_CHARS = 1800;
/** What an overview spends on links and prose. Controls, and the text that explains them, come on top. */
const READING_CHARS = 1000;
const NAVIGATION_SHARE = 0.25;
const PROSE_CHARS = 110;
/** Text and buttons this close to a field belong to its form. */
const FORM_LINES = 3;

/**
 * A large page as an action's result shows it: what can be worked and the start of what can be read, then the rest.
 * `overviewChars` is where the first part ends. Undefined if there is too little to gain.
 */
export function listOverview(
  lines: SnapshotLine[],
  maxChars: number,
): { listing: string; overviewChars: number } | undefined {
  if (lines.reduce((sum, { text }) => sum + text.length + 1, 0) <= SMALL_PAGE_CHARS) return undefined;
  const essential = new Set(lines.filter((_line, index) => isEssential(lines, index)));
  const readable = lines.filter((line) => line.place === "view" && !essential.has(line));
  const reading = chooseReading(readable);
  const isShown = (line: SnapshotLine): boolean => essential.has(line) || reading.has(line);
  const rest = lines.filter((line) => !isShown(line));
  const shown = lines.filter(isShown).map((line) => (reading.has(line) ? brief(line) : line));
  if (rest.length < FORM_LINES || shown.length === 0) return undefined;
  const overview = listPage(shown, maxChars);
  return { listing: `${overview}\n${listPage(rest, 0)}`, overviewChars: overview.length };
}

function isEssential(lines: SnapshotLine[], index: number): boolean {
  const { kind, place, text, isNavigation } = lines[index] as SnapshotLine;
  if (place === "dialog") return true;
  if (text.startsWith('link "')) return false;
  if (kind === "element" && place === "view") return !isNavigation || /^button "/.test(text) || FIELD.test(text);
  if (isNavigation) return false;
  if (kind === "heading" && place === "view") return true;
  const around = lines.slice(Math.max(0, index - FORM_LINES), index + FORM_LINES + 1);
  return around.some((line) => !line.isNavigation && FIELD.test(line.text));
}

function brief(line: SnapshotLine): SnapshotLine {
  return line.kind === "element" ? line : { ...line, text: truncate(line.text, PROSE_CHARS) };
}

/** The first lines of the content, and a few of the menus. Menus also get the room that the content leaves. */
function chooseReading(lines: SnapshotLine[]): Set<SnapshotLine> {
  const menus = lines.filter(({ isNavigation, kind }) => isNavigation && kind === "element");
  const reserved = lengthOf(firstWithin(menus, READING_CHARS * NAVIGATION_SHARE));
  const content = firstWithin(
    lines.filter(({ isNavigation }) => !isNavigation),
    READING_CHARS - reserved,
  );
  return new Set([...content, ...firstWithin(menus, READING_CHARS - lengthOf(content))]);
}

const lengthOf = (lines: SnapshotLine[]): number => textOf(lines.map(brief)).length;

function firstWithin(lines: SnapshotLine[], maxChars: number): SnapshotLine[] {
  let chars = -1;
  const end = lines.findIndex((line) => {
    chars += brief(line).text.length + 1;
    return chars > maxChars;
  });
  return end < 0 ? lines : lines.slice(0, end);
}
