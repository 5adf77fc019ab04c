import type { PageBlock } from "../../blocks/types.ts";
import type { Draft } from "../draft.ts";
import { blockCount, type Region } from "../regions.ts";

const MAX_CHARS = { label: 40, value: 80 };
const LABEL_CLASS = /(?:^|[\s_-])(?:label|key|term)(?:\s|$)/i;
const VALUE_CLASS = /(?:^|[\s_-])(?:value|val)(?:\s|$)/i;

/** Half of "Delivery: £5" says nothing or misleads, so a label and its value belong together. */
export function otherHalfOfPair({ stats, kept, boilerplate }: Draft, i: number): number[] {
  const { blocks, containerOf, titleBlock } = stats;
  return [i - 1, i + 1].filter((other) => {
    const first = Math.min(i, other);
    if (kept[other] !== 0 || first === titleBlock || boilerplate[other]?.isCertain) return false;
    return isPair(blocks[first] as PageBlock, blocks[first + 1] as PageBlock, containerOf[first] as Region, first);
  });
}

function isPair(first: PageBlock, second: PageBlock, box: Region, at: number): boolean {
  if (!first.text || !second.text || second.level > 0 || second.controlChars === second.text.length) return false;
  if (first.kind === "term") return second.frame?.kind === "definition";
  if (at === box.lastBlock || first.text.length > MAX_CHARS.value || second.text.length > MAX_CHARS.value) return false;
  if (isLabel(first) && !isLabel(second)) return first.level === 0 && second.frame === first.frame;
  if (VALUE_CLASS.test(second.holder.className) && !VALUE_CLASS.test(first.holder.className)) return true;
  // Without such signs, they must be alone in their box and one must be a figure. Either may come first.
  if (blockCount(box) !== 2 || box.linkChars > 0) return false;
  return (isFigure(second) && isName(first)) || (isFigure(first) && isName(second));
}

function isLabel({ text, holder }: PageBlock): boolean {
  return text.length <= MAX_CHARS.label && (/[:：]$/.test(text) || LABEL_CLASS.test(holder.className));
}

const isFigure = ({ text }: PageBlock): boolean => /\d/.test(text) || /^(?:yes|no|free|none)$/i.test(text);
const isName = ({ text }: PageBlock): boolean => text.length <= MAX_CHARS.label && !/^\P{L}/u.test(text);
