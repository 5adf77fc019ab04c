import type { PageBlock } from "../blocks/types.ts";
import type { Region, Regions } from "./regions.ts";
import type { TextStats } from "./text-stats.ts";

/** Totals over the cards or posts that share a path through the tree. */
export interface RecordGroup {
  chars: number;
  blocks: number;
  prices: number;
  firstBlock: number;
}

export function groupRecords(
  blocks: PageBlock[],
  textStats: TextStats[],
  { containerOf }: Regions,
): { records: Map<number, RecordGroup>; mainRecords: RecordGroup | undefined } {
  const records = new Map<number, RecordGroup>();
  let mainRecords: RecordGroup | undefined;
  for (let i = 0; i < blocks.length; i++) {
    const path = outermostRecord(containerOf[i] as Region)?.path;
    if (path === undefined) continue;
    const group = records.get(path) ?? { chars: 0, blocks: 0, prices: 0, firstBlock: i };
    if (group.blocks++ === 0) records.set(path, group);
    group.chars += (blocks[i] as PageBlock).text.length;
    if ((textStats[i] as TextStats).currencies > 0) group.prices++;
    if (group.chars > (mainRecords?.chars ?? 0)) mainRecords = group;
  }
  return { records, mainRecords };
}

/** Cards have lists of their own inside. The card is the one of which the page has as many as of any box around it. */
export function outermostRecord({ record }: Region): Region | undefined {
  let card = record;
  for (let outer = record?.parent?.record; card && outer && outer.samePathCount >= 6; outer = outer.parent?.record)
    card = outer;
  return card;
}

/** A card's own heading names the card. What the cards are for, such as "You may also like", stands above them all. */
export function findOuterHeadings(blocks: PageBlock[], headingOf: Int32Array, { containerOf }: Regions): Int32Array {
  const outer = new Int32Array(blocks.length).fill(-1);
  const open: number[] = [];
  for (let i = 0; i < blocks.length; i++) {
    const { level } = blocks[i] as PageBlock;
    if (level > 0) {
      while (open.length > 0 && (blocks[open.at(-1) as number] as PageBlock).level >= level) open.pop();
      open.push(i);
    }
    const list = outermostRecord(containerOf[i] as Region)?.wider;
    const opensWithHeading =
      list && (blocks[list.firstBlock] as PageBlock).level > 0 && !containerOf[list.firstBlock]?.record;
    outer[i] = list ? (headingOf[list.firstBlock - (opensWithHeading ? 0 : 1)] ?? -1) : (open.at(-2) ?? -1);
  }
  return outer;
}
