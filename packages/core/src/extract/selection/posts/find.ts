import type { PageBlock } from "../../blocks/types.ts";
import { hasType } from "../../metadata/json-ld.ts";
import type { Draft } from "../draft.ts";
import { HINT } from "../hints.ts";
import { isHeadlineLink, type PageStats } from "../page-stats.ts";
import type { Region } from "../regions.ts";
import type { TextStats } from "../text-stats.ts";
import { groupMarks, markupOf, type Post } from "./group.ts";
import { findMarks, type PostMark } from "./marks.ts";

const ANSWER_CLASS = /(?:^|\s)answers?(?:\s|$)/;
/** A headline stands at most this many blocks above its teaser. */
const HEADLINE_REACH = 6;
const THREAD_TYPE = /QAPage|Question|DiscussionForumPosting/;
const THREAD_ADDRESS = /forum|thread|topic|\/t\/|questions?\/|discuss|community|\/comments\/|\/issues\//;

export function declaresArticle({ head }: PageStats): boolean {
  return head.jsonLd.some((thing) => hasType(thing, /Article|BlogPosting/));
}

/** Whether the page says that it is a discussion. Comments under an article are not its content, but answers are. */
export function declaresThread(stats: PageStats): boolean {
  if (stats.head.jsonLd.some((thing) => hasType(thing, THREAD_TYPE))) return true;
  if (THREAD_ADDRESS.test(stats.url) && !declaresArticle(stats)) return true;
  return stats.all.some(
    ({ ownHints, element }) => ownHints.includes(HINT.thread) && ANSWER_CLASS.test(element.className),
  );
}

/** The posts of a thread, in page order. A page has none unless at least two are made alike. */
export function findPosts(draft: Draft, isDeclared: boolean): Post[] {
  const marks = marksNearContent(draft, isDeclared);
  if (marks.length < 2) return [];
  const posts = groupMarks(draft, marks).filter((post) => !isTeaser(draft, post));
  // An article that names its author above and below has two bylines as well, but not in boxes that are alike.
  const isBoxed = (post: Post): boolean => isDeclared || isNamedPost(post.box) || isRepeated(post, posts);
  const signed = repeated(posts.filter(isBoxed), markupOfByline);
  if (signed.size > 0 || (isDeclared && posts.length === 2)) {
    const [reply] = signed;
    const mayBeQuestion = (post: Post): boolean => isDeclared || haveSameAuthorClass(post, reply);
    return posts.filter((post, i) => signed.has(post) || (mayBeQuestion(post) && standsAlone(post, posts[i + 1])));
  }
  // A date alone also heads the entries of a changelog, so it counts only in boxes that are named as posts.
  const dated = posts.filter(({ marks, box }) => marks.time && (isDeclared || isNamedPost(box)));
  return [...repeated(dated, ({ box }) => [String(box.path)])];
}

const isNamedPost = ({ hints }: Region): boolean => Boolean(hints[HINT.thread] || hints[HINT.comment]);

function isRepeated({ box }: Post, posts: Post[]): boolean {
  return box.samePathCount > 1 || (box === posts[0]?.box && box === posts[1]?.box && posts.length > 2);
}

function haveSameAuthorClass(post: Post, other: Post | undefined): boolean {
  const className = post.marks.author?.element.className;
  return Boolean(className) && className === other?.marks.author?.element.className;
}

function markupOfByline({ marks: { author, score } }: Post): string[] {
  return [author, score].flatMap((mark) => (mark ? markupOf(mark) : []));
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

/** A list of articles or threads has bylines too, under headlines that lead elsewhere. */
function isTeaser({ stats }: Draft, { box, body }: Post): boolean {
  const card = box.wider && box.wider.samePathCount > 1 ? box.wider : box;
  for (let i = Math.max(card.firstBlock, body - HEADLINE_REACH); i < body; i++) {
    const { titleWords, longWords } = stats.textStats[i] as TextStats;
    // Forums head each post with the thread's own title.
    if (longWords > 2 && titleWords * 2 < longWords && isHeadlineLink(stats.blocks[i] as PageBlock)) return true;
  }
  return false;
}
