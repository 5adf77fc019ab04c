import type { Document, Link } from "../content/index.ts";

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

/** An http or https address, resolved against the document's own. */
export function absoluteUrl(address: string, base: string): string | undefined {
  const against = URL.canParse(base) ? base : undefined;
  if (!address || !URL.canParse(address, against)) return undefined;
  const { href } = new URL(address, against);
  return /^https?:/.test(href) ? href : undefined;
}

/** Keeps the first link to each address. */
export function distinctLinks(links: Link[]): Link[] {
  const seen = new Set<string>();
  return links.filter(({ url }) => !seen.has(url) && seen.add(url));
}

/** A date in any common form as `YYYY-MM-DD`. */
export function isoDate(text: string): string | undefined {
  const written = /^\d{4}-\d\d-\d\d/.exec(text.trim())?.[0];
  // The zone is ignored, so that the day is the one that the author wrote.
  const time = Date.parse(written ?? `${text.replace(/\s+\d\d?:\d\d.*/s, "")} UTC`);
  return Number.isNaN(time) || !/\d{4}/.test(text) ? undefined : new Date(time).toISOString().slice(0, 10);
}
