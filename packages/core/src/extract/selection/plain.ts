import { Mark, type PageBlock } from "../blocks/types.ts";
import { bodyOf } from "./body.ts";
import type { Draft } from "./draft.ts";
import { HINT } from "./hints.ts";
import type { PageStats } from "./page-stats.ts";
import { holds, type Region } from "./regions.ts";

/** A page written by hand or by a documentation tool has few kinds of box, and is short or nearly all content. */
const PLAIN_PAGE = { maxClasses: 20, maxBlocks: 60, minKeptShare: 0.8 };
/** A main landmark, or a page without one, that has no more classes than this is plain at any length. */
const MAX_BARE_CLASSES = 3;
const MANUAL = { maxClasses: 45, minCodeShare: 0.1 };
/** Boilerplate that the model would keep is believed to be boilerplate only up to this share of the content. */
const MAX_BOILERPLATE_SHARE = 0.4;

/**
 * The model learned on commercial sites, where a short line or a list of links is usually clutter. On a plain page
 * it is usually content, so there the markup decides: all of the main landmark, or of the body, except its boilerplate.
 */
export function followPlainMarkup({ stats, boilerplate, main, kept, set }: Draft): void {
  const { blocks, whole, titleBlock } = stats;
  const keptChars = blocks.reduce((sum, { text }, i) => sum + (kept[i] ? text.length : 0), 0);
  const isShort = blocks.length <= PLAIN_PAGE.maxBlocks;
  const isNearlyAllKept = keptChars >= PLAIN_PAGE.minKeptShare * whole.chars;
  const isPlain =
    ((isShort || isNearlyAllKept) && hasFewClasses(stats, whole, PLAIN_PAGE.maxClasses)) ||
    hasFewClasses(stats, main ?? whole, MAX_BARE_CLASSES);
  if (!isPlain) return;
  for (let i = 0; i < blocks.length; i++) {
    const named = boilerplate[i]?.region;
    const isInside = holds(main ?? whole, i) || i === titleBlock;
    // Without landmarks, a line of links above the title is the site's menu.
    const { text, linkChars } = blocks[i] as PageBlock;
    const isMenu = !main && i < titleBlock && linkChars * 2 > text.length;
    if (!named && isInside && !isMenu) set(i, true);
    else if (named && (!isInside || named.chars < MAX_BOILERPLATE_SHARE * keptChars)) set(i, false);
  }
}

/**
 * The same goes for the body of a manual, in whatever template: the box that holds the title and the kept text, if it
 * speaks of code throughout and has few kinds of box inside.
 */
export function keepManual({ stats, boilerplate, kept, set }: Draft): void {
  const body = bodyOf(stats, kept);
  let manual = body;
  while (manual && !holds(manual, stats.titleBlock)) manual = manual.wider;
  if (!manual || !hasFewClasses(stats, manual, MANUAL.maxClasses)) return;
  const inside = stats.blocks.slice(manual.firstBlock, manual.lastBlock + 1);
  if (inside.filter(showsCode).length < MANUAL.minCodeShare * inside.length) return;
  for (let i = manual.firstBlock; i <= manual.lastBlock; i++) {
    const isComment = (stats.ofBlock[i] as Region).hints[HINT.comment];
    if (!boilerplate[i] && !isComment && i > stats.titleBlock && stats.blocks[i]?.text) set(i, true);
  }
}

const showsCode = ({ kind, pieces }: PageBlock): boolean =>
  kind === "code" || pieces.some(({ marks }) => marks & Mark.code);

function hasFewClasses({ all }: PageStats, scope: Region, maxClasses: number): boolean {
  const classes = new Set<string>();
  for (const { element, firstBlock, depth } of all) {
    if (depth <= scope.depth || !element.className || !holds(scope, firstBlock)) continue;
    if (classes.add(element.className).size > maxClasses) return false;
  }
  return true;
}
