import { defuse } from "../content/index.ts";
import type { SearchResult } from "../search/index.ts";
import { truncate } from "../support/index.ts";
import { joinLines, type LaidOut, layout, noteLines, roomForContent } from "./layout.ts";

const SEPARATOR = "\n\n";
const MAX_TITLE_CHARS = 120;
const MAX_SNIPPET_CHARS = 320;
/** A shorter piece of a snippet says nothing. */
const MIN_SNIPPET_CHARS = 40;
/** The share of the text that is kept for the snippets of pages that turn out to have no good passage. */
const SPARE_SHARE = 0.08;

/** The opening line and the notes, which shrink under a small budget. */
export function searchHeader(line: string, notes: string[], maxChars: number): string {
  const note = noteLines(notes, Math.floor(maxChars / 6));
  return joinLines([truncate(line, Math.floor(maxChars / 2)), note]);
}

export interface SourcesPlan {
  /** How many sources the text has room for. */
  count: number;
  /** The room that their passages share. */
  passageChars: number;
  /** The whole text. A source without passages shows its snippet. */
  write(passages?: (string | undefined)[], closingNotes?: string[]): LaidOut;
}

/** Divides one budget: first titles and whole URLs, then passages for the sources that were read, then snippets. */
export function planSources(
  header: string,
  results: SearchResult[],
  maxChars: number,
  wasRead: (index: number) => boolean = () => false,
): SourcesPlan {
  const titleChars = Math.min(MAX_TITLE_CHARS, Math.floor(maxChars / 10));
  const all = results.map(({ title, url, date, snippet }, index) => {
    const dated = date && !snippet.slice(0, 20).includes(date.slice(0, 4)) ? ` (${date})` : "";
    return {
      heading: `[source ${index + 1}] ${defuse(truncate(title, titleChars))}${dated}\n${url}`,
      snippet: defuse(truncate(snippet, MAX_SNIPPET_CHARS)),
    };
  });
  // Each heading counts with its separator and the line break before its text.
  const headingChars = (count: number): number =>
    sum(all.slice(0, count).map(({ heading }) => heading.length + SEPARATOR.length + 1));
  const cutLine = (count: number): string => (count < all.length ? `[Cut: ${all.length - count} more results]` : "");
  const roomWith = (count: number): number => roomForContent(maxChars, header, cutLine(count));

  const headingShare = results.some((_, index) => wasRead(index)) ? 0.4 : 0.8;
  let count = all.length;
  while (count > 1 && headingChars(count) > roomWith(count) * headingShare) count--;
  const sources = all.slice(0, count);
  const textChars = Math.max(0, roomWith(count) - headingChars(count));
  const unreadChars = sum(sources.map(({ snippet }, index) => (wasRead(index) ? 0 : snippet.length)));

  return {
    count,
    passageChars: Math.floor(textChars - Math.min(unreadChars + textChars * SPARE_SHARE, textChars / 3)),
    write(passages = [], closingNotes = []) {
      let spareChars = textChars - sum(passages.map((text) => text?.length ?? 0));
      const closing = noteLines(closingNotes, Infinity);
      const hasClosing = closing !== "" && closing.length < spareChars;
      if (hasClosing) spareChars -= closing.length + 1;
      const lengths = sources.map(({ snippet }, index) => (passages[index] ? 0 : snippet.length));
      const snippetChars = fairCap(lengths, spareChars);
      const blocks = sources.map(({ heading, snippet }, index) => {
        const isWorthShowing = snippetChars >= Math.min(snippet.length, MIN_SNIPPET_CHARS);
        const text = passages[index] || (isWorthShowing && truncate(snippet, snippetChars));
        return text ? `${heading}\n${text}` : heading;
      });
      const footer = joinLines([hasClosing && closing, cutLine(count)]);
      // Only a first URL that is longer than the whole budget is ever cut here.
      return layout(header, truncate(blocks.join(SEPARATOR), roomForContent(maxChars, header, footer)), footer);
    },
  };
}

/** The largest length to which the texts can be cut so that together they fit. */
function fairCap(lengths: number[], totalChars: number): number {
  let cap = MAX_SNIPPET_CHARS;
  while (cap > 0 && sum(lengths.map((length) => Math.min(length, cap))) > totalChars) cap--;
  return cap;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
