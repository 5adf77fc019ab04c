import type { PageBlock } from "../../blocks/types.ts";
import { closest, type Element } from "../../html/tree.ts";
import { isPageFrame } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import type { PageStats } from "../page-stats.ts";
import type { Region } from "../regions.ts";
import { findBodies, MAX_BYLINE_CHARS } from "./bodies.ts";
import type { PostMark } from "./marks.ts";

/** A question, answer, comment or message. */
export interface Post {
  /** The first block of what its author wrote. */
  body: number;
  /** The smallest region that holds its text and its byline. */
  box: Region;
  marks: Partial<Record<PostMark["kind"], PlacedMark>>;
  /** An earlier mention of its author, as in a box with their rank and number of posts. */
  profile?: PlacedMark;
}

export interface PlacedMark extends PostMark {
  /** The block that shows the mark, or the nearest one. */
  block: number;
  /** Whether that block has the mark's value in its text. */
  isShown: boolean;
  /** The smallest region that holds both the mark and some post's text. */
  box: Region;
}

/** A byline stands at most this many blocks before its post's text, or after its last line. */
const MAX_BYLINE_DISTANCE = { before: 25, after: 20 };
const MAX_SCORE_DISTANCE = 5;
const EDITED = /^(?:last )?(?:edited|modified|updated)\b/i;

/** The same for marks that one template wrote. */
export function markupOf({ kind, element }: PostMark): string {
  // A custom element is the same wherever it stands, even inside the post that it answers.
  return element.tag.includes("-") ? `${kind} ${element.tag}` : `${kind} ${element.tag} ${element.parent?.tag}`;
}

/** Marks belong to the same post when they lead to the same text. Of two of a kind, the nearer one counts. */
export function groupMarks(draft: Draft, marks: PostMark[]): Post[] {
  const { stats } = draft;
  const regions = marks.map(({ element }) => nearestRegion(stats, element));
  const blocks = marks.map((mark, i) => blockOf(stats, mark, regions[i] as Region));
  const areShown = marks.map((mark, i) => isShownIn(stats.blocks[blocks[i] as number] as PageBlock, mark));
  const { nextBody, previousBody } = findBodies(draft, new Set(blocks.filter((_, i) => areShown[i])));
  const posts = new Map<number, Post>();
  const firstAuthors = new Map<Region, PlacedMark>();
  for (const [i, found] of marks.entries()) {
    let box = regions[i];
    while (box && (nextBody[box.firstBlock] as number) > box.lastBlock) box = box.parent;
    if (!box) continue;
    const mark: PlacedMark = { ...found, box, block: blocks[i] as number, isShown: areShown[i] === true };
    if (!isByline(draft, mark)) continue;
    if (mark.kind === "author" && !firstAuthors.has(box)) firstAuthors.set(box, mark);
    const first = nextBody[box.firstBlock] as number;
    const following = nextBody[mark.block] as number;
    // Without a box for each post, bylines and texts simply alternate.
    const leader = firstAuthors.get(box);
    const opensWithByline = leader !== undefined && leader.block < first && following <= box.lastBlock;
    const alternates = opensWithByline && (mark.kind === "author" ? hasSameMarkup(leader, mark) : posts.has(following));
    const body = alternates ? following : first;

    if (body - mark.block > MAX_BYLINE_DISTANCE.before) continue;
    if (mark.block > body && mark.block - (previousBody[mark.block] as number) > MAX_BYLINE_DISTANCE.after) continue;
    addMark(posts, body, mark);
  }
  dropScoresOfOthers(posts, marks, blocks);
  const ordered = [...posts.values()].sort((a, b) => a.body - b.body);
  for (const [i, post] of ordered.entries()) dropStrayMarks(post, ordered[i + 1], i === 0);
  return ordered;
}

function isShownIn({ text }: PageBlock, { value, isStated }: PostMark): boolean {
  if (value === "") return false;
  return isStated ? text.length <= MAX_BYLINE_CHARS && text.split(" ").includes(value.split(" ")[0] as string) : true;
}

