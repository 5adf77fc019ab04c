// Some blocks mean little without another: a price without its name, a list without its heading.
import type { PageBlock } from "../blocks/types.ts";
import { isQuestion } from "../prepare/folds.ts";
import { TAB_LABEL_CLASS } from "../prepare/tabs.ts";
import { CONTROL } from "./boilerplate.ts";
import type { Draft } from "./draft.ts";
import { otherPartsOfCard } from "./facts/offer.ts";
import { otherHalfOfPair } from "./facts/pairs.ts";
import { announcedList, openingLink } from "./lists.ts";
import { proseCharsOf } from "./regions.ts";

const HEADING = { reach: 4, minScore: 0.03 };
/** A footnote's block that is shorter than this is only its label. */
const MIN_NOTE_CHARS = 8;

/** The blocks that belong to the kept block `i`. */
type Relation = (draft: Draft, i: number) => number[];

/** Keeps whatever belongs to a kept block, and then what belongs to that. */
export function keepDependants(draft: Draft): void {
  const { kept, set } = draft;
  const relations: Record<string, Relation> = {
    "its heading is kept": textUnderHeading,
    "a list that kept text announces": announcedList,
    "the link that opens a kept item": openingLink,
    "the name or price of a kept card": otherPartsOfCard,
    "a footnote of kept text": footnoteFinder(draft.stats.blocks),
    "the heading of kept content": headingAbove,
    "it leads up to kept content": leadIn,
    "the other half of a label and its value": otherHalfOfPair,
  };
  const named = Object.entries(relations);
  const queue = [...kept.keys()].filter((i) => kept[i]);
  for (const owner of queue) {
    for (const [reason, relation] of named) {
      for (const dependant of relation(draft, owner)) {
        if (kept[dependant]) continue;
        set(dependant, true, reason);
        queue.push(dependant);
      }
    }
  }
}

/** A heading with nothing under it tells the reader that something was lost. */
function textUnderHeading({ stats: { blocks }, boilerplate, scores }: Draft, i: number): number[] {
  const next = blocks[i + 1];
  if (!next || blocks[i]?.level === 0 || boilerplate[i + 1]) return [];
  return proseCharsOf(next) > 0 && (scores[i + 1] as number) > HEADING.minScore ? [i + 1] : [];
}

function headingAbove({ stats: { blocks, titleBlock, head }, kept, boilerplate, scores }: Draft, i: number): number[] {
  let above = i - 1;
  while (above > i - HEADING.reach && !kept[above] && blocks[above]?.level === 0) above--;
  const heading = blocks[above];
  if (!heading?.level || kept[above] || boilerplate[above]) return [];
  if (above === titleBlock) {
    // The corpora leave the main heading out, which loses nothing only while the document's title says the same.
    const isOwnName = heading.level === 1 && heading.linkChars === 0 && !head.title.includes(heading.text);
    return isOwnName && above === i - 1 ? [above] : [];
  }
  const { level } = blocks[i] as PageBlock;
  return (level === 0 || level > heading.level) && (scores[above] as number) > HEADING.minScore ? [above] : [];
}

/** A term, a tab's label, an accordion's question, or a sentence that ends in a colon. */
function leadIn({ stats: { blocks }, kept, boilerplate }: Draft, i: number): number[] {
  const [before, block] = [blocks[i - 1], blocks[i] as PageBlock];
  if (!before || kept[i - 1] || before.level > 0) return [];
  const named = boilerplate[i - 1];
  const belongs = named
    ? named.name === CONTROL && block.level === 0 && isQuestion(before.text)
    : leadsUpTo(before, block);
  return belongs ? [i - 1] : [];
}

function leadsUpTo(block: PageBlock, following: PageBlock): boolean {
  if (block.kind === "term" || block.owner.tag === "summary" || block.owner.className === TAB_LABEL_CLASS) return true;
  if (block.frame !== undefined && following.frame?.parent === block.frame) return true;
  const isSetApart = following.kind !== "text" || following.frame !== block.frame;
  return block.text.endsWith(":") && isSetApart && following.level === 0;
}

function footnoteFinder(blocks: PageBlock[]): Relation {
  const byId = new Map<string, number[]>();
  const cited = new Set(blocks.flatMap(({ notes }) => notes ?? []));
  for (const [i, { ids = [], text }] of cited.size > 0 ? blocks.entries() : []) {
    const isLabel = text.length < MIN_NOTE_CHARS && i + 1 < blocks.length;
    for (const id of ids) if (cited.has(id)) byId.set(id, isLabel ? [i, i + 1] : [i]);
  }
  return (_, i) => blocks[i]?.notes?.flatMap((id) => byId.get(id) ?? []) ?? [];
}
