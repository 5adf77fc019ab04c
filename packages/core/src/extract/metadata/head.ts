import { decodeHTML } from "entities/decode";
import { oneLine } from "../../support/index.ts";
import { attribute, closest, type Element, textOf } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";
import { hasType, type JsonObject, readJsonLd } from "./json-ld.ts";

const MAX_FIELD_CHARS = 500;
const TITLE_SEPARATOR = / [|–—·•»:-]{1,2} /;
const WORK_TYPE = /Article|Posting|Report|Recipe|Review|Question|HowTo/;

/** What a page declares about itself, as opposed to what it shows. */
export interface Head {
  title: string;
  description: string;
  /** The content of each `meta` element by its lower-case name, property or itemprop. */
  meta: Map<string, string>;
  jsonLd: JsonObject[];
  /** The article or post among `jsonLd`. */
  work: JsonObject | undefined;
}

/** A value that a page gave, made fit to be one field. */
export function field(value: unknown): string {
  return typeof value === "string" ? oneLine(value, MAX_FIELD_CHARS) : "";
}

/** The same for a value that templates often escape once too often. */
export function escapedField(value: unknown): string {
  return field(
    typeof value === "string" && value.includes("&") ? decodeHTML(value.slice(0, 4 * MAX_FIELD_CHARS)) : value,
  );
}

export function readHead(page: ParsedPage): Head {
  const meta = new Map<string, string>();
  let titleElement: Element | undefined;
  for (const element of page.headElements) {
    if (element.tag === "title" && !closest(element, ({ tag }) => tag === "svg")) titleElement ??= element;
    if (element.tag !== "meta") continue;
    const content = attribute(element, "content");
    for (const key of ["property", "name", "itemprop", "http-equiv"]) {
      const name = attribute(element, key)?.toLowerCase();
      if (!name || !content?.trim() || meta.has(name)) continue;
      // The author and date of a review or a comment are not the page's.
      if (key !== "itemprop" || !closest(element, isResponse)) meta.set(name, content);
    }
  }
  const jsonLd = readJsonLd(page.headElements);
  const work = jsonLd.find((thing) => hasType(thing, WORK_TYPE));
  const declared = [
    field(titleElement && textOf(titleElement)),
    escapedField(meta.get("og:title") ?? meta.get("twitter:title") ?? meta.get("citation_title")),
    escapedField(work?.headline),
  ].filter(Boolean);
  return {
    title: chooseTitle(declared, page, field(meta.get("og:site_name"))),
    description: escapedField(
      meta.get("description") ?? meta.get("og:description") ?? meta.get("twitter:description") ?? work?.description,
    ),
    meta,
    jsonLd,
    work,
  };
}

function isResponse(element: Element): boolean {
  return /\/(?:Review|Comment|Answer|UserComments)$/.test(attribute(element, "itemtype") ?? "");
}

const comparable = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** The heading that a declared title agrees with, which leaves out the site's name; failing that, a declared title. */
function chooseTitle(declared: string[], { blocks }: ParsedPage, siteName: string): string {
  const headings = [1, 2].flatMap((level) => blocks.filter((block) => block.level === level).slice(0, 5));
  const site = comparable(siteName);
  const titles = declared.map((title) => ({
    whole: comparable(title),
    parts: title.split(TITLE_SEPARATOR).map(comparable),
  }));
  const agreed = headings.find(({ text, level }) => {
    const words = comparable(field(text));
    if (!words || words === site) return false;
    return titles.some(({ whole, parts }) => {
      const isMostOfIt = level === 1 && whole.includes(words) && words.length * 2 > whole.length;
      return parts[0] === words || whole === words || (isMostOfIt && parts.at(-1) !== words);
    });
  });
  if (agreed) return field(agreed.text);
  const title = declared.find((text, i) => i > 0 && comparable(text) !== site) ?? declared[0];
  if (title === undefined) return field(headings.find(({ level }) => level === 1)?.text);
  const ending = title.split(TITLE_SEPARATOR).slice(1).at(-1);
  return ending && site && comparable(ending) === site ? title.slice(0, -ending.length).replace(/ \S+ $/, "") : title;
}
