import { codeAt } from "../../support/index.ts";
import { Mark, type PageBlock, type TextPiece } from "../blocks/types.ts";
import { attribute, type Element } from "../html/tree.ts";
import { HINTS, hintsOf } from "./hints.ts";

/** Text shorter than this, or mostly links, does not count as prose. */
const MIN_PROSE_CHARS = 60;

/** An element that holds blocks, with totals over them. */
export interface Region {
  element: Element;
  parent: Region | undefined;
  /** The position in the list of regions, where parents come before their children. */
  index: number;
  depth: number;
  /** The nearest ancestor that holds more blocks than it does. */
  wider: Region | undefined;
  firstBlock: number;
  lastBlock: number;
  chars: number;
  linkChars: number;
  proseChars: number;
  /** The prose that is its own or a child's, with a grandchild's at half weight. */
  nearProse: number;
  headings: number;
  ownHints: readonly number[];
  /** For each hint, the share of the page's text in the nearest region that has it, or 0. */
  hints: Float32Array;
  /** The same for elements reached by the same tags and classes, such as the bodies of all posts. */
  path: number;
  /** The nearest region, itself included, that is one of several alike with more than one block: a card or a post. */
  record: Region | undefined;
  /** How many regions on the page have its path. */
  samePathCount: number;
  isAriaHidden: boolean;
}

export interface Regions {
  /** Parents before children. The first is the whole page. */
  all: Region[];
  /** For each block, the region of the deepest element that holds its text. */
  ofBlock: Region[];
  /** By the index of an element, its region if it holds a block. */
  ofElement: (Region | undefined)[];
  /** For each block, the nearest region that holds other blocks too. */
  containerOf: Region[];
}

export const blockCount = (region: Region): number => region.lastBlock - region.firstBlock + 1;
export const blocksOf = (region: Region): number[] =>
  Array.from({ length: blockCount(region) }, (_, i) => region.firstBlock + i);
export const holds = (region: Region, block: number): boolean =>
  block >= region.firstBlock && block <= region.lastBlock;

export function isFormula({ pieces, text }: PageBlock): boolean {
  return pieces.length === 1 && (pieces[0] as TextPiece).marks === Mark.literal && text.endsWith("$");
}

export function proseCharsOf({ text, linkChars, kind }: PageBlock): number {
  return kind !== "heading" && text.length >= MIN_PROSE_CHARS && linkChars * 2 < text.length
    ? text.length - linkChars
    : 0;
}

/** The regions that have been found so far. */
interface RegionIndex {
  all: Region[];
  byElement: (Region | undefined)[];
}

const NO_HINTS = new Float32Array(HINTS.length);

export function measureRegions(blocks: PageBlock[], elementCount: number): Regions {
  const all: Region[] = [];
  const index: RegionIndex = { all, byElement: new Array(elementCount) };
  const ofBlock: Region[] = [];
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i] as PageBlock;
    // The classes on a formula are its renderer's, and say nothing of the page.
    const region = regionOf(index, isFormula(block) ? block.owner : block.holder, i);
    region.lastBlock = i;
    region.chars += block.text.length;
    region.linkChars += block.linkChars;
    region.proseChars += proseCharsOf(block);
    if (block.kind === "heading") region.headings++;
    ofBlock.push(region);
  }
  addUp(all);
  handDown(all);
  const containerOf = ofBlock.map(nearestWithSeveralBlocks);
  for (let i = 0; i < blocks.length; i++) {
    const region = containerOf[i] as Region;
    const proseChars = proseCharsOf(blocks[i] as PageBlock);
    region.nearProse += proseChars;
    if (region.wider) region.wider.nearProse += proseChars / 2;
  }
  return { all, ofBlock, ofElement: index.byElement, containerOf };
}

const nearestWithSeveralBlocks = (region: Region): Region =>
  blockCount(region) > 1 ? region : (region.wider ?? region);

function regionOf(index: RegionIndex, element: Element, block: number): Region {
  const known = index.byElement[element.index];
  if (known) return known;
  const parent = element.parent && regionOf(index, element.parent, block);
  const region: Region = {
    element,
    parent,
    index: index.all.length,
    depth: parent ? parent.depth + 1 : 0,
    wider: undefined,
    firstBlock: block,
    lastBlock: block,
    chars: 0,
    linkChars: 0,
    proseChars: 0,
    nearProse: 0,
    headings: 0,
    ownHints: hintsOf(element),
    hints: NO_HINTS,
    path: extendPath(parent?.path ?? 0, element),
    record: undefined,
    samePathCount: 0,
    isAriaHidden: parent?.isAriaHidden || attribute(element, "aria-hidden") === "true",
  };
  index.all.push(region);
  index.byElement[element.index] = region;
  return region;
}

/** Hashes the tag and the first class, without digits, which number posts and rows. */
function extendPath(path: number, { tag, className }: Element): number {
  let hash = Math.imul(path, 31) + codeAt(tag, 0) * 7 + codeAt(tag, tag.length - 1);
  const length = Math.min(className.length, 40);
  for (let i = 0; i < length; i++) {
    const code = codeAt(className, i);
    if (code === 32 && i > 0) break;
    if (code > 57) hash = (Math.imul(hash, 31) + code) | 0;
  }
  return hash & 0x3fffffff;
}

function addUp(all: Region[]): void {
  for (let i = all.length - 1; i > 0; i--) {
    const region = all[i] as Region;
    const parent = region.parent as Region;
    parent.lastBlock = Math.max(parent.lastBlock, region.lastBlock);
    parent.chars += region.chars;
    parent.linkChars += region.linkChars;
    parent.proseChars += region.proseChars;
    parent.headings += region.headings;
  }
}

function handDown(all: Region[]): void {
  const pageChars = (all[0]?.chars ?? 0) + 1;
  const samePathCount = new Map<number, number>();
  for (const { path } of all) samePathCount.set(path, (samePathCount.get(path) ?? 0) + 1);
  // One allocation, since thousands of small typed arrays cost more than all else here.
  const memory = new Float32Array(HINTS.length * all.filter(({ ownHints }) => ownHints.length > 0).length);
  let used = 0;
  for (const region of all) {
    const { parent } = region;
    if (!parent) continue;
    region.samePathCount = samePathCount.get(region.path) ?? 1;
    region.wider = blockCount(parent) > blockCount(region) ? parent : parent.wider;
    region.record =
      region.samePathCount > parent.samePathCount && region.samePathCount > 2 && blockCount(region) > 1
        ? region
        : parent.record;
    region.hints = parent.hints;
    if (region.ownHints.length === 0) continue;
    region.hints = memory.subarray(used, used + HINTS.length);
    used += HINTS.length;
    region.hints.set(parent.hints);
    for (const hint of region.ownHints) region.hints[hint] = (region.chars + 1) / pageChars;
  }
}
