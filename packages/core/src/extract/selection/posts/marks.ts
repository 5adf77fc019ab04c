import { isHiddenInline } from "../../css/inline.ts";
import { classTest } from "../../html/classes.ts";
import { Trait } from "../../html/tags.ts";
import { attribute, childElements, type Element, find, squeeze, textOf } from "../../html/tree.ts";
import type { PageStats } from "../page-stats.ts";
import { blockCount } from "../regions.ts";

/** An element that says who wrote a post, when, how it was voted on, or that it is the accepted answer. */
export interface PostMark {
  kind: "author" | "time" | "score" | "accepted";
  element: Element;
  value: string;
  /** Whether an attribute states it outright, so that it is no guess. */
  isStated?: boolean;
}

const MAX_MARK_CHARS = 60;
/** A box with more blocks than this is no byline, so its text is not read. */
const MAX_MARK_BLOCKS = 3;
const MAX_MARK_NODES = 60;
// These rule out nearly every element at little cost.
const ANY_WORDING = /\d|by|accepted|answer|solution|[▲△↑⬆]/i;
const ANY_NAME = /auth|user|name|nick|poster|sender|creator|vot|score|point|like|kudo|accept|solution|best|date|time/i;
const mayHaveMarkClass = classTest(ANY_NAME);

/** A class that ends in the word for a person, such as "post__author-name", and not "author-rank". */
const AUTHOR_NAME =
  /(?:author|user|nick|poster|sender|creator|(?:display|member)[-_]{0,2}name)(?:[-_]{0,2}(?:name|link))?(?:\s|$)/i;
const PROFILE_ADDRESS =
  /\/(?:u|users?|members?|profiles?|people|author)(?:\/[^/]|-\w+\.html|(?:\.php)?\?(?:id=|u=|\d))|viewprofile|action=profile|\/~\w|\/@[\w.-]{1,40}\/?$/i;
const SIGN_IN_ADDRESS = /(?:log|sign)[-_]?(?:in|up)|register/i;
const NOT_A_NAME = /^@|^https?:|^.$|^(?:op|author|reply|quote|follow|profile|view .*|member|moderator|\P{L}*)$/iu;
const BY = /^(?:(?:posted|answered|asked|written|replied) )?by:? /i;
const SIGNATURE =
  /^(?:(?:posted|answered|asked|written|replied) )?by:? ([^\s,]{2,30}(?: [A-Z][^\s,]{0,30})?)(?:$|,| on | [·•|–—] )/i;
const DATE =
  /\b\d{1,2} \w{3,7} ago\b|\b\d{4}-\d\d-\d\d\b|\b\d{1,2}[/.]\d{1,2}[/.]\d{4}\b|\b[A-Z][a-z]{2,8} (?:\d{1,2}, )?20\d\d\b/;
const TIME_NAME = /(?:^|[\s_-])(?:date|time|timestamp)(?:\s|$)/i;

const SCORE_NAME = /vot(?:e|ing)|score|points|likes?(?![a-z])|kudos/i;
/** A count of votes. A figure such as 4.5 is a rating. */
const NUMBER = String.raw`[+−–-]?(?:\d{1,3}(?:[.,]\d{1,2})?[km]|\d{1,7}(?:[.,]\d{3}){0,2})`;
const NAMED_SCORE = new RegExp(
  `^[▲△↑⬆👍 ]{0,3}(?:(?:score|votes?):? ?)?(${NUMBER})(?: ?(?:(?:up)?votes?|points?|likes?|kudos))?[▼▽↓⬇\\u2713\\u2714 ]{0,5}$`,
  "iu",
);
const UP_ARROW = /^[▲△↑⬆]$/;
const WORDED_SCORE = new RegExp(`^(?:score:? ${NUMBER}|${NUMBER} (?:(?:up)?votes?|points?))$`, "i");

const hasAcceptedClass = classTest(
  /accepted|(?:best|correct|chosen)[-_]{0,2}(?:answer|reply)|(?:is|marked|-)[-_]solution/i,
);
const NEGATED = /(?:not?|non|un|has|with)[-_]{0,2}(?:accepted|best|solution)/i;
const TICK = String.raw`[\u2713\u2714\u2611\u2705]\ufe0f? ?`;
const ACCEPTED_WORDS =
  "accepted(?: answer| solution)?|(?:best|chosen|verified|correct) (?:answer|solution)|marked as (?:the )?(?:answer|solution)";
