import type { Document } from "../content/index.ts";

const MAX_DATE_CHARS = 100;

/** A document of which little is known but its text. */
export function plainDocument(markdown: string, fields: Partial<Document> = {}): Document {
  return { title: "", markdown, links: [], anchors: {}, muchOmitted: false, ...fields };
}

/** Code in a fence that is longer than any inside it. */
export function fenced(code: string, language: string): string {
  if (code.trim() === "") return "";
  let longest = 2;
  for (const [run] of code.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

/** Data that was pasted from a chat still has its fence. */
export function unfenced(text: string): string {
  const trimmed = text.trim();
  const opening = /^```\w*\n/.exec(trimmed)?.[0];
  return opening && trimmed.endsWith("\n```") ? trimmed.slice(opening.length, -3) : text;
}

/** A date in any common form as `YYYY-MM-DD`. */
export function isoDate(source: string): string | undefined {
  const text = source.trim().slice(0, MAX_DATE_CHARS);
  const written = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  // The zone is ignored, so that the day is the one that the author wrote.
  const time = Date.parse(written ?? `${text.replace(/\s\d\d?:\d\d.*/s, "")} UTC`);
  return Number.isNaN(time) || !/\d{4}/.test(text) ? undefined : new Date(time).toISOString().slice(0, 10);
}
