import type { Page } from "../content/index.ts";
import { defuse, fitMessage, markUntrusted } from "../content/index.ts";
import { oneLine, truncate } from "../support/index.ts";
import type { TextSpans } from "./types.ts";

/** The smallest budget in which a heading, the markers and some content fit. */
export const MIN_CHARS = 200;

const OPENING_CHARS = markUntrusted("").indexOf("\n") + 1;
const TITLE_BLOCK = /\n?<untrusted_content>\n(Title: .*)\n<\/untrusted_content>/;

export interface LaidOut {
  text: string;
  spans: TextSpans;
}

/** A result's text: the tool's opening lines, the title and content between the markers, and the tool's closing lines. */
export function layout(header: string, content: string, footer = ""): LaidOut {
  const { ownLines, title } = splitHeader(header);
  const text = [ownLines, markUntrusted(title + content), footer].filter(Boolean).join("\n");
  const start = (ownLines ? ownLines.length + 1 : 0) + OPENING_CHARS + title.length;
  const spans: TextSpans = {
    content: [start, start + content.length],
    footer: [text.length - footer.length, text.length],
  };
  return { text, spans };
}

/** A header has its title in a marked block, so that it is safe alone. Above content, one block serves both. */
function splitHeader(header: string): { ownLines: string; title: string } {
  const title = TITLE_BLOCK.exec(header)?.[1];
  if (!title) return { ownLines: header, title: "" };
  return { ownLines: header.replace(TITLE_BLOCK, "").trimStart(), title: `${title}\n\n` };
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

/** Address, title, date and notes. Under a small budget they shrink, so that content always has room. */
export function pageHeader(
  page: Pick<Page, "title" | "url"> & Partial<Pick<Page, "date" | "notes">>,
  maxChars: number,
): string {
  const isTight = maxChars < 400;
  const title = isTight ? "" : defuse(oneLine(page.title, Math.min(200, Math.floor(maxChars / 8))));
  const notes = noteLines(page.notes ?? [], Math.floor(maxChars / 5));
  const lines = [
    page.url && !(isTight && notes) && `URL: ${truncate(page.url, Math.min(500, Math.floor(maxChars / 5)))}`,
    !title && !isTight && page.date && `Date: ${page.date}`,
    title && markUntrusted(`Title: ${title}${page.date ? ` (${page.date})` : ""}`),
    notes,
  ];
  return lines.filter(Boolean).join("\n");
}
