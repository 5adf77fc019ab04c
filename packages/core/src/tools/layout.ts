import type { Page } from "../content/index.ts";
import { defuse, fitMessage, MARKER_CHARS, markUntrusted } from "../content/index.ts";
import { oneLine, truncate } from "../support/index.ts";
import type { TextSpans } from "./types.ts";

/** The smallest budget in which a heading, the markers and some content fit. */
export const MIN_CHARS = 200;

const OPENING_CHARS = markUntrusted("").indexOf("\n") + 1;

export interface LaidOut {
  text: string;
  spans: TextSpans;
}

/** A result's text: the tool's opening lines, content between the markers, and the tool's closing lines. */
export function layout(header: string, content: string, footer = ""): LaidOut {
  const text = [header, markUntrusted(content), footer].filter(Boolean).join("\n");
  const start = (header ? header.length + 1 : 0) + OPENING_CHARS;
  const spans: TextSpans = {
    content: [start, start + content.length],
    footer: [text.length - footer.length, text.length],
  };
  return { text, spans };
}

/** How much content fits beside a header and a footer when the whole text may have `maxChars`. */
export function roomForContent(maxChars: number, header: string, footer = ""): number {
  return Math.max(0, maxChars - MARKER_CHARS - (header ? header.length + 1 : 0) - (footer ? footer.length + 1 : 0));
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

/** Title, date, address and notes. Under a small budget they shrink, so that content always has room. */
export function pageHeader(
  page: Pick<Page, "title" | "url"> & Partial<Pick<Page, "date" | "notes">>,
  maxChars: number,
): string {
  const isTight = maxChars < 400;
  const title = isTight ? "" : defuse(oneLine(page.title, Math.min(200, Math.floor(maxChars / 8))));
  const notes = noteLines(page.notes ?? [], Math.floor(maxChars / 5));
  const lines = [
    title && `Title: ${title}${page.date ? ` (${page.date})` : ""}`,
    page.url && !(isTight && notes) && `URL: ${truncate(page.url, Math.min(500, Math.floor(maxChars / 5)))}`,
    !title && !isTight && page.date && `Date: ${page.date}`,
    notes,
  ];
  return lines.filter(Boolean).join("\n");
}
