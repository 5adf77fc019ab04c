import type { Block, Table } from "../blocks/types.ts";
import type { Element } from "../html/tree.ts";
import { TAB_LABEL_CLASS } from "../prepare/tabs.ts";
import { HINT } from "./hints.ts";
import { blockCount, type Region } from "./regions.ts";
import { runningTotal, type Survey, totalOver } from "./survey.ts";

/** The choice of blocks while it is being made. */
export interface Draft {
  survey: Survey;
  scores: Float32Array;
  furniture: (string | undefined)[];
  kept: Uint8Array;
}

/** Calls `keep` for each block that should be there too. */
type Repair = (draft: Draft, keep: (block: number) => void) => void;

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, Repair> = {
  "the page is plain": keepPlainPage,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
  "code or a table beside kept text": keepExhibits,
  "a footnote of kept text": keepFootnotes,
  "it introduces kept content": keepIntroductions,
  "a picture in kept content": keepPictures,
};

/** A page with fewer kinds of box than this was written by hand or by a documentation tool, and hides no clutter. */
const PLAIN_PAGE_CLASSES = 25;

function keepPlainPage({ survey, furniture }: Draft, keep: (block: number) => void): void {
  const classes = new Set<string>();
  for (const { element } of survey.all)
    if (element.className && classes.add(element.className).size > PLAIN_PAGE_CLASSES) return;
  for (let i = 0; i < survey.blocks.length; i++) if (!furniture[i]) keep(i);
}

/** Between the first and last kept blocks of a region that is nearly all kept, everything is. */
function fillSections({ survey, kept, furniture, scores }: Draft, keep: (block: number) => void): void {
  const keptBefore = runningTotal(survey.blocks, ({ text }, i) => (kept[i] ? text.length : 0));
  let done = -1;
  for (const region of survey.all) {
    if (region.lastBlock <= done || blockCount(region) < 3) continue;
    if (totalOver(keptBefore, region.firstBlock, region.lastBlock) <= 0.9 * region.chars) continue;
    const last = kept.lastIndexOf(1, region.lastBlock);
    for (let i = kept.indexOf(1, region.firstBlock); i < last; i++) {
      const block = survey.blocks[i] as Block;
      if (!furniture[i] && (scores[i] as number) > (block.kind === "text" && !block.frame ? 0.2 : 0.02)) keep(i);
    }
    done = region.lastBlock;
  }
}

/** Tables and lists stand or fall together. */
function completeGroups({ survey, kept, furniture }: Draft, keep: (block: number) => void): void {
  const groupOf = (block: Block): Table | Element | undefined =>
    block.row?.table ?? (block.kind === "term" ? block.owner.parent : block.frame?.group);
  const votes = new Map<Table | Element, { kept: number; all: number }>();
  survey.blocks.forEach((block, i) => {
    const group = groupOf(block);
    if (!group) return;
    const vote = votes.get(group) ?? { kept: 0, all: 0 };
    if (vote.all === 0) votes.set(group, vote);
    vote.all += block.text.length + 1;
    if (kept[i]) vote.kept += block.text.length + 1;
  });
  survey.blocks.forEach((block, i) => {
    const group = kept[i] ? undefined : groupOf(block);
    const vote = group && votes.get(group);
    if (vote && vote.kept > (block.row ? 0.25 : 0.5) * vote.all && (block.row || !furniture[i])) keep(i);
  });
}

/** Code and data tables are seldom clutter, and are often what the reader came for. */
function keepExhibits({ survey, kept, furniture }: Draft, keep: (block: number) => void): void {
  const { blocks, ofBlock } = survey;
  const isExhibit = (i: number): boolean => {
    const block = blocks[i] as Block;
    if (block.kind === "code") return !furniture[i];
    const table = block.row && (ofBlock[i] as Region).wider;
    return table !== undefined && !furniture[i] && table.linkChars * 2 < table.chars;
  };
  for (const step of [1, -1]) {
    let distance = Number.POSITIVE_INFINITY;
    for (let i = step > 0 ? 0 : blocks.length - 1; i >= 0 && i < blocks.length; i += step) {
      if (!kept[i] && distance < (blocks[i]?.row ? 2 : 6) && isExhibit(i)) keep(i);
      distance = kept[i] ? 0 : distance + 1;
    }
  }
}

function keepFootnotes({ survey, kept }: Draft, keep: (block: number) => void): void {
  const cited = new Set(survey.blocks.flatMap((block, i) => (kept[i] && block.notes) || []));
  if (cited.size === 0) return;
  survey.blocks.forEach((block, i) => {
    if (!block.ids?.some((id) => cited.has(id))) return;
    keep(i);
    // A label of its own is followed by the note.
    if (block.text.length < 8 && i + 1 < kept.length) keep(i + 1);
  });
}

/** A heading, term, tab label or lead-in belongs to what follows it. */
function keepIntroductions({ survey, kept, furniture, scores }: Draft, keep: (block: number) => void): void {
  const { blocks } = survey;
  let next = Number.POSITIVE_INFINITY;
  for (let i = blocks.length - 1; i >= 0; i--) {
    const block = blocks[i] as Block;
    const following = blocks[next];
    if (!kept[i] && following && !furniture[i]) {
      const isAdjacent = next === i + 1;
      if (block.level > 0) {
        const outranks = following.level === 0 || following.level > block.level;
        if (outranks && next - i <= 2 && (scores[i] as number) > 0.05 && i !== survey.titleBlock) keep(i);
      } else if (isAdjacent) {
        const leadsIn =
          block.text.endsWith(":") &&
          (following.kind !== "text" || following.frame !== block.frame) &&
          following.level === 0;
        const isParentItem = block.frame !== undefined && following.frame?.parent === block.frame;
        if (
          block.kind === "term" ||
          leadsIn ||
          isParentItem ||
          block.owner.tag === "summary" ||
          block.owner.className === TAB_LABEL_CLASS
        )
          keep(i);
      }
    }
    if (kept[i]) next = i;
    else if (block.level > 0) next = Number.POSITIVE_INFINITY;
  }
}

/** The model cannot judge a block that is only an image, so its neighbours decide. */
function keepPictures({ survey, kept, furniture }: Draft, keep: (block: number) => void): void {
  const { blocks, ofBlock } = survey;
  for (let i = 1; i < blocks.length; i++) {
    const block = blocks[i] as Block;
    if (block.text || furniture[i] || !kept[i - 1]) continue;
    const isFigure = (ofBlock[i] as Region).hints[HINT.figureTag];
    const repeatsNeighbour = [i - 1, i + 1].some((near) => kept[near] && blocks[near]?.text === block.pieces[0]?.text);
    if (!repeatsNeighbour && (isFigure || (kept[i + 1] && !block.pieces[0]?.link))) keep(i);
  }
}
