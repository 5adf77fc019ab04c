import type { Page } from "../../content/index.ts";
import type { Finder } from "../../find/index.ts";
import { outlineOf, selectPassages } from "../../passages/index.ts";
import type { CallContext } from "../../support/index.ts";
import { layout, noteLine, pageHeader, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";

/** A query that missed should cost little. */
const MAX_OUTLINE_CHARS = 2000;

/** A page's header with the notes of this call in front of the page's own. */
export function headerWithNotes(page: Page, notes: string[], maxChars: number): string {
  return pageHeader({ ...page, notes: [...notes, ...page.notes] }, maxChars);
}

/** The passages that best match a query, from `offset` on. When there are none, the outline. */
export async function passagesView(
  page: Page,
  { query, maxChars, offset }: { query: string; maxChars: number; offset?: number | undefined },
  finder: Finder,
  context: CallContext,
): Promise<ToolOutput> {
  const { page: indexed, hits, wordsMatch, notes } = await finder.find(page, { query, maxChars, offset }, context);
  if (hits.length > 0) {
    if (!wordsMatch) notes.push("No word of the query is on the page. These passages are the nearest in meaning.");
    const header = headerWithNotes(page, notes, maxChars);
    const [excerpt] = selectPassages([indexed], hits, query, roomForContent(maxChars, header));
    return { text: layout(header, excerpt?.text ?? ""), data: { passages: excerpt?.passages ?? [], notes } };
  }
  const advice = maxChars < 600 ? "" : " Try other words, or read from an offset of this outline.";
  const miss = noteLine(`Nothing ${offset ? "after this offset" : "on the page"} matches the query.${advice}`);
  const header = [headerWithNotes(page, notes, maxChars), miss].filter(Boolean).join("\n");
  const room = Math.min(MAX_OUTLINE_CHARS, roomForContent(maxChars, header));
  const outline = outlineOf({ markdown: page.markdown, maxChars: room, preferWhole: true }, indexed.table);
  return { text: layout(header, outline.text), data: { passages: [], outline: outline.entries, notes } };
}
