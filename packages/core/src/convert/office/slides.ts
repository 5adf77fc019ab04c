// The library gives a presentation's blocks in one list, in the order of the file.
import { type Block, plainText } from "../../document/index.ts";
import { type Box, inReadingOrder } from "./reading-order.ts";
import type { XmlElement } from "./xml.ts";

/** A paragraph with this text starts each slide. It is a private character, which no real slide begins with. */
export const SLIDE_MARK = "\ue7a1";
export const HIDDEN_SLIDE_MARK = "\ue7a2";

/** Titles first, then the shapes as they lie, then those that have no place. */
export function orderShapes(
  shapes: XmlElement[],
  isTitle: (shape: XmlElement) => boolean,
  boxOf: (shape: XmlElement) => Box | undefined,
): XmlElement[] {
  const others = shapes.filter((shape) => !isTitle(shape)).map((shape) => ({ shape, box: boxOf(shape) }));
  const placed = inReadingOrder(others.flatMap(({ shape, box }) => (box ? { shape, ...box } : [])));
  const unplaced = others.filter(({ box }) => !box);
  return [...shapes.filter(isTitle), ...[...placed, ...unplaced].map(({ shape }) => shape)];
}

const slideHeading = (number: number): Block => ({
  kind: "heading",
  level: 2,
  text: `Slide ${number}`,
  anchors: [`slide=${number}`],
});

/** Puts a numbered heading in place of each mark, or with `startsSlide` before each block that it picks. */
export function numberSlides(blocks: Block[], startsSlide?: (block: Block, index: number) => boolean): Block[] {
  let count = 0;
  return blocks.flatMap((block, index): Block[] => {
    const text = "text" in block ? plainText(block.text).trim() : "";
    if (text === SLIDE_MARK) return [slideHeading(++count)];
    if (text === HIDDEN_SLIDE_MARK)
      return [slideHeading(++count), { kind: "paragraph", text: "(This slide is hidden.)" }];
    const heading = startsSlide?.(block, index) ? [slideHeading(++count)] : [];
    return [...heading, ...onSlide(block, blocks[index - 1])];
  });
}

/** The library gives speaker notes as a quotation. */
function onSlide(block: Block, previous: Block | undefined): Block[] {
  if (block.kind === "heading") return [{ ...block, level: 3 }];
  if (block.parent?.kind !== "quote") return [block];
  const unquoted = { ...block, parent: undefined };
  if (previous?.parent === block.parent) return [unquoted];
  if (unquoted.kind !== "paragraph") return [{ kind: "paragraph", text: "Speaker notes:" }, unquoted];
  const { text } = unquoted;
  return [{ ...unquoted, text: [{ text: "Speaker notes: " }, ...(typeof text === "string" ? [{ text }] : text)] }];
}
