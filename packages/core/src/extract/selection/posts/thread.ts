import type { PageBlock } from "../../blocks/types.ts";
import type { Draft } from "../draft.ts";
import { HINT } from "../hints.ts";
import { runningTotal, totalOver } from "../page-stats.ts";
import { holds, type Region } from "../regions.ts";
import { MAX_BYLINE_CHARS } from "./bodies.ts";
import { declaresArticle, declaresThread, findPosts } from "./find.ts";
import type { Post } from "./group.ts";
import { postHeading } from "./headings.ts";
import { findParents } from "./replies.ts";

/** Where a page does not say that it is a thread, the model must have kept this share of the posts. */
const MIN_KEPT_POSTS = 0.5;
const MAX_UNSIGNED_SHARE = 0.5;
const POST_LEVEL = 3;
const MAX_NAME_CHARS = 30;
/** Posts in these are about other threads. */
const ELSEWHERE = new Set(["header", "navigation", "footer", "sidebar", "aside", "related", "dialog"]);

/** Keeps every post of a thread, and heads each with its author, score and accepted mark. */
export function keepThread(draft: Draft): void {
  const { stats, kept, boilerplate } = draft;
  const isDeclared = declaresThread(stats);
  const posts = findPosts(draft, isDeclared).filter(({ body }) => {
    const named = boilerplate[body];
    return kept[body] || !(named?.isCertain || ELSEWHERE.has(named?.name ?? ""));
  });
  if (posts.length < 2) return;
  const keptPosts = posts.filter(({ body }) => kept[body]);
  const isThread = isDeclared || (keptPosts.length >= MIN_KEPT_POSTS * posts.length && !declaresArticle(stats));
  if (!isThread && keptPosts.length < 2) return;
  const isComment = commentTest(posts);
  const parents = findParents(stats, posts);
  const hasAuthors = posts.some(({ marks }) => marks.author);
  for (const [i, post] of posts.entries()) {
    const end = Math.min(post.box.lastBlock + 1, posts[i + 1]?.body ?? kept.length);
    if (isThread) keepText(draft, post, end);
    if (!kept.subarray(post.body, end).includes(1)) continue;
    const name = post.marks.author?.value ?? (hasAuthors ? "" : datedLine(draft, post));
    if (!hasAuthors) keepUnmarkedName(draft, post);
    if (!post.marks.score) keepUnmarkedScore(draft, post);
    addHeading(draft, post, { name, isComment: isComment(post), parent: parents.get(post), previous: posts[i - 1] });
  }
  headUnsignedPosts(draft, posts);
  numberPosts(draft, posts);
}

/** Makes each post a record, from its heading, or its text if it has none, to the next post. */
function numberPosts({ stats: { blocks }, headings }: Draft, posts: Post[]): void {
  const bodies = new Set(posts.map(({ body }) => body));
  const last = posts.reduce((end, { box }) => Math.max(end, box.lastBlock), 0);
  let record = 0;
  let awaitsBody = false;
  for (let i = 0; i <= last; i++) {
    const heading = headings.get(i);
    if (heading || (bodies.has(i) && !awaitsBody)) record = i + 1;
    awaitsBody = (awaitsBody || heading !== undefined) && !bodies.has(i);
    if (heading) heading.record = record;
    if (record) (blocks[i] as PageBlock).record = record;
  }
}

/** A post without a byline, such as a deleted account's, would otherwise read as the end of the one before it. */
function headUnsignedPosts({ stats, kept, headings }: Draft, posts: Post[]): void {
  const paths = new Set(posts.map(({ box }) => box.path));
  const bodyGroups = new Set(posts.map(({ body }) => stats.pathGroups[body]));
  const headingsBefore = runningTotal(stats.blocks, (_, i) => Number(headings.has(i)));
  const holdsKeptText = ({ firstBlock, lastBlock }: Region): boolean =>
    stats.pathGroups.slice(firstBlock, lastBlock + 1).some((group, i) => kept[firstBlock + i] && bodyGroups.has(group));
  const signed = new Set(posts.map(({ box }) => box));
  const unsigned = stats.all.filter((box) => {
    if (!paths.has(box.path) || signed.has(box)) return false;
    return totalOver(headingsBefore, box.firstBlock, box.lastBlock) === 0 && holdsKeptText(box);
  });
  // With many of them, the boxes are something other than posts.
  if (unsigned.length > MAX_UNSIGNED_SHARE * headings.size) return;
  for (const { firstBlock, element } of unsigned) {
    const first = kept.indexOf(1, firstBlock);
    headings.set(first, postHeading("Another post", POST_LEVEL, stats.blocks[first] as PageBlock, element));
  }
}

