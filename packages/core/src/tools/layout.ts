import type { Page } from "../content/index.ts";
import { defuse, fitMessage, markUntrusted } from "../content/index.ts";
import { oneLine, truncate } from "../support/index.ts";
import type { TextSpans } from "./types.ts";

/** The smallest budget in which a heading, the markers and some content fit. */
export const MIN_CHARS = 200;

const OPENING_CHARS = markUntrusted("").indexOf("\n") + 1;
// Bounded input: a header, whose every marker is closed.
const PAGE_FACTS = /\n?<untrusted_content>\n((?:Title|URL|Date|Next page): .*?)\n<\/untrusted_content>/s;

export interface LaidOut {
  text: string;
  spans: TextSpans;
}

/** A result's text: the tool's opening lines, the page's facts and content between the markers, and its closing lines. */
export function layout(header: string, content: string, footer = ""): LaidOut {
  const { ownLines, facts } = splitHeader(header);
  const text = joinLines([ownLines, markUntrusted(facts + content), footer]);
  const start = (ownLines ? ownLines.length + 1 : 0) + OPENING_CHARS + facts.length;
  const spans: TextSpans = {
    content: [start, start + content.length],
    footer: [text.length - footer.length, text.length],
  };
  return { text, spans };
}

/** A header has the page's facts in a marked block, so that it is safe alone. Above content, one block serves both. */
function splitHeader(header: string): { ownLines: string; facts: string } {
  const facts = PAGE_FACTS.exec(header)?.[1];
  if (!facts) return { ownLines: header, facts: "" };
  return { ownLines: header.replace(PAGE_FACTS, "").trimStart(), facts: `${facts}\n\n` };
}

/** How much content fits beside a header and a footer when the whole text may have `maxChars`. */
export function roomForContent(maxChars: number, header: string, footer = ""): number {
  return Math.max(0, maxChars - layout(header, "", footer).text.length);
}

/** A line of the tool's own that tells the model something about the result. It quotes nothing. */
export function noteLine(note: string): string {
  return `[Note: ${note}]`;
}

/** Notes as one such line, followed by a marked block if any was made with `quoting`. Empty if there are none. */
export function noteLines(notes: readonly string[], maxChars: number): string {
  return notes.length > 0 ? fitMessage(notes.join(" "), maxChars, noteLine) : "";
}

/** The line that ends a result which was cut. */
export function cutLine(nextOffset: number, totalChars: number, view?: string): string {
  return `[Cut: ${totalChars - nextOffset} more characters. Continue with ${view ? `view=${view} ` : ""}offset=${nextOffset}]`;
}

export interface HeaderFacts extends Pick<Page, "title" | "url">, Partial<Pick<Page, "date" | "notes">> {
  /** The address as the caller gave it. Any other is the site's choice, and can hold its words. */
  askedUrl?: string | undefined;
}

/** Address, title, date and notes. Under a small budget they shrink, so that content always has room. */
export function pageHeader(page: HeaderFacts, maxChars: number, nextUrl?: string): string {
  const isTight = maxChars < 400;
  const title = isTight ? "" : oneLine(page.title, Math.min(200, Math.floor(maxChars / 8)));
  const notes = noteLines(page.notes ?? [], Math.floor(maxChars / 5));
  const urlChars = Math.min(500, Math.floor(maxChars / 5));
  const urlLine = page.url && !(isTight && notes) && `URL: ${truncate(page.url, urlChars)}`;
  const isAskedUrl = page.askedUrl?.startsWith(page.url);
  const facts = joinLines([
    title && `Title: ${title}${page.date ? ` (${page.date})` : ""}`,
    !isAskedUrl && urlLine,
    !isTight && !title && page.date && `Date: ${page.date}`,
    !isTight && nextUrl && `Next page: ${truncate(nextUrl, urlChars)}`,
  ]);
  return joinLines([isAskedUrl && urlLine, facts && markUntrusted(defuse(facts)), notes]);
}

/**
 * A page's header with the notes of this call after the page's own, which may say that it is not the page at all. A
 * warning of a weak match comes first.
 */
export function headerWithNotes(page: Page, notes: string[], maxChars: number, warning = ""): string {
  return joinLines([warning && noteLine(warning), pageHeader({ ...page, notes: [...page.notes, ...notes] }, maxChars)]);
}

/** An item of a list of links. */
export function linkLine(text: string | undefined, url: string): string {
  return text ? `- [${text.replace(/[[\]]/g, "\\$&")}](${url})` : `- ${url}`;
}

/** The lines that are there, one under another. */
export function joinLines(lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}
