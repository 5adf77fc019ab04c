import type { FragmentTarget, Page } from "../../content/index.ts";
import type { Finder, SearchablePage } from "../../find/index.ts";
import { type Hit, outlineOf, type Question, selectPassages } from "../../passages/index.ts";
import type { CallContext } from "../../support/index.ts";
import { headerWithNotes, layout, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { otherWords, PROBABLY_NO_ANSWER, weakMatchNote } from "../weak-match.ts";
import { nameOf } from "./fragment.ts";

/** A query that missed should cost little. */
const MAX_OUTLINE_CHARS = 2000;

export interface PassagesRequest extends Question {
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

/** What to do after a query that missed. */
export function nextStep(
  { alternatives, canFollow }: Pick<PassagesRequest, "alternatives" | "canFollow">,
  onThisPage: string,
): string {
  return `Try ${otherWords(alternatives)},${canFollow ? " follow: true for its other pages," : ""} or ${onThisPage}.`;
}

/** The passages that best match a query, from `offset` on. When there are none, the outline. */
export async function passagesView(
  page: Page & SearchablePage,
  request: PassagesRequest,
  finder: Finder,
  context: CallContext,
): Promise<ToolOutput> {
  const { query, alternatives, maxChars, offset, links } = request;
  const target = offset === undefined ? request.target : undefined;
  const search = { query, alternatives, maxChars, offset, sectionOffset: target?.offset };
  const found = await finder.find(page, search, context);
  const { page: indexed, hits, wordsMatch, weakMatch, notes } = found;
  if (hits.length > 0) {
    if (!wordsMatch) notes.push("No word of the query is on the page. These passages are the nearest in meaning.");
    notes.push(...notesOnSection(target, hits));
    const step = nextStep(request, 'view: "outline"');
    const warnings = weakMatch ? [weakMatchNote(PROBABLY_NO_ANSWER, found, step, maxChars)] : [];
    const header = headerWithNotes(page, notes, maxChars, warnings[0]);
    const [excerpt] = selectPassages([indexed], hits, query, { maxChars: roomForContent(maxChars, header), links });
    const data = { passages: excerpt?.passages ?? [], weakMatch, notes: [...warnings, ...notes] };
    return { ...layout(header, excerpt?.text ?? ""), data };
  }
  const verdict = `Nothing ${offset ? "after this offset" : "on the page"} matches the query.`;
  const miss = weakMatchNote(verdict, found, nextStep(request, "read from an offset of this outline"), maxChars);
  const header = headerWithNotes(page, notes, maxChars, miss);
  const room = Math.min(MAX_OUTLINE_CHARS, roomForContent(maxChars, header));
  const outline = outlineOf({ markdown: page.markdown, maxChars: room, preferWhole: true }, indexed.table);
  return { ...layout(header, outline.text), data: { passages: [], weakMatch, outline: outline.entries, notes } };
}
