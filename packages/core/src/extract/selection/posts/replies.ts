// Finds which post each post answers, from how they are nested or indented.
import { attribute, commonAncestor, type Element } from "../../html/tree.ts";
import type { PageStats } from "../page-stats.ts";
import type { Region } from "../regions.ts";
import type { Post } from "./group.ts";

const DEPTH_ATTRIBUTES = ["indent", "depth", "data-depth", "data-level", "data-indent", "aria-level"];
const DEPTH_CLASS = /(?:^|[\s_-])(?:depth|level|indent|nest(?:ed|ing)?)[_-]{0,2}(\d{1,2})(?:\s|$)/i;
const INDENT_STYLE = /(?:margin|padding)-(?:left|inline-start) ?: ?(\d{1,4}(?:\.\d{1,3})?)/;
const REPLIES_CLASS = /replies|child|nested|sub-?(?:comment|thread)/i;
/** A post's depth is stated on its own boxes, or on the first few elements inside them. */
const MAX_OPENING_ELEMENTS = 12;

/** For each post that is a reply, the post that it answers. */
export function findParents(stats: PageStats, posts: Post[]): Map<Post, Post> {
  const parents = new Map<Post, Post>();
  const open: { post: Post; indent: number }[] = [];
  for (const [i, post] of posts.entries()) {
    const indent = indentOf(stats, ownBox(post, posts[i - 1], posts[i + 1]), post);
    const isAbove = (earlier: (typeof open)[number]): boolean =>
      earlier.indent < indent || isNested(earlier.post, post);
    while (open.length > 0 && !isAbove(open.at(-1) as (typeof open)[number])) open.pop();
    const parent = open.at(-1)?.post;
    if (parent) parents.set(post, parent);
    open.push({ post, indent });
  }
  // That the posts of a thread answer its first goes without saying.
  if (parents.size < posts.length - 1) return parents;
  return new Map([...parents].filter(([, parent]) => parent !== posts[0]));
}

/** The widest box that holds a post and neither of its neighbours. */
function ownBox({ box }: Post, previous: Post | undefined, next: Post | undefined): Region {
  const isOwn = ({ firstBlock, lastBlock }: Region): boolean =>
    firstBlock > (previous?.body ?? -1) && lastBlock < (next?.body ?? Number.POSITIVE_INFINITY);
  let own = box;
  while (own.parent && isOwn(own.parent) && own.parent.samePathCount > 1) own = own.parent;
  return own;
}

/** The depth or indentation that a post's markup states, in any unit. 0 if it states none. */
function indentOf({ elements, blocks }: PageStats, { element }: Region, { body }: Post): number {
  const end = Math.min(element.index + MAX_OPENING_ELEMENTS, blocks[body]?.holder.index ?? 0);
  for (const opening of elements.slice(element.index, Math.max(end, element.index + 1))) {
    const isSpacer = opening.tag === "img" && attribute(opening, "height") === "1";
    const stated =
      DEPTH_ATTRIBUTES.map((name) => attribute(opening, name)).find((value) => value !== undefined) ??
      DEPTH_CLASS.exec(opening.className)?.[1] ??
      (isSpacer ? attribute(opening, "width") : undefined) ??
      (opening === element ? INDENT_STYLE.exec(attribute(opening, "style") ?? "")?.[1] : undefined);
    if (stated !== undefined && attribute(opening, "role") !== "heading") return Number(stated) || 0;
  }
  return 0;
}

/** Whether a post stands inside an earlier one, or in a list of replies that follows it. */
function isNested(earlier: Post, post: Post): boolean {
  if (post.box.depth <= earlier.box.depth) return false;
  const shared = commonAncestor(earlier.box.element, post.box.element);
  const kindOf = ({ tag, className }: Element): string => `${tag} ${/[a-z]+/i.exec(className)?.[0] ?? ""}`;
  const isPostLike = shared.className !== "" || shared.tag !== "div";
  for (let box: Element | undefined = post.box.element; box && box !== shared; box = box.parent) {
    const holdsReplies = REPLIES_CLASS.test(box.className) || /^[uo]l$/.test(box.tag);
    if ((holdsReplies && box !== post.box.element) || (isPostLike && kindOf(box) === kindOf(shared))) return true;
  }
  return false;
}
