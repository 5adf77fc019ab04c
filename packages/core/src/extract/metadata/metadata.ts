import type { Document } from "../../content/index.ts";
import type { Hyperlink, PageBlock } from "../blocks/types.ts";
import { Trait } from "../html/tags.ts";
import { attribute, closest, type Element, find, shortText } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";
import { resolveUrl } from "../urls.ts";
import { authorOf } from "./author.ts";
import { parseDate } from "./dates.ts";
import { escapedField, type Head } from "./head.ts";
import { hasType, type JsonObject } from "./json-ld.ts";

const DATE_NAMES = `article:published_time datepublished citation_publication_date citation_date dc.date.issued
  dcterms.issued dcterms.created dc.date date pubdate publishdate publish-date publish_date parsely-pub-date
  sailthru.date og:published_time`.split(/\s+/);
const OTHER_DATE =
  /updated?\b|modified|edited|revised|reviewed|joined|since|expire|until|deadline|starts|event|aktualisiert|mis à jour|actualizado/i;
const ASIDE_CLASS = /(?:^|\s)(?:comments?|related[\w-]{0,20}|testimonials?|reviews?)(?:\s|$)/i;
const QUOTED_CLASS =
  /(?:^|[\s_-])(?:tweet|toot|embed(?:ded)?|quoted?|bookmark|(?:twitter|instagram|mastodon|bluesky|bsky)[_-](?:post|media|card))(?:[\s_-]|$)/i;
const MIN_PARAGRAPH_CHARS = 80;
const MAX_DATELINE_CHARS = 200;
const LABEL_REACH = 24;
const NEXT_LABEL =
  /^(?:next(?: page)?|older (?:posts|entries)|weiter|nächste(?: seite)?|(?:page )?suivante?|siguiente|次へ|次のページ|下一页)\W{0,4}$/i;
/** A byline stands within this many blocks of the start of the content. */
const BYLINE_REACH = 8;

type Metadata = Pick<Document, "author" | "date" | "language" | "description" | "canonicalUrl" | "nextUrl">;

