import { Mark, type PageBlock } from "../blocks/types.ts";
import { CONTROL } from "./boilerplate.ts";
import type { Draft } from "./draft.ts";
import { holds } from "./regions.ts";

/** A label may stand between a field and the text that it belongs to. */
const FIELD_REACH = 2;

/** The model cannot judge a video or a read-only field by its words, so what stands around it decides. */
export function keepEmbedsAndFields(draft: Draft): void {
  const { stats, kept, boilerplate, set } = draft;
  const firstKept = kept.indexOf(1);
  for (const [i, block] of stats.blocks.entries()) {
    const isField = showsField(block);
    if (boilerplate[i] && !(isField && isLabel(draft, i))) continue;
    if (isEmbedBlock(block) && !kept[i]) {
      if (embedAdjoinsContent(draft, i, firstKept)) set(i, true);
    } else if (isField && (kept[i] || fieldAdjoinsContent(draft, i))) keepWithLabel(draft, i);
  }
}

const isContent = ({ kept, stats }: Draft, i: number): boolean => kept[i] === 1 || (i === stats.titleBlock && i >= 0);
const isInMain = ({ main }: Draft, i: number): boolean => main !== undefined && holds(main, i);
const isLabel = ({ boilerplate, stats }: Draft, i: number): boolean =>
  boilerplate[i]?.name === CONTROL && stats.blocks[i]?.holder.tag !== "button";

function embedAdjoinsContent(draft: Draft, i: number, firstKept: number): boolean {
  const opensContent = isContent(draft, i + 1) && (isInMain(draft, i) || i + 1 === firstKept);
  return isContent(draft, i - 1) || opensContent;
}

function fieldAdjoinsContent(draft: Draft, i: number): boolean {
  const follows = isContent(draft, i - 1) || isContent(draft, i - FIELD_REACH);
  return follows || (isInMain(draft, i) && isContent(draft, i + 1));
}

/** A value without its label says nothing. */
function keepWithLabel(draft: Draft, i: number): void {
  const { stats, boilerplate, set } = draft;
  set(i, true);
  const isBare = (stats.blocks[i] as PageBlock).pieces.length <= 1;
  const mayBeLabel = i > 0 && i - 1 !== stats.titleBlock && (!boilerplate[i - 1] || isLabel(draft, i - 1));
  if (isBare && mayBeLabel) set(i - 1, true);
}

function isEmbedBlock({ text, pieces }: PageBlock): boolean {
  return text === "" && pieces.some(({ marks }) => marks & Mark.embed);
}

function showsField({ owner, pieces, text }: PageBlock): boolean {
  const isField = owner.tag === "textarea" || pieces.some(({ marks }) => marks & Mark.field);
  // Boxes for sharing a page offer the markup that embeds it.
  return isField && !text.includes("<iframe");
}