const ACCEPTED_WORDING = new RegExp(`^(?:${TICK})?(?:${ACCEPTED_WORDS})(?: ?${TICK})?$|^${TICK}solution$`, "i");

const SAYS_ACCEPTED = /\b(?:accepted this|(?:was|been|is the) accepted)\b/i;

/** What stands in these is about someone else, or about the author and not the post. */
const OTHER_PEOPLE = /quote|mention|edit(?:ed|or)|last-?_?edit|reactionsbar|liked|thanks|participant|reply-?_?to/i;
const AUTHOR_STANDING = /reputation|karma|badge|user|author|profile|member/i;
const HIDING_CLASS = /(?:^|\s)(?:d-none|hidden|hide|is-hidden|invisible)(?:\s|$)/;

/** The marks among the elements from `from` up to `to`, in page order. */
export function findMarks(stats: PageStats, from: number, to: number): PostMark[] {
  const marks: PostMark[] = [];
  for (let i = from; i < to; i++) {
    const element = stats.elements[i] as Element;
    if (hasMoreThanClass(element) || hasAcceptedClass(element)) addStatedMarks(marks, element);
    if (!isSmall(stats, element)) continue;
    const mark = wordedMark(element) ?? namedMark(element, stats.url);
    if (mark && !isHidden(element)) marks.push(mark);
  }
  return marks;
}

const hasMoreThanClass = ({ attributes, className }: Element): boolean => attributes.length > (className ? 2 : 0);
const acceptedMark = (element: Element): PostMark => ({ kind: "accepted", element, value: "" });
const timeMark = (element: Element): PostMark => ({ kind: "time", element, value: shortTextOf(element) });

function isSmall({ ofElement }: PageStats, { index, contents, parent }: Element): boolean {
  if (contents & Trait.preformatted || (parent && parent.traits & Trait.foreign)) return false;
  const region = ofElement[index];
  return !region || (blockCount(region) <= MAX_MARK_BLOCKS && region.chars <= 2 * MAX_MARK_CHARS);
}

/** Marks that attributes give, whether or not anything shows them. */
function addStatedMarks(marks: PostMark[], element: Element): void {
  const property = attribute(element, "itemprop") ?? "";
  const isAccepted = hasAcceptedClass(element) && !NEGATED.test(element.className) && !isButton(element);
  if (property.includes("acceptedAnswer") || (isAccepted && !isHidden(element))) {
    marks.push(acceptedMark(element));
  }
  const count = property === "upvoteCount" ? attribute(element, "content") : undefined;
  const score = count ?? attribute(element, "data-score") ?? attribute(element, "score");
  if (score && NAMED_SCORE.test(score)) marks.push({ kind: "score", element, value: score, isStated: true });
  const author = attribute(element, "data-author") ?? attribute(element, "author");
  if (author && isName(author)) marks.push({ kind: "author", element, value: author, isStated: true });
}

/** Marks that a tag, class, label or address names. */
function namedMark(element: Element, pageUrl: string): PostMark | undefined {
  if (element.tag === "time") return timeMark(element);
  if (!hasMoreThanClass(element) && !mayHaveMarkClass(element)) return undefined;
  const label = attribute(element, "aria-label") ?? attribute(element, "title") ?? attribute(element, "alt") ?? "";
  const saysAccepted = label !== "" && (ACCEPTED_WORDING.test(label) || SAYS_ACCEPTED.test(label));
  if (saysAccepted && !isButton(element)) return acceptedMark(element);

  const role = attribute(element, "itemprop") ?? attribute(element, "rel") ?? "";
  const isProfileLink = element.tag === "a" && leadsToProfile(attribute(element, "href") ?? "", pageUrl);
  const isNamed = mayHaveMarkClass(element) || (role && ANY_NAME.test(role)) || (label && SCORE_NAME.test(label));
  if (!isProfileLink && !isNamed) return undefined;
  const names = `${element.className} ${role}`;
  if (SCORE_NAME.test(names) || SCORE_NAME.test(label)) return scoreMark(element);
  const isNameOfUser = /(?:^|\s)name(?:\s|$)/.test(names) && AUTHOR_STANDING.test(element.parent?.className ?? "");
  if (isProfileLink || isNameOfUser || AUTHOR_NAME.test(names)) return authorMark(element);
  return TIME_NAME.test(names) ? timeMark(element) : undefined;
}