/** Rules out the names of editors, of people who are spoken of, and of whoever is signed in. */
function isByline(
  { stats: { blocks }, boilerplate }: Draft,
  { kind, block, value, element, isStated }: PlacedMark,
): boolean {
  if (isPageFrame(boilerplate[block])) return false;
  if (kind !== "author" || isStated) return true;
  const { text } = blocks[block] as PageBlock;
  const isVisible = [block, block - 1, block + 1].some((near) => blocks[near]?.text.slice(0, 2000).includes(value));
  if (!isVisible) return false;
  // A picture may stand between "edited" and the name.
  const before = text === value ? blocks[block - 1]?.text || blocks[block - 2]?.text : undefined;
  if (EDITED.test(text) || (before && before.length < MAX_BYLINE_CHARS && EDITED.test(before))) return false;
  return text.length <= MAX_BYLINE_CHARS || element.className !== "" || text.startsWith(value);
}

const hasSameMarkup = (a: PostMark, b: PostMark): boolean =>
  markupOf(a) === markupOf(b) && a.element.parent?.className === b.element.parent?.className;

function addMark(posts: Map<number, Post>, body: number, mark: PlacedMark): void {
  const post = posts.get(body) ?? { body, box: mark.box, marks: {} };
  posts.set(body, post);
  const rival = post.marks[mark.kind];
  if (rival && !isBetter(mark, rival)) {
    // Two different figures side by side: a wrong score is worse than none.
    const isConflict = rival.box === mark.box && rival.value !== mark.value && !rival.isStated;
    if (mark.kind === "score" && isConflict) rival.value = "";
    return;
  }
  if (mark.kind === "author" && rival?.value === mark.value) post.profile ??= rival;
  post.marks[mark.kind] = mark;
  if (mark.kind === "author" || !post.marks.author) post.box = mark.box;
}

function isBetter(mark: PlacedMark, rival: PlacedMark): boolean {
  if (mark.box !== rival.box) return mark.box.depth > rival.box.depth;
  if (Boolean(mark.isStated) !== Boolean(rival.isStated)) return Boolean(mark.isStated);
  // The name itself, and not the box around the name and a rank.
  const isInsideRival = closest(mark.element, (outer) => outer === rival.element) !== undefined;
  return mark.kind === "author" && isInsideRival && !rival.isStated;
}

/** "57 points by Ann" is about Ann's post, even where that has no text and the nearest text is someone else's. */
function dropScoresOfOthers(posts: Map<number, Post>, marks: PostMark[], blocks: number[]): void {
  const signers = new Map<number, string>();
  for (const [i, { kind, value }] of marks.entries()) if (kind === "author") signers.set(blocks[i] as number, value);
  for (const { marks: own } of posts.values()) {
    const { score, author } = own;
    if (!score?.isShown || !author || score.box.depth >= author.box.depth) continue;
    if ((signers.get(score.block) ?? author.value) !== author.value) delete own.score;
  }
}

/** A mark in a box around several posts has been given to the first of them, and may be about any. */
function dropStrayMarks(post: Post, next: Post | undefined, isFirst: boolean): void {
  if (!next) return;
  if (post.profile && post.profile.box.lastBlock >= next.body) delete post.profile;
  for (const { kind, block, box } of Object.values(post.marks)) {
    if (box.lastBlock < next.body) continue;
    const isOfThread = kind === "accepted" && isFirst;
    const isFarScore = kind === "score" && post.box.firstBlock - block > MAX_SCORE_DISTANCE;
    if (isOfThread || isFarScore || block >= next.body) delete post.marks[kind];
  }
}

function nearestRegion({ ofElement, whole }: PageStats, element: Element): Region {
  let box: Element | undefined = element;
  while (box && !ofElement[box.index]) box = box.parent;
  return box ? (ofElement[box.index] as Region) : whole;
}

/** Finds the element's place among its region's blocks, by halving. */
function blockOf({ blocks }: PageStats, { element, value }: PostMark, region: Region): number {
  if (region.element === element) return region.firstBlock;
  let low = region.firstBlock;
  let high = region.lastBlock;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle] as PageBlock).holder.index < element.index) low = middle + 1;
    else high = middle;
  }
  const isInPrevious = value !== "" && low > region.firstBlock && blocks[low - 1]?.holder === region.element;
  return isInPrevious ? low - 1 : low;
}
