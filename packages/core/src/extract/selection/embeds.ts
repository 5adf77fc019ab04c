import { Mark, type PageBlock } from "../blocks/types.ts";
import { CONTROL } from "./boilerplate.ts";
import type { Draft } from "./draft.ts";
import { holds } from "./regions.ts";

/** A label may stand between a field and the text that it belongs to. */
const FIELD_REACH = 2;

/** The model cannot judge a video or a read-only field by its words, so what stands around it decides. */
export function keepEmbedsAndFields({ stats, kept, boilerplate, main, set }: Draft): void {
  const { blocks, titleBlock } = stats;
  const isContent = (i: number): boolean => kept[i] === 1 || (i === titleBlock && i >= 0);
  const firstKept = kept.indexOf(1);
  const isLabel = (i: number): boolean => boilerplate[i]?.name === CONTROL && blocks[i]?.holder.tag !== "button";
  // A value without its label says nothing.
  const keepLabel = (i: number): void => {
    const isBare = (blocks[i] as PageBlock).pieces.length <= 1;
    if (isBare && i > 0 && i - 1 !== titleBlock && (!boilerplate[i - 1] || isLabel(i - 1))) set(i - 1, true);
  };
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i] as PageBlock;
    if (boilerplate[i] && !(isLabel(i) && showsField(block))) continue;
    if (kept[i]) {
      if (!kept[i - 1] && showsField(block)) keepLabel(i);
      continue;
    }
    const isInMain = main !== undefined && holds(main, i);
    if (isEmbedBlock(block)) {
      const opensContent = isContent(i + 1) && (isInMain || i + 1 === firstKept);
      if (isContent(i - 1) || opensContent) set(i, true);
    } else if (showsField(block)) {
      const follows = isContent(i - 1) || isContent(i - FIELD_REACH);
      if (!follows && !(isInMain && isContent(i + 1))) continue;
      set(i, true);
      keepLabel(i);
    }
  }
}

function isEmbedBlock({ text, pieces }: PageBlock): boolean {
  return text === "" && pieces.some(({ marks }) => marks & Mark.embed);
}

function showsField({ owner, pieces, text }: PageBlock): boolean {
  const isField = owner.tag === "textarea" || pieces.some(({ marks }) => marks & Mark.field);
  // Boxes for sharing a page offer the markup that embeds it.
  return isField && !text.includes("<iframe");
}
