import { attribute, type Element, find, shortText } from "../html/tree.ts";
import { escapedField, field, type Head } from "./head.ts";
import { isObject, type JsonObject } from "./json-ld.ts";

const AUTHOR_TAGS = ["author", "article:author", "citation_author", "dc.creator", "parsely-author", "sailthru.author"];
const MAX_AUTHOR_CHARS = 100;
const MAX_BYLINE_CHARS = 200;
const MAX_BYLINES = 8;
/** What comes before the name in a byline, after anything such as a date. */
const BY =
  /(?:^|\s)(?:by|author|autor(?:in)?|auteur)\b:? ?|^(?:von|par|por|di|door):? |^[\w ]{0,20}(?:text|interview|words): /i;
/** What comes after it. */
const AFTER_NAME =
  / [|·•–—/-](?: |$)| (?:on|am|le|[Pp]osted|[Pp]ublished|[Uu]pdated|[Ll]ast [Uu]pdated)\b|,? \d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.? \d/;
const PART_OF_DATE =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec),?|\w{3,6}day,?|\w{3,5}uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)$/i;
/** Labels, buttons and what a template writes when it has no name. */
const NOT_A_NAME =
  /^(?:posted|published|updated|written|reviewed|edited|sponsored|filed|share|follow|subscribe|comments?|reply|about|read|view|see|more|meet|log|sign|author|article|photo|image|undefined|null|unknown|none|false|publisher)\b|[{}<>@!?]|https?:|www\.|^\W|[:,]$|\d{4}|^\d|^\w+(?:\.\w+){3}/i;
const PROFILE_LINK =
  /author|user|profil|people|person|member|staff|contributor|writer|autor|auteur|\/(?:by|u|team)\/|\/@/i;

/** The writer's name, or `undefined` when the page gives none that can be trusted. */
export function authorOf(
  head: Head,
  work: JsonObject | undefined,
  byline: Element[],
  host: string,
): string | undefined {
  const site = [head.meta.get("og:site_name") ?? "", host, host.replace(/\.\w{2,10}$/, "")];
  const isSite = (name: string): boolean => site.map(lettersOf).includes(lettersOf(name));
  const listed = listedAuthors(work, head.jsonLd);
  if (listed && !isSite(listed)) return listed;
  // Many sites put their own name in the tag on every page, whoever wrote it.
  const tagged = AUTHOR_TAGS.map((tag) => declaredName(field(head.meta.get(tag))));
  return tagged.find((name) => name && !isSite(name)) ?? nameInByline(byline) ?? listed;
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/^www\.|\P{L}/gu, "");
}

function listedAuthors(work: JsonObject | undefined, things: JsonObject[]): string | undefined {
  const nameOf = (author: unknown): string => {
    if (!isObject(author)) return escapedField(author);
    return escapedField(author.name ?? things.find((thing) => thing["@id"] && thing["@id"] === author["@id"])?.name);
  };
  const names = [work?.author]
    .flat()
    .slice(0, 10)
    .flatMap((author) => declaredName(nameOf(author)) ?? []);
  return [...new Set(names)].join(", ") || undefined;
}

function declaredName(text: string): string | undefined {
  const name = text.replace(/^(?:(?:written |posted )?by|von|par|por|author)\b:? ?/i, "").replace(/^"(.*)"$/, "$1");
  return isName(name) ? name : undefined;
}

function isName(text: string): boolean {
  // A name in another script opens with what the pattern takes for a sign.
  const comparable = text.replace(/^\p{L}/u, (letter) => (letter > "z" ? "x" : letter));
  return text.length > 1 && text.length <= MAX_AUTHOR_CHARS && !NOT_A_NAME.test(comparable);
}

function namesAuthor(element: Element): boolean {
  return /author|byline/i.test(`${element.className} ${attribute(element, "rel")} ${attribute(element, "itemprop")}`);
}

function nameInByline(elements: Element[]): string | undefined {
  for (const element of elements.filter(namesAuthor).slice(0, MAX_BYLINES)) {
    if (/(?:job|title|role|bio|desc|date|time|avatar|photo|image|credit|quote)/i.test(element.className)) continue;
    const inner = find(element, isNameBox);
    const text = shortText(inner ?? element, MAX_BYLINE_CHARS, " ") ?? "";
    const by = BY.exec(text);
    if (by && /photo|image|review|edit|check|sponsor/i.test(text.slice(0, by.index))) continue;
    const rest = by ? text.slice(by.index + by[0].length) : text;
    const name = rest.split(AFTER_NAME, 1)[0]?.replaceAll(" ,", ",").trim() ?? "";
    const isMarked =
      by !== null || inner !== undefined || /author/i.test(element.className + attribute(element, "rel"));
    if (isName(name) && looksLikeName(name, isMarked)) return name;
  }
  return undefined;
}

function isNameBox(element: Element): boolean {
  const isProfileLink =
    element.tag === "a" && PROFILE_LINK.test(`${attribute(element, "href")} ${attribute(element, "rel")}`);
  const isNamed = /name|(?:^|\s)fn(?:\s|$)/i.test(element.className) || attribute(element, "itemprop") === "name";
  return (isProfileLink || isNamed) && Boolean(shortText(element, MAX_AUTHOR_CHARS));
}

/** A handle is one word, and most words of a name are capitalised, unlike those of a sentence or a category. */
function looksLikeName(text: string, isMarked: boolean): boolean {
  const words = text.split(" ");
  if (PART_OF_DATE.test(text)) return false;
  if (words.length === 1) return isMarked;
  const lowerCase = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  return words.length <= 8 && (lowerCase * 2 < words.length || (isMarked && words.length === 2 && lowerCase === 2));
}