/** Where answers have comments under them, a comment must not pass for an answer. */
function commentTest(posts: Post[]): (post: Post) => boolean {
  const isNamedComment = ({ box }: Post): boolean => box.hints[HINT.comment] !== 0;
  const hasAnswers = posts.some((post, i) => i > 0 && post.marks.score && !isNamedComment(post));
  return (post) => hasAnswers && isNamedComment(post);
}

/** Where no markup names the author, the line with the date usually does. */
function datedLine({ stats }: Draft, { marks: { time }, body }: Post): string {
  const line = time && time.block !== body ? (stats.blocks[time.block] as PageBlock).text : "";
  return line.length <= MAX_BYLINE_CHARS ? line : "";
}

/** Or a short line next to that one. */
function keepUnmarkedName({ stats, boilerplate, set }: Draft, { marks: { time }, box, body }: Post): void {
  if (!time || time.block === body) return;
  for (const i of [time.block - 1, time.block + 1]) {
    const text = stats.blocks[i]?.text ?? "";
    if (holds(box, i) && !boilerplate[i] && text && text.length <= MAX_NAME_CHARS) set(i, true);
  }
}

/** A bare number before a post is most likely its score. Nothing says so, so it stays as the page shows it. */
function keepUnmarkedScore({ stats, set }: Draft, { box, body }: Post): void {
  const isInPost = holds(box, body - 1) || (box.wider?.firstBlock === body - 1 && box.wider.samePathCount > 1);
  if (isInPost && /^[+−-]?\d{1,6}$/.test(stats.blocks[body - 1]?.text ?? "")) set(body - 1, true);
}

/** Keeps the box that holds what the author wrote: the widest around its first line that has no byline in it. */
function keepText({ stats, boilerplate, set }: Draft, { body, marks }: Post, end: number): void {
  const bylines = Object.values(marks).filter(({ isShown }) => isShown);
  const isOwnText = (region: Region): boolean =>
    region.lastBlock < end && !bylines.some(({ block }) => holds(region, block));
  let text = stats.ofBlock[body] as Region;
  // The box of the paragraphs, and not the one that adds the signature and the buttons.
  const isParagraph = /^(?:p|li|pre|blockquote)$/.test((stats.blocks[body] as PageBlock).owner.tag);
  while (
    isParagraph &&
    text.parent &&
    isOwnText(text.parent) &&
    !/^(?:div|td|section|article)$/.test(text.element.tag)
  ) {
    text = text.parent;
  }
  set(body, true);
  if (!isOwnText(text)) return;
  for (let i = text.firstBlock; i <= text.lastBlock; i++) if (!boilerplate[i] && stats.blocks[i]?.text) set(i, true);
}

interface Byline {
  name: string;
  isComment: boolean;
  /** The post that it answers. */
  parent: Post | undefined;
  previous: Post | undefined;
}

function headingText({ marks: { score, accepted } }: Post, { name, isComment, parent }: Byline): string {
  const addressee = parent?.marks.author?.value;
  const role = isComment ? "comment" : parent && (addressee ? `reply to ${addressee}` : "reply");
  const facts = [role, score?.value && `score ${score.value}`, accepted && "accepted answer"];
  const details = facts.filter(Boolean).join(", ");
  if (name) return details ? `${name} (${details})` : name;
  return details.charAt(0).toUpperCase() + details.slice(1);
}

function addHeading({ stats, kept, set, headings }: Draft, post: Post, byline: Byline): void {
  const { blocks, titleBlock } = stats;
  const { author, score, accepted } = post.marks;
  const text = headingText(post, byline);
  // A comment that is signed in its own line needs no heading.
  const isSigned = author?.block === post.body && author.isShown;
  if (!text || (isSigned && !score?.value && !accepted && (byline.isComment || !byline.parent))) return;

  const marks = Object.values(post.marks);
  for (const { block } of marks) {
    const shown = (blocks[block] as PageBlock).text;
    if (block !== post.body && (shown === byline.name || shown === score?.value)) set(block, false);
  }
  // A box around several posts starts before this one does.
  const previousBody = byline.previous?.body ?? -1;
  const openers = post.profile ? [post.profile, ...marks] : marks;
  const starts = openers.map(({ box, block }) => (box.firstBlock <= previousBody ? block : box.firstBlock));
  let start = Math.max(Math.min(post.body, ...starts), previousBody + 1);
  if (start <= titleBlock && titleBlock < post.body) start = titleBlock + 1;
  const first = kept.indexOf(1, start);
  const level = byline.isComment ? POST_LEVEL + 1 : POST_LEVEL;
  headings.set(first, postHeading(text, level, blocks[first] as PageBlock, post.box.element));
}
