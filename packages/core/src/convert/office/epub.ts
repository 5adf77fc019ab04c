/// <reference path="../../extract/css/css-tree.d.ts" />
import type { CssNode, StyleSheet } from "css-tree";
import parseCss from "css-tree/parser";
import { decodeText } from "../../content/index.ts";
import { type Archive, readXml, saveXml } from "./archive.ts";
import { applyTextStyles, type TextStyle } from "./text.ts";
import type { XmlElement } from "./xml.ts";

const RAISES = /^(?:vertical-align:super|top:-)/;

/** Marks the raised numbers in an e-book's chapters, which the library would run into the text. */
export function markBookPowers(archive: Archive): void {
  const sheets = [...archive].filter(([path]) => path.endsWith(".css"));
  const classes = new Set(sheets.flatMap(([, bytes]) => raisedClasses(decodeText(bytes))));
  const hasRaisedClass = ({ attributes }: XmlElement): boolean =>
    (attributes.class ?? "").split(" ").some((name) => classes.has(name));
  const styleOf = (element: XmlElement): TextStyle =>
    element.name === "sup" || (/^(?:span|a)$/.test(element.name) && hasRaisedClass(element)) ? { isRaised: true } : {};
  for (const path of [...archive.keys()].filter((name) => /\.x?html?$/.test(name))) {
    const chapter = wellFormed(archive, path);
    if (!chapter) continue;
    applyTextStyles(chapter, styleOf);
    saveXml(archive, path, chapter);
  }
}

/** The library also reads chapters that are not XML, or says that the book is locked. */
function wellFormed(archive: Archive, path: string): XmlElement | undefined {
  try {
    return readXml(archive, path);
  } catch {
    return undefined;
  }
}

function raisedClasses(css: string): string[] {
  const raises = (node: CssNode): boolean =>
    node.type === "Declaration" &&
    node.value.type === "Raw" &&
    RAISES.test(`${node.property}:${node.value.value.trim()}`);
  const rules = (parseCss(css, { parseValue: false }) as StyleSheet).children.toArray();
  return rules.flatMap((rule) => {
    if (rule.type !== "Rule" || rule.prelude.type !== "SelectorList" || !rule.block.children.some(raises)) return [];
    const subjects = rule.prelude.children
      .toArray()
      .map((selector) => (selector.type === "Selector" ? selector.children.last : null));
    return subjects.flatMap((subject) => (subject?.type === "ClassSelector" ? subject.name : []));
  });
}
