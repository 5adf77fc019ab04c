import { type Element, isTag } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import { type Block, createDocument, plainText, textBlocks } from "../document/index.ts";
import { htmlToBlocks, parseDate } from "../extract/index.ts";
import { oneLine } from "../support/index.ts";
import { convertCode } from "./code.ts";
import { absoluteUrl, createLinkResolver, type LinkResolver } from "./links.ts";
import type { ConverterResult, TextInput } from "./types.ts";

const MAX_DEPTH = 200;
// The fullest first. Podcasts and video channels may have only an extension's field.
const BODIES = [
  "content:encoded",
  "content",
  "description",
  "summary",
  "itunes:summary",
  "media:description",
  "dc:description",
  "googleplay:description",
  "itunes:subtitle",
  "media:text",
];

/** An RSS or Atom feed becomes one section an entry. Other XML stays as it is. */
export function convertXml({ text, url = "" }: TextInput): ConverterResult {
  return convertFeed(text, url) ?? convertCode(text, "xml");
}

function convertFeed(xml: string, url: string): ConverterResult | undefined {
  if (!/<(?:rss|(?:atom:)?feed|rdf:RDF)[\s>]/i.test(xml.slice(0, 4096)) || nestsTooDeep(xml)) return undefined;
  const root = parseDocument(xml, { xmlMode: true }).children.find(isTag);
  if (!root || !["rss", "feed", "rdf:rdf"].includes(nameOf(root))) return undefined;
  const channel = childOf(root, "channel") ?? root;
  const entries = [...new Set([channel, root])].flatMap((parent) => childrenOf(parent, "item", "entry"));
  const base = absoluteUrl(root.attribs["xml:base"] ?? "", url) ?? url;
  const resolver = createLinkResolver(xml.length);

  const sections = entries.flatMap((entry, index): Block[] => {
    const title = lineOf(childOf(entry, "title", "itunes:title", "media:title")) || "Untitled";
    const target =
      resolver.resolve(linkOf(entry, "alternate"), base) ?? absoluteUrl(textOf(childOf(entry, "guid", "id")));
    const author = childOf(entry, "dc:creator", "author", "itunes:author");
    const facts = [
      parseDate(textOf(childOf(entry, "pubdate", "published", "updated", "dc:date"))),
      author && lineOf(childOf(author, "name") ?? author),
      oneLine(textOf(childOf(entry, "itunes:duration")), 20).replace(/^(?=.)/, "Duration "),
      resolver.resolve(childOf(entry, "enclosure", "media:content")?.attribs.url ?? linkOf(entry, "enclosure"), base),
    ];
    const blocks: Block[] = [
      { kind: "heading", level: 2, text: [{ text: title, link: target }] },
      { kind: "paragraph", text: facts.filter(Boolean).join(" · ") },
      ...blocksOf(childOf(entry, ...BODIES), target ?? base, resolver),
    ];
    return blocks.map((block) => ({ ...block, record: index + 1 }));
  });
  const title = lineOf(childOf(channel, "title"));
  const description = lineOf(childOf(channel, "description", "subtitle", "itunes:summary", "itunes:subtitle"));
  const document = createDocument({
    blocks: [
      { kind: "heading", level: 1, text: title },
      { kind: "paragraph", text: description },
      { kind: "paragraph", text: entries.length === 0 ? "The feed has no entries." : "" },
      ...sections,
    ],
    title,
    description: description || undefined,
    language: textOf(childOf(channel, "language")) || root.attribs["xml:lang"],
    nextUrl: absoluteUrl(linkOf(channel, "next"), base),
  });
  return { document, notes: resolver.notes() };
}

/** The library's helpers recurse, and no real feed comes near this depth. */
function nestsTooDeep(xml: string): boolean {
  let depth = 0;
  for (const [tag] of xml.matchAll(/<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<\/|\/>|<\w/g)) {
    if (!tag.startsWith("<!")) depth = Math.max(0, depth + (tag.includes("/") ? -1 : 1));
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

const nameOf = (element: Element): string => element.name.toLowerCase().replace(/^atom:/, "");
const textOf = (element: Element | undefined): string => (element ? DomUtils.textContent(element).trim() : "");

/** The children with these names, those with the first name first. */
function childrenOf(parent: Element, ...names: string[]): Element[] {
  const children = parent.children.filter(isTag).flatMap(withMediaFields);
  return names.flatMap((name) => children.filter((child) => nameOf(child) === name));
}

/** Media RSS puts an entry's fields inside a group, or inside the file that they describe. */
function withMediaFields(element: Element): Element[] {
  const isWrapper = ["media:group", "media:content"].includes(nameOf(element));
  return isWrapper ? [element, ...element.children.filter(isTag).flatMap(withMediaFields)] : [element];
}

function childOf(parent: Element, ...names: string[]): Element | undefined {
  const found = childrenOf(parent, ...names);
  return found.find((child) => child.children.some(isTag) || textOf(child)) ?? found[0];
}

function linkOf(parent: Element, relation: string): string {
  const link = childrenOf(parent, "link").find(({ attribs }) => (attribs.rel ?? "alternate") === relation);
  return link?.attribs.href ?? textOf(link);
}

/** The HTML that a field holds, as elements or as escaped text. */
function htmlOf(element: Element): string | undefined {
  if (element.children.some(isTag)) return DomUtils.getInnerHTML(element, { xmlMode: true });
  const text = textOf(element);
  const { type = "" } = element.attribs;
  // RSS's fields are HTML, and the others are plain text unless they say, or plainly are, otherwise.
  const isPlainByDefault = /^(?:content|summary|title|subtitle|media:\w+|itunes:\w+)$/.test(nameOf(element));
  const hasMarkup = isPlainByDefault ? !type && /<\/\w+>|&#?\w+;/.test(text) : /[<&]/.test(text);
  return hasMarkup || type.includes("html") ? text : undefined;
}

function blocksOf(element: Element | undefined, base = "", resolver?: LinkResolver): Block[] {
  const html = element && htmlOf(element);
  if (html === undefined) return textBlocks(textOf(element));
  const url = resolver?.spend(base, html.match(/\b(?:href|src)\b/gi)?.length ?? 0);
  // An entry's own headings go below the entry's, and its ids mean nothing among those of the other entries.
  return htmlToBlocks(html, url).map((block) => ({
    ...block,
    ...(block.kind === "heading" && { level: block.level + 2 }),
    anchors: undefined,
  }));
}

function lineOf(element: Element | undefined): string {
  const texts = blocksOf(element).map((block) => ("text" in block ? plainText(block.text) : ""));
  return oneLine(texts.join(" "), 1000);
}
