import type { Block } from "../../blocks/types.ts";
import { closest, type Element } from "../../html/tree.ts";
import { hasType } from "../../metadata/json-ld.ts";
import { isPageFrame } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import { HINT } from "../hints.ts";
import { isHeadlineLink, type PageStats, type PathGroup } from "../page-stats.ts";
import type { Region } from "../regions.ts";
import type { TextStats } from "../text-stats.ts";
import { findMarks, type PostMark } from "./marks.ts";

/** A question, answer, comment or message. */
export interface Post {
  /** The first block of what its author wrote. */
  body: number;
  /** The smallest region that holds its text and its byline. */
  box: Region;
  marks: Partial<Record<PostMark["kind"], PlacedMark>>;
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
const MAX_BYLINE_CHARS = 90;
const MIN_MEAN_BODY_CHARS = 50;
const EDITED = /^(?:last )?(?:edited|modified|updated)\b/i;
const THREAD_TYPE = /QAPage|Question|DiscussionForumPosting/;
const THREAD_ADDRESS = /forum|thread|topic|\/t\/|questions?\/|discuss|community|\/comments\/|\/issues\//;

/** Whether the page says that it is a discussion. Comments under an article are not its content, but answers are. */
export function declaresThread({ head, url, all }: PageStats): boolean {
  if (THREAD_ADDRESS.test(url) || head.jsonLd.some((thing) => hasType(thing, THREAD_TYPE))) return true;
  return all.some(
    ({ ownHints, element }) => ownHints.includes(HINT.thread) && /(?:^|\s)answers?(?:\s|$)/.test(element.className),
  );
}

/** The posts of a thread, in page order. A page has none unless at least two are made alike. */
export function findPosts(draft: Draft, isDeclared: boolean): Post[] {
  const marks = marksNearContent(draft, isDeclared);
  if (marks.length < 2) return [];
  const posts = groupMarks(draft, marks).filter((post) => !isTeaser(draft, post));
  // An article that names its author above and below has two bylines as well, but not in boxes that are alike.
  const isBoxed = (post: Post): boolean => isDeclared || isNamedPost(post.box) || isRepeated(post, posts);
  const signed = repeated(posts.filter(isBoxed), makesOfByline);
  if (signed.size > 0 || (isDeclared && posts.length === 2)) {
    return posts.filter((post, i) => signed.has(post) || (isDeclared && standsAlone(post, posts[i + 1])));
  }
  // A date alone also heads the entries of a changelog, so it counts only in boxes that are named as posts.
  const dated = posts.filter(({ marks, box }) => marks.time && (isDeclared || isNamedPost(box)));
  return [...repeated(dated, ({ box }) => [String(box.path)])];
}

const isNamedPost = ({ hints }: Region): boolean => Boolean(hints[HINT.thread] || hints[HINT.comment]);

function isRepeated({ box }: Post, posts: Post[]): boolean {
  return box.samePathCount > 1 || (box === posts[0]?.box && box === posts[1]?.box && posts.length > 2);
}

function makesOfByline({ marks: { author, score } }: Post): string[] {
  return [author, score].flatMap((mark) => (mark ? makeOf(mark) : []));
}

/** A question is often laid out unlike its answers, and is known by having a byline and a box of its own. */
function standsAlone({ marks, box }: Post, next: Post | undefined): boolean {
  return (marks.author ?? marks.score) !== undefined && (!next || box.lastBlock < next.body);
}

/** The posts that share a key with another. */
function repeated(posts: Post[], keysOf: (post: Post) => string[]): Set<Post> {
  const counts = new Map<string, number>();
  for (const key of posts.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Set(posts.filter((post) => keysOf(post).some((key) => (counts.get(key) ?? 0) > 1)));
}

const makeOf = ({ kind, element }: PostMark): string => `${kind} ${element.tag} ${element.parent?.tag}`;

/** Looks only in the smallest region around all that is kept, unless replies may have been dropped. */
function marksNearContent({ stats, kept, main }: Draft, isDeclared: boolean): PostMark[] {
  const first = kept.indexOf(1);
  const last = kept.lastIndexOf(1);
  if (!isDeclared && !hasRepeatedBoxes(stats, kept)) return [];
  let scope = isDeclared ? (main ?? stats.whole) : (stats.ofBlock[first] as Region);
  while (scope.parent && first >= 0 && (scope.firstBlock > first || scope.lastBlock < last)) scope = scope.parent;
  const next = stats.blocks[scope.lastBlock + 1]?.holder.index ?? 0;
  return findMarks(stats, scope.element.index, next > scope.element.index ? next : stats.elements.length);
}

/** Whether kept text stands in two or more boxes that could be posts. Most pages end the search here. */
function hasRepeatedBoxes({ containerOf }: PageStats, kept: Uint8Array): boolean {
  const firstByPath = new Map<number, Region>();
  let namedBlocks = 0;
  for (let i = 0; i < kept.length; i++) {
    if (!kept[i]) continue;
    const box = containerOf[i] as Region;
    if (isNamedPost(box) && ++namedBlocks > 1) return true;
    // The sections of an article and the cards of a listing have headings.
    if (box.samePathCount < 2 || box.headings > 0 || box.element.tag === "ul") continue;
    const first = firstByPath.get(box.path) ?? box;
    if (first !== box) return true;
    firstByPath.set(box.path, box);
  }
  return false;
}

/** Marks belong to the same post when they lead to the same text. Of two of a kind, the nearer one counts. */
function groupMarks(draft: Draft, marks: PostMark[]): Post[] {
  const { stats } = draft;
  const regions = marks.map(({ element }) => nearestRegion(stats, element));
  const blocks = marks.map((mark, i) => blockOf(stats, mark, regions[i] as Region));
  const areShown = marks.map((mark, i) => isShownIn(stats.blocks[blocks[i] as number] as Block, mark));
  const { nextBody, previousBody } = findBodies(draft, new Set(blocks.filter((_, i) => areShown[i])));
  const posts = new Map<number, Post>();
  const firstAuthors = new Map<Region, PlacedMark>();
  for (const [i, found] of marks.entries()) {
    let box = regions[i];
    while (box && (nextBody[box.firstBlock] as number) > box.lastBlock) box = box.parent;
    if (!box) continue;
    const mark: PlacedMark = { ...found, box, block: blocks[i] as number, isShown: areShown[i] === true };
    if (!isByline(draft, mark)) continue;
    let body = nextBody[box.firstBlock] as number;
    if (mark.kind === "author" && !firstAuthors.has(box)) firstAuthors.set(box, mark);
    // Without a box for each post, bylines and texts simply alternate.
    const leader = firstAuthors.get(box);
    const alternates = leader && leader.block < body && (mark.kind !== "author" || isSameMake(leader, mark));
    const following = nextBody[mark.block] as number;
    if (alternates && following <= box.lastBlock && (mark.kind === "author" || posts.has(following))) body = following;

    if (body - mark.block > MAX_BYLINE_DISTANCE.before) continue;
    if (mark.block > body && mark.block - (previousBody[mark.block] as number) > MAX_BYLINE_DISTANCE.after) continue;
    addMark(posts, body, mark);
  }
  const ordered = [...posts.values()].sort((a, b) => a.body - b.body);
  for (const [i, post] of ordered.entries()) dropStrayMarks(post, ordered[i + 1], i === 0);
  return ordered;
}

function isShownIn({ text }: Block, { value, isStated }: PostMark): boolean {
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
  const { text } = blocks[block] as Block;
  // A picture may stand between "edited" and the name.
  const before = text === value ? blocks[block - 1]?.text || blocks[block - 2]?.text : undefined;
  if (EDITED.test(text) || (before && before.length < MAX_BYLINE_CHARS && EDITED.test(before))) return false;
  return text.length <= MAX_BYLINE_CHARS || element.className !== "" || text.startsWith(value);
}

const isSameMake = (a: PostMark, b: PostMark): boolean =>
  makeOf(a) === makeOf(b) && a.element.parent?.className === b.element.parent?.className;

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
  post.marks[mark.kind] = mark;
  if (mark.kind === "author" || !post.marks.author) post.box = mark.box;
}

function isBetter(mark: PlacedMark, rival: PlacedMark): boolean {
  if (mark.box !== rival.box) return mark.box.depth > rival.box.depth;
  if (Boolean(mark.isStated) !== Boolean(rival.isStated)) return Boolean(mark.isStated);
  // The name itself, and not the box around the name and a rank.
  return (
    mark.kind === "author" && closest(mark.element, (outer) => outer === rival.element) !== undefined && !rival.isStated
  );
}

/** A mark in a box around several posts has been given to the first of them, and may be about any. */
function dropStrayMarks(post: Post, next: Post | undefined, isFirst: boolean): void {
  if (!next) return;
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
    if ((blocks[middle] as Block).holder.index < element.index) low = middle + 1;
    else high = middle;
  }
  const isInPrevious = value !== "" && low > region.firstBlock && blocks[low - 1]?.holder === region.element;
  return isInPrevious ? low - 1 : low;
}

