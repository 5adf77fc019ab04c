import type { Document } from "../../content/index.ts";
import type { Hyperlink } from "../blocks/types.ts";
import { attribute, closest, type Element, find, textOf } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";
import { resolveUrl } from "../urls.ts";
import { parseDate } from "./dates.ts";
import { escapedField, field, type Head } from "./head.ts";
import { isObject } from "./json-ld.ts";

const DATE_NAMES = `article:published_time datepublished citation_publication_date citation_date dc.date.issued
  dcterms.issued dcterms.created dc.date date pubdate publishdate publish-date publish_date parsely-pub-date
  sailthru.date og:published_time`.split(/\s+/);
const AUTHOR_NAMES = ["author", "article:author", "citation_author", "dc.creator", "parsely-author", "sailthru.author"];
const NEXT_LABEL =
  /^(?:next(?: page)?|older (?:posts|entries)|weiter|nächste(?: seite)?|(?:page )?suivante?|siguiente|次へ|次のページ|下一页)\W{0,4}$/i;
const MAX_AUTHOR_CHARS = 100;
/** A byline stands within this many blocks of the start of the content. */
const BYLINE_REACH = 8;

type Metadata = Pick<Document, "author" | "date" | "language" | "description" | "canonicalUrl" | "nextUrl">;

/** The optional fields of a document. `kept` tells the content's byline from those of teasers and comments. */
export function readMetadata(page: ParsedPage, head: Head, kept: Uint8Array): Metadata {
  const byline = bylineElements(page, kept);
  const root = page.elements[0];
  const language =
    (root && (attribute(root, "lang") || attribute(root, "xml:lang"))) ||
    head.meta.get("content-language") ||
    head.meta.get("og:locale");
  const fields: Metadata = {
    author: authorOf(head, byline),
    date: dateOf(page, head, byline),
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
  return elements.slice(from, Math.min(to, from + 500));
}

function authorOf({ meta, work, jsonLd }: Head, byline: Element[]): string | undefined {
  const nameOf = (author: unknown): string => {
    if (!isObject(author)) return escapedField(author);
    return escapedField(author.name ?? jsonLd.find((thing) => thing["@id"] && thing["@id"] === author["@id"])?.name);
  };
  const isName = (name: string): boolean =>
    name.length > 1 && name.length <= MAX_AUTHOR_CHARS && !/^https?:|^\W*\d/.test(name);
  const listed = [work?.author].flat().slice(0, 10).map(nameOf).filter(isName);
  if (listed.length > 0) return [...new Set(listed)].join(", ");
  const declared = AUTHOR_NAMES.map((name) => field(meta.get(name))).find(isName);
  if (declared) return withoutBy(declared);
  const namesAuthor = (element: Element): boolean =>
    /author|byline/i.test(`${element.className} ${attribute(element, "rel")} ${attribute(element, "itemprop")}`);
  for (const element of byline.filter(namesAuthor).slice(0, 5)) {
    const inner = find(
      element,
      (child) => (child.tag === "a" || /name/.test(child.className)) && textOf(child).trim() !== "",
    );
    const name = withoutBy(field(textOf(inner ?? element)));
    if (isName(name) && !/\d{4}|:$/.test(name)) return name;
  }
  return undefined;
}

function withoutBy(byline: string): string {
  return byline.replace(/^(?:(?:written |posted )?by|von|par|por|author)\b:? */i, "");
}

function dateOf({ base }: ParsedPage, { meta, work, jsonLd }: Head, byline: Element[]): string | undefined {
  const declared = [
    work?.datePublished,
    ...DATE_NAMES.map((name) => meta.get(name)),
    ...jsonLd.map((thing) => thing.datePublished),
  ];
  for (const value of declared) {
    const date = typeof value === "string" ? parseDate(value) : undefined;
    if (date) return date;
  }
  for (const element of byline) {
    const isDated = element.tag === "time" || /date|publish|posted|byline|meta/i.test(element.className);
    if (!isDated || closest(element, ({ tag }) => tag === "nav" || tag === "aside")) continue;
    const date = parseDate(attribute(element, "datetime")) ?? parseDate(field(textOf(element)));
    if (date) return date;
  }
  return parseDate(/\/20\d\d[/-]\d\d[/-]\d\d\b/.exec(base.page)?.[0]);
}

function hasRelation(element: Element, relation: string): boolean {
  return attribute(element, "rel")?.toLowerCase().split(" ").includes(relation) ?? false;
}

function declaredLink({ elements }: ParsedPage, relation: string): string | undefined {
  const link = elements.find((element) => element.tag === "link" && hasRelation(element, relation));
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
