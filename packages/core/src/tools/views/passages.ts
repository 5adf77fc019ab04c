import type { FragmentTarget, Page } from "../../content/index.ts";
import type { Finder, SearchablePage } from "../../find/index.ts";
import { type Hit, outlineOf, selectPassages } from "../../passages/index.ts";
import type { CallContext } from "../../support/index.ts";
import { layout, noteLine, pageHeader, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { nameOf } from "./fragment.ts";

/** A query that missed should cost little. */
const MAX_OUTLINE_CHARS = 2000;

/** A page's header with the notes of this call after the page's own, which may say that it is not the page at all. */
export function headerWithNotes(page: Page, notes: string[], maxChars: number): string {
  return pageHeader({ ...page, notes: [...page.notes, ...notes] }, maxChars);
}

export interface PassagesRequest {
  query: string;
  maxChars: number;
  offset?: number | undefined;
  /** The section that is searched first. */
  target?: FragmentTarget | undefined;
  links?: boolean;
  /** Whether a miss may suggest `follow`. */
  canFollow?: boolean | undefined;
}

function notesOnSection(target: FragmentTarget | undefined, hits: Hit[]): string[] {
  if (!target || target.offset === 0) return [];
  if (target.offset === undefined) return [`No section ${nameOf(target)} was found, so the whole page was searched.`];
  if (hits[0]?.page.part === "named") return [`Passages from ${nameOf(target)} come first.`];
  return [`The best match is outside ${nameOf(target)}.`];
}

function missLine({ offset, maxChars, canFollow }: PassagesRequest): string {
  const follow = canFollow ? " follow: true for the site's other pages," : "";
  const advice = maxChars < 600 ? "" : ` Try other words,${follow} or read from an offset of this outline.`;
  return noteLine(`Nothing ${offset ? "after this offset" : "on the page"} matches the query.${advice}`);
}

/** The passages that best match a query, from `offset` on. When there are none, the outline. */
export async function passagesView(
  page: Page & SearchablePage,
  request: PassagesRequest,
  finder: Finder,
  context: CallContext,
): Promise<ToolOutput> {
  const { query, maxChars, offset, links } = request;
  const target = offset === undefined ? request.target : undefined;
  const search = { query, maxChars, offset, sectionOffset: target?.offset };
  const { page: indexed, hits, wordsMatch, notes } = await finder.find(page, search, context);
  if (hits.length > 0) {
    if (!wordsMatch) notes.push("No word of the query is on the page. These passages are the nearest in meaning.");
    notes.push(...notesOnSection(target, hits));
    const header = headerWithNotes(page, notes, maxChars);
    const [excerpt] = selectPassages([indexed], hits, query, { maxChars: roomForContent(maxChars, header), links });
    return { ...layout(header, excerpt?.text ?? ""), data: { passages: excerpt?.passages ?? [], notes } };
  }
  const header = [headerWithNotes(page, notes, maxChars), missLine(request)].filter(Boolean).join("\n");
  const room = Math.min(MAX_OUTLINE_CHARS, roomForContent(maxChars, header));
  const outline = outlineOf({ markdown: page.markdown, maxChars: room, preferWhole: true }, indexed.table);
  return { ...layout(header, outline.text), data: { passages: [], outline: outline.entries, notes } };
}