/** For each block, the nearest ones, itself included, that read as someone's writing and not as a byline or a button. */
function findBodies(draft: Draft, bylines: Set<number>): { nextBody: Int32Array; previousBody: Int32Array } {
  const count = draft.kept.length;
  const nextBody = new Int32Array(count + 1).fill(count);
  const previousBody = new Int32Array(count).fill(-1);
  for (let i = count - 1; i >= 0; i--) {
    nextBody[i] = isWriting(draft, i, bylines.has(i)) ? i : (nextBody[i + 1] as number);
  }
  for (let i = 0; i < count; i++) previousBody[i] = nextBody[i] === i ? i : (previousBody[i - 1] ?? -1);
  return { nextBody, previousBody };
}

function isWriting({ stats, boilerplate, scores }: Draft, i: number, showsMark: boolean): boolean {
  const { blocks, pathGroups, ofBlock } = stats;
  const { text, linkChars, controlChars, kind, level } = blocks[i] as Block;
  if (kind === "code") return true;
  if (level > 0 || (linkChars + controlChars) * 2 >= text.length) return false;
  if (isPageFrame(boilerplate[i]) || (isAboutAuthor(ofBlock[i] as Region) && (scores[i] as number) < 0.5)) return false;
  if (showsMark) return text.length > MAX_BYLINE_CHARS || /\p{Ll}{2}[.!?] /u.test(text);
  // A post of one word is known by its place: the others in that place are sentences.
  const group = pathGroups[i] as PathGroup;
  return group.chars >= MIN_MEAN_BODY_CHARS * group.blocks || text.length > MAX_BYLINE_CHARS || /[.!?。]$/.test(text);
}

/** Whether the nearest telling name around a region is that of a signature or a user's card. */
function isAboutAuthor({ hints }: Region): boolean {
  const card = hints[HINT.signature] || hints[HINT.author];
  return (
    Boolean(card) &&
    (card as number) < Math.min(hints[HINT.body] || 1, hints[HINT.content] || 1, hints[HINT.comment] || 1)
  );
}

/** A list of articles or threads has bylines too, under headlines that lead elsewhere. */
function isTeaser({ stats }: Draft, { box, body }: Post): boolean {
  const from = Math.max(
    (box.wider?.samePathCount ?? 0) > 1 ? (box.wider as Region).firstBlock : box.firstBlock,
    body - 6,
  );
  for (let i = from; i < body; i++) {
    const { titleWords, longWords } = stats.textStats[i] as TextStats;
    // Forums head each post with the thread's own title.
    if (longWords > 2 && titleWords * 2 < longWords && isHeadlineLink(stats.blocks[i] as Block)) return true;
  }
  return false;
}
