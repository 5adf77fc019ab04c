// Which style sheets a page has, in the order in which they apply.
import { LRUCache } from "lru-cache";
import { parseHtml } from "../html/parse.ts";
import { Trait } from "../html/tags.ts";
import { attribute, closest, type Element, listElements, textOf, withTrait } from "../html/tree.ts";
import { matchesMedia } from "./media.ts";
import { parseStyleSheet, type StyleSheet } from "./sheet.ts";

/** The sheets at each address that a page names, as it writes it. A sheet's imports come before it. */
export type LinkedSheets = Map<string, StyleSheet[]>;

const MAX_INLINE_CHARS = 4_000_000;
const MAX_SCANNED_BYTES = 1024 * 1024;
/** The tags that can name a sheet, and the comments and tags that would keep it from applying. */
const NAMING_TAGS =
  /<(?:(?:link|base|\/?noscript)\b[^<>]{0,2000}>|!--.*?(?:-->|$)|style\b[^<>]{0,200}>\s{0,99}@import[^<]{0,5000}<\/style>)/gis;

// A site repeats its own sheets in every page.
const parsed = new LRUCache<string, StyleSheet>({
  maxSize: MAX_INLINE_CHARS,
  sizeCalculation: (_, css) => css.length + 100,
});

export function sheetsOf(headElements: Element[], linked: LinkedSheets | undefined): StyleSheet[] {
  let charsLeft = MAX_INLINE_CHARS;
  return headElements.filter(appliesToScreen).flatMap((element) => {
    if (element.tag === "link") return linked?.get(attribute(element, "href") ?? "") ?? [];
    const css = textOf(element);
    charsLeft -= css.length;
    if (charsLeft < 0) return [];
    const sheet = parsed.get(css) ?? parseAndKeep(css);
    return [...sheet.imports.flatMap((address) => linked?.get(address) ?? []), sheet];
  });
}

function parseAndKeep(css: string): StyleSheet {
  // A slice of the page would keep all of it alive.
  const copy = structuredClone(css);
  const sheet = parseStyleSheet(copy);
  parsed.set(copy, sheet);
  return sheet;
}

/** The addresses of a page's linked sheets as written, and its `<base>`. Only the tags that matter are parsed. */
export function findSheetLinks(html: Uint8Array): { addresses: string[]; base: string | undefined } {
  // Latin-1 maps bytes to characters as they are, so only the tags have to be decoded.
  const bytes = Buffer.from(html.buffer, html.byteOffset, html.length).toString("latin1", 0, MAX_SCANNED_BYTES);
  const tags = bytes.match(NAMING_TAGS)?.filter((tag) => !tag.startsWith("<!--")) ?? [];
  const root = parseHtml(Buffer.from(tags.join(""), "latin1").toString());
  listElements(root);
  const elements = withTrait(root, Trait.head);
  const addresses = elements
    .filter(appliesToScreen)
    .flatMap((one) => (one.tag === "link" ? (attribute(one, "href") ?? []) : parseStyleSheet(textOf(one)).imports));
  const base = elements.find(({ tag }) => tag === "base");
  return { addresses: [...new Set(addresses)], base: base && attribute(base, "href") };
}

function appliesToScreen(element: Element): boolean {
  if (element.tag !== "style" && element.tag !== "link") return false;
  if (closest(element, ({ tag }) => tag === "noscript" || tag === "template")) return false;
  // Pages load a sheet without waiting for it by switching it on once it has come.
  const onLoad = attribute(element, "onload") ?? "";
  if (!onLoad.includes("media") && !matchesMedia(attribute(element, "media") ?? "")) return false;
  if (element.tag === "style") return true;
  const rel = `${attribute(element, "rel")} ${onLoad}`.toLowerCase();
  return rel.includes("stylesheet") && !rel.includes("alternate") && attribute(element, "disabled") === undefined;
}