/** The optional fields of a document. `kept` tells the content's byline from those of teasers and comments. */
export function readMetadata(page: ParsedPage, head: Head, kept: Uint8Array): Metadata {
  const byline = bylineElements(page, kept);
  const work = ownWork(head);
  const root = page.elements[0];
  const language =
    (root && (attribute(root, "lang") || attribute(root, "xml:lang"))) ||
    head.meta.get("content-language") ||
    head.meta.get("og:locale");
  const fields: Metadata = {
    author: authorOf(head, work, byline, page.base.origin.split("//")[1] ?? ""),
    date: dateOf(page, head, work, byline),
    language: /^[a-z]{2,3}(?:[-_][a-z\d]{2,8}){0,3}\b/i.exec(language?.trim() ?? "")?.[0].replaceAll("_", "-"),
    description: head.description,
    canonicalUrl: resolveUrl(declaredLink(page, "canonical") ?? head.meta.get("og:url") ?? "", page.base),
    nextUrl: nextUrlOf(page),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** The elements around the start of the content. */
function bylineElements({ blocks, elements }: ParsedPage, kept: Uint8Array): Element[] {
  const first = Math.max(0, kept.indexOf(1));
  const heading = blocks.findLastIndex((block, i) => block.level === 1 && i <= first + BYLINE_REACH);
  const start = heading < 0 ? first : heading;
  const from = blocks[Math.max(0, start - 3)]?.owner.index ?? 0;
  const to = blocks[start + BYLINE_REACH]?.holder.index ?? elements.length;
  const inAside = new Set<Element | undefined>();
  const near = elements.slice(from, Math.min(to, from + 500));
  if (closest(near[0], ({ tag }) => tag === "nav" || tag === "aside")) inAside.add(near[0]?.parent);
  const paragraphs = blocks.slice(start, start + 2 * BYLINE_REACH).filter(isParagraph);
  // A byline stands above or below the text. A box between its paragraphs is about something else.
  const interruptsText = ({ parent, index }: Element): boolean => {
    const siblings = paragraphs.filter(({ owner }) => owner.parent === parent);
    const before = siblings.filter(({ owner }) => owner.index < index);
    return (before.length > 1 || before.at(-1)?.text.endsWith(":") === true) && before.length < siblings.length;
  };
  for (const element of near)
    if (inAside.has(element.parent) || isAside(element) || interruptsText(element)) inAside.add(element);
  return near.filter((element) => !inAside.has(element));
}

/** The article or post that the page is, as opposed to one of many that it lists or a review of its product. */
function ownWork({ work, jsonLd, title }: Head): JsonObject | undefined {
  if (!work) return undefined;
  const alike = jsonLd.filter((thing) => String(thing["@type"]) === String(work["@type"]));
  const titleOf = (thing: JsonObject): string => escapedField(thing.headline ?? thing.name);
  if (new Set(alike.map(titleOf)).size > 1) return alike.find((thing) => title && titleOf(thing).includes(title));
  return hasType(work, /^Review$/) && jsonLd.some((thing) => hasType(thing, /^Product/)) ? undefined : work;
}

const isParagraph = ({ owner, text }: PageBlock): boolean =>
  owner.tag === "p" && (text.length >= MIN_PARAGRAPH_CHARS || text.endsWith(":"));

function isAside({ tag, className, contents }: Element): boolean {
  if (tag === "nav" || tag === "aside" || tag === "blockquote" || ASIDE_CLASS.test(className)) return true;
  // An article's own classes name its tags and its format.
  return QUOTED_CLASS.test(className) && !(contents & Trait.heading);
}

function dateOf({ base }: ParsedPage, head: Head, work: JsonObject | undefined, byline: Element[]): string | undefined {
  const pages = head.jsonLd.filter((thing) => hasType(thing, /Page$|VideoObject|Episode|Dataset|CreativeWork/));
  const declared = [
    work?.datePublished,
    ...DATE_NAMES.map((name) => head.meta.get(name)),
    ...pages.map((thing) => thing.datePublished),
  ];
  for (const value of declared) {
    const date = typeof value === "string" ? parseDate(value) : undefined;
    if (date) return date;
  }
  for (const element of byline) {
    const isDated = element.tag === "time" || /date|publish|posted|byline|meta/i.test(element.className);
    const date = isDated && publicationDateIn(element);
    if (date) return date;
  }
  return parseDate(/\/20\d\d[/-]\d\d[/-]\d\d\b/.exec(base.page)?.[0]);
}

/** The date that an element shows, unless its name or its label says that it is the date of something else. */
function publicationDateIn(element: Element): string | undefined {
  const text = shortText(element, MAX_DATELINE_CHARS, " ") ?? "";
  const date = parseDate(attribute(element, "datetime")) ?? parseDate(text);
  if (!date) return undefined;
  const names = `${element.className} ${attribute(element, "itemprop")}`;
  if (/publish/i.test(names) && !OTHER_DATE.test(beforeDate(text))) return date;
  if (OTHER_DATE.test(`${names} ${beforeDate(text)}`) || find(element, ({ tag }) => tag === "time")) return undefined;
  // The label may stand beside the element, in a box that holds little else.
  const around = [element.parent, element.parent?.parent].map((box) => box && shortText(box, MAX_DATELINE_CHARS, " "));
  const line = around.findLast(Boolean) ?? "";
  const label = line.slice(0, Math.max(0, line.indexOf(text))).slice(-LABEL_REACH);
  // What stands before an earlier date is that date's label.
  return OTHER_DATE.test(label.split(/\d{4}/).at(-1) ?? "") ? undefined : date;
}

function beforeDate(text: string): string {
  return text.split(/\d{4}/, 1)[0] ?? "";
}

function hasRelation(element: Element, relation: string): boolean {
  return attribute(element, "rel")?.toLowerCase().split(" ").includes(relation) ?? false;
}

function declaredLink({ headElements }: ParsedPage, relation: string): string | undefined {
  const link = headElements.find((element) => element.tag === "link" && hasRelation(element, relation));
  return link && attribute(link, "href");
}

function nextUrlOf(page: ParsedPage): string | undefined {
  // Blogs mark their next post as "next" too, but that is another article.
  const isNextPost = ({ element }: Hyperlink): boolean =>
    closest(element, ({ className }) => /post-nav|nav-next|next-post/.test(className)) !== undefined;
  const isNext = (link: Hyperlink): boolean =>
    link.fragment === undefined &&
    (hasRelation(link.element, "next") ||
      (link.text.length < 24 &&
        NEXT_LABEL.test(link.text.length > 2 ? link.text : (attribute(link.element, "aria-label") ?? "")))) &&
    !isNextPost(link);
  const url = resolveUrl(declaredLink(page, "next") ?? page.links.find(isNext)?.href ?? "", page.base);
  return url === page.base.page ? undefined : url;
}
