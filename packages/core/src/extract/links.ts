import type { Link } from "../content/index.ts";
import { cleanText, truncate } from "../support/index.ts";
import type { Hyperlink, PageBlock } from "./blocks/types.ts";
import { Trait } from "./html/tags.ts";
import { attribute, closest, type Element, find, squeeze, textOf } from "./html/tree.ts";
import { linkAttributes } from "./link-attributes.ts";
import type { ParsedPage } from "./page.ts";
import { fragmentOnPage, resolveUrl } from "./urls.ts";

const MAX_LABEL_CHARS = 200;
const MENU_ROLE = /^(?:navigation|menu|menubar)$/;

type Target = Pick<Hyperlink, "href" | "text" | "element">;

/** Every distinct link that leaves the page: those of the kept blocks first, and those of folded menus last. */
export function listLinks(page: ParsedPage, kept: Uint8Array): Link[] {
  const { blocks, links, base } = page;
  const keptBlocks = new Set<PageBlock | undefined>(blocks.filter((block, i) => kept[i] && block.linkChars > 0));
  const leaving = links.filter(({ fragment }) => fragment === undefined);
  const inContent = leaving.filter(({ block }) => keptBlocks.has(block));
  const elsewhere = leaving.filter(({ block }) => !keptBlocks.has(block));
  const byUrl = new Map<string, Link>();
  for (const link of [...inContent, ...elsewhere, ...foldedLinks(page)]) {
    const url = resolveUrl(link.href, base);
    const known = url && byUrl.get(url);
    if (!url || (known && isPlain(known))) continue;
    const text = truncate(cleanText(labelOf(link)), MAX_LABEL_CHARS);
    const attributes = linkAttributes(link.element, text);
    const found = { text, url, ...(attributes && { attributes }) };
    // One address may serve a record's page and, by another method, its "Delete". The plain link says what a GET does.
    if (!known || isPlain(found) || (text && !known.text)) byUrl.set(url, found);
  }
  return [...byUrl.values()];
}

const isPlain = ({ text, attributes }: Link): boolean => text !== "" && !attributes;

/** The links of submenus that open on a click, and of image maps. They are in no block, yet lead to much of a site. */
function foldedLinks({ elements, links, base, isIncluded, isHidden }: ParsedPage): Target[] {
  if (isIncluded) return [];
  const known = new Set(links.map(({ href }) => href));
  const folded: Target[] = [];
  for (const element of elements) {
    const href = element.tag === "a" || element.tag === "area" ? attribute(element, "href") : undefined;
    if (!href || known.has(href) || fragmentOnPage(href, base) !== undefined) continue;
    if (element.tag === "a" && !isInSubmenu(element, isHidden)) continue;
    known.add(href);
    folded.push({ href, text: "", element });
  }
  return folded;
}

/** A link that is hidden by itself is a trap for robots. */
function isInSubmenu(link: Element, isHidden: ParsedPage["isHidden"]): boolean {
  if (attribute(link, "hidden") !== undefined || attribute(link, "style") !== undefined) return false;
  if (closest(link, ({ traits }) => (traits & Trait.template) > 0)) return false;
  const list = closest(link, ({ tag }) => tag === "ul");
  return closest(link, isMenu) !== undefined || closest(list, isHidden) !== undefined;
}

function isMenu(element: Element): boolean {
  return element.tag === "nav" || element.tag === "header" || MENU_ROLE.test(attribute(element, "role") ?? "");
}

function labelOf({ text, element }: Target): string {
  if (text) return text;
  const image = element.tag === "area" ? element : find(element, ({ tag }) => tag === "img");
  const label = attribute(element, "aria-label") || (image && attribute(image, "alt")) || attribute(element, "title");
  return squeeze(label || textOf(element));
}
