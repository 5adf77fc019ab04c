import { type Block, hasText, joinTexts, plainText, type RichText } from "../../document/index.ts";
import { marginBlocks } from "./margins.ts";

export interface Slide {
  isHidden: boolean;
  blocks: Block[];
  speakerNotes: Block[];
  /** Its footer, header and fixed date. */
  footers: RichText[];
  /** The texts that its layout and its master put on it. */
  templateTexts: RichText[];
}

/** A private character, which no real paragraph begins with. */
const MARK = "\ue7a1";

/** The library gives all slides' blocks in one list, so it is handed each slide with this as its first paragraph. */
export const slideMark = (index: number): string => `${MARK}${index}`;

/** Deals the library's blocks out to their slides. It gives speaker notes as a quotation. */
export function fillSlides(slides: Slide[], blocks: Block[]): void {
  let slide = slides[0];
  for (const block of blocks) {
    const text = "text" in block ? plainText(block.text).trim() : "";
    if (text.startsWith(MARK)) slide = slides[Number(text.slice(MARK.length))] ?? slide;
    else if (block.parent?.kind === "quote") slide?.speakerNotes.push({ ...block, parent: undefined });
    else slide?.blocks.push(block.kind === "heading" ? { ...block, level: 3 } : block);
  }
}

/** Each slide under its number. What many slides show is given with the first of them. */
export function slideBlocks(slides: Slide[]): Block[] {
  const given = new Set<string>();
  return slides.flatMap((slide, index): Block[] => [
    { kind: "heading", level: 2, text: `Slide ${index + 1}`, anchors: [`slide=${index + 1}`] },
    { kind: "paragraph", text: slide.isHidden ? "(This slide is hidden.)" : "" },
    ...slide.blocks,
    ...marginBlocks("Slide footer", slide.footers, given),
    ...marginBlocks("Slide template", slide.templateTexts, given),
    ...withLabel(slide.speakerNotes),
  ]);
}

function withLabel(speakerNotes: Block[]): Block[] {
  const [first, ...rest] = speakerNotes.filter((block) => !("text" in block) || hasText(block.text));
  if (!first) return [];
  if (first.kind !== "paragraph") return [{ kind: "paragraph", text: "Speaker notes:" }, first, ...rest];
  return [{ ...first, text: joinTexts(["Speaker notes:", first.text], " ") }, ...rest];
}
