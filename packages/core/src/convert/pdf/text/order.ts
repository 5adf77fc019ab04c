import { boundsOf, enclosing, overlapOf, widthOf } from "../geometry.ts";
import type { Box, PdfBlock } from "../types.ts";

interface PlacedBlock extends Box {
  block: PdfBlock;
}

// Each is compared with all the others. A page with more is a map or a chart.
const MAX_BLOCKS = 400;
const MIN_SHARED_WIDTH = 0.5;

/**
 * The order in which a file draws its blocks knows the columns, but may have headings or notes out of turn. So it is
 * kept, except that nothing comes after a block that stands below it: it moves up to just before that block.
 */
export function inReadingOrder(blocks: PdfBlock[]): PdfBlock[] {
  if (blocks.length > MAX_BLOCKS) return blocks;
  const ordered: PlacedBlock[] = [];
  for (const block of withFootLast(blocks.filter(isUpright).map(placed))) {
    const firstBelow = ordered.findIndex((other) => isAbove(block, other));
    ordered.splice(firstBelow < 0 ? ordered.length : firstBelow, 0, block);
  }
  return [...ordered.map(({ block }) => block), ...blocks.filter((block) => !isUpright(block))];
}

/** A footer or a footnote that is drawn first would otherwise pull the column above it ahead of the one to its left. */
function withFootLast(blocks: PlacedBlock[]): PlacedBlock[] {
  const isFootEnd = (_: PlacedBlock, index: number): boolean => {
    const [foot, rest] = [enclosing(blocks.slice(0, index + 1)), enclosing(blocks.slice(index + 1))];
    return index < blocks.length / 2 && foot.y0 >= rest.y1 - 1;
  };
  const end = blocks.findLastIndex(isFootEnd) + 1;
  return [...blocks.slice(end), ...blocks.slice(0, end)];
}

const isUpright = (block: PdfBlock): boolean => (block.kind === "table" ? block : block.lines[0])?.layer === 0;

function placed(block: PdfBlock): PlacedBlock {
  return { ...(block.kind === "table" ? block : boundsOf(block.lines)), block };
}

function isAbove(upper: Box, lower: Box): boolean {
  const narrower = Math.min(widthOf(upper), widthOf(lower));
  return upper.y1 <= lower.y0 + 1 && overlapOf(upper, lower) > narrower * MIN_SHARED_WIDTH;
}