function leadsToProfile(href: string, pageUrl: string): boolean {
  if (!PROFILE_ADDRESS.test(href) || SIGN_IN_ADDRESS.test(href)) return false;
  const host = /^(?:https?:)?\/\/([^/]*)/.exec(href)?.[1];
  return host === undefined || pageUrl.includes(host);
}

/** Marks that their words alone give away, such as "12 votes" and "by Ann". */
function wordedMark(element: Element): PostMark | undefined {
  const written = element.children.length === 1 ? element.children[0] : undefined;
  if (typeof written !== "string" || written.length > 2 * MAX_MARK_CHARS || !ANY_WORDING.test(written))
    return undefined;
  const text = written.trim();
  const isSentence = /[.!?]$/.test(text);
  if (!(element.traits & Trait.heading) && element.tag !== "li") {
    const isBadge = /^solution$/i.test(text) && /badge|label|tag/i.test(element.className);
    if ((isBadge || ACCEPTED_WORDING.test(text)) && !isButton(element)) return acceptedMark(element);
    if (UP_ARROW.test(text) || WORDED_SCORE.test(text)) return scoreMark(element);
    const signer = SIGNATURE.exec(text)?.[1];
    if (signer && isName(signer) && !isSentence) return { kind: "author", element, value: signer };
  }
  return text.length <= MAX_MARK_CHARS && !isSentence && DATE.test(text) ? timeMark(element) : undefined;
}

function scoreMark(element: Element): PostMark | undefined {
  if (isWithin(element, AUTHOR_STANDING) || /down|dislike/i.test(element.className)) return undefined;
  const own = shortTextOf(element);
  const isArrow = UP_ARROW.test(own) || (!/\d/.test(own) && isButton(element));
  // A bare number often stands between the two arrows.
  const text = isArrow && element.parent ? shortTextOf(element.parent) : own;
  const value = NAMED_SCORE.exec(text)?.[1];
  return value ? { kind: "score", element, value } : undefined;
}

function authorMark(element: Element): PostMark | undefined {
  if (isWithin(element, OTHER_PEOPLE) || isButton(element)) return undefined;
  if (countNodes(element, MAX_MARK_NODES) >= MAX_MARK_NODES) return undefined;
  const named = find(element, (inner) => attribute(inner, "itemprop") === "name");
  // A box around the name holds more than the name, which is then found by itself.
  if (!named && childElements(element).length > 1 && element.tag !== "a") return undefined;
  // A picture made of the name's first letter.
  if (!named && (isAvatar(element) || find(element, isAvatar))) return undefined;
  const text = (named && (attribute(named, "content") ?? shortTextOf(named))) || shortTextOf(element);
  const value = text.replace(BY, "").replace(/[,:]$/, "");
  return isName(value) ? { kind: "author", element, value, isStated: named !== undefined } : undefined;
}

const isAvatar = ({ tag, className, children }: Element): boolean =>
  tag !== "img" && /avatar/i.test(className) && children.length > 0;

const isName = (text: string): boolean =>
  text.length <= MAX_MARK_CHARS && text.split(" ").length <= 4 && !NOT_A_NAME.test(text);

/** The text of a small element, or "" for a large one, at a cost that does not grow with its size. */
function shortTextOf(element: Element): string {
  if (countNodes(element, MAX_MARK_NODES) >= MAX_MARK_NODES) return "";
  const text = squeeze(textOf(element).slice(0, 1000));
  return text.length <= MAX_MARK_CHARS ? text : "";
}

function countNodes(element: Element, limit: number): number {
  let count = 1;
  for (let i = 0; i < element.children.length && count < limit; i++) {
    const child = element.children[i] as Element | string;
    count += typeof child === "string" ? 1 : countNodes(child, limit - count);
  }
  return count;
}

function isButton(element: Element): boolean {
  return element.tag === "button" || element.parent?.tag === "button" || attribute(element, "role") === "button";
}

/** Whether the element or one of the small boxes around it has such a class. */
function isWithin(element: Element, name: RegExp): boolean {
  let box: Element | undefined = element;
  for (let level = 0; box && level < 3; level++, box = box.parent) {
    if (box.tag === "blockquote" || name.test(box.className)) return true;
  }
  return false;
}

/** Templates often hold the tick in every answer, and hide all but one. */
function isHidden(element: Element): boolean {
  let box: Element | undefined = element;
  for (let level = 0; box && level < 3; level++, box = box.parent) {
    if (HIDING_CLASS.test(box.className) || isHiddenInline(box)) return true;
  }
  return false;
}
