import type { Block } from "../../document/index.ts";
import { absoluteUrl } from "../links.ts";
import { marginBlocks } from "./margins.ts";
import { shownIn } from "./symbols.ts";
import { linesOf, richText, type StyledRun, type TextStyle } from "./text.ts";
import { attributeOf, childrenOf, findAll, removeAll, type XmlElement, type XmlNode } from "./xml.ts";

interface OdfStyle extends TextStyle {
  isHidden?: boolean | undefined;
  isStruck?: boolean | undefined;
  /** Any of its settings, as written. */
  get(name: string): string | undefined;
}

/** Gives what an element's style says, with what that inherits. */
export type OdfStyles = (element: XmlElement) => OdfStyle;

const MAX_INHERITANCE = 32;
/** Outside a text document, these hold only a sample of what is filled in when a page is printed. */
const PRINT_FIELD = /^(?:page-number|page-count|sheet-name|file-name|title|date|time)$/;
const SPACES: Record<string, string> = { s: " ", tab: " ", "line-break": "\n" };

/** Where two roots define one name, the later wins. */
export function readOdfStyles(roots: (XmlElement | undefined)[]): OdfStyles {
  const definitions = new Map(
    roots.flatMap((root) => findAll(root, "style")).map((one) => [attributeOf(one, "name"), one]),
  );
  const resolved = new Map<string, OdfStyle>();

  function property(styleName: string | undefined, name: string, depth = 0): string | undefined {
    const style = styleName === undefined ? undefined : definitions.get(styleName);
    if (!style || depth > MAX_INHERITANCE) return undefined;
    const own = [style, ...childrenOf(style)].map((properties) => attributeOf(properties, name));
    return (
      own.find((value) => value !== undefined) ?? property(attributeOf(style, "parent-style-name"), name, depth + 1)
    );
  }

  function resolve(name: string): OdfStyle {
    const test = (key: string, pattern: RegExp): boolean | undefined => {
      const value = property(name, key);
      return value === undefined ? undefined : pattern.test(value);
    };
    return {
      get: (key) => property(name, key),
      isHidden: test("display", /^(?:none|false)$/) ?? test("visibility", /^hidden$/),
      isRaised: test("text-position", /^(?:super|[1-9])/),
      isStruck: test("text-line-through-style", /^(?!none)/),
      // Writers number the fonts that they declare twice, as in "Symbol1".
      font: property(name, "font-name")?.replace(/(?<=[a-z])\d$/, ""),
    };
  }

  return (element) => {
    const name = attributeOf(element, "style-name") ?? "";
    if (!resolved.has(name)) resolved.set(name, resolve(name));
    return resolved.get(name) as OdfStyle;
  };
}

/** The paragraphs inside a cell, a shape or a page header. */
export function paragraphsOf(container: XmlElement, styles: OdfStyles): Block[] {
  function runsIn(node: XmlNode, outer: Omit<OdfStyle, "get">, link?: string): StyledRun[] {
    if (typeof node === "string") {
      const text = outer.isHidden ? "" : shownIn(outer.font, node);
      return [{ text, isRaised: outer.isRaised, struck: outer.isStruck, link }];
    }
    if (Object.hasOwn(SPACES, node.name)) return [{ text: SPACES[node.name] as string, link }];
    if (node.name === "annotation") return [];
    const own = styles(node);
    const { isHidden = outer.isHidden, isRaised = outer.isRaised, isStruck = outer.isStruck, font = outer.font } = own;
    const url = node.name === "a" ? absoluteUrl(attributeOf(node, "href") ?? "") : link;
    const runs = node.children.flatMap((child) => runsIn(child, { isHidden, isRaised, isStruck, font }, url));
    return node.name === "p" ? [...runs, { text: " " }] : runs;
  }
  const style = styles(container);
  return findAll(container, "p", "h").map((paragraph) => ({
    kind: "paragraph",
    text: richText(runsIn({ ...paragraph, name: "span" }, style)),
  }));
}

/** The master pages of a workbook or presentation, by name and without their fields. */
export function readMasterPages(common: XmlElement | undefined): Map<string | undefined, XmlElement> {
  const masters = findAll(common, "master-page");
  for (const master of masters) removeAll(master, ({ name }) => PRINT_FIELD.test(name));
  return new Map(masters.map((master) => [attributeOf(master, "name"), master]));
}

/** The page headers and footers inside `root`, where a letter or an invoice has its sender and its number. */
export function readOdfMargins(root: XmlElement | undefined, styles: OdfStyles): Block[] {
  return ["header", "footer"].flatMap((kind) => {
    const margins = findAll(root, kind, `${kind}-left`, `${kind}-first`);
    const shown = margins.filter((margin) => attributeOf(margin, "display") !== "false");
    const texts = shown.flatMap(regionsOf).map((region) => linesOf(paragraphsOf(region, styles)));
    return marginBlocks(`Page ${kind}`, texts);
  });
}

function regionsOf(margin: XmlElement): XmlElement[] {
  const regions = findAll(margin, "region-left", "region-center", "region-right");
  return regions.length > 0 ? regions : [margin];
}
