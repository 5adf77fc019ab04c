import { posix } from "node:path";
import type { Block, RichText } from "../../document/index.ts";
import { type Archive, pack, readXml, saveXml } from "./archive.ts";
import { noteUnread, readWithLibrary } from "./library.ts";
import type { FileNotes } from "./notes.ts";
import { type OdfStyles, paragraphsOf, readMasterPages, readOdfMargins, readOdfStyles } from "./open-document-text.ts";
import { orderShapes, type ShapeBox } from "./reading-order.ts";
import { fillSlides, type Slide, slideBlocks, slideMark } from "./slides.ts";
import { applyTextStyles, linesOf } from "./text.ts";
import {
  attributeOf,
  childOf,
  childrenOf,
  createElement,
  findAll,
  removeAll,
  rootNameOf,
  textOf,
  type XmlElement,
  type XmlNode,
} from "./xml.ts";

const POINTS: Record<string, number> = { cm: 72 / 2.54, mm: 72 / 25.4, in: 72, pt: 1, pc: 12, px: 0.75 };
/** The classes of the shapes that the library passes over. */
const MARGIN_CLASSES = ["header", "footer", "date-time", "page-number"];
const SHAPE = /^(?:custom-shape|rect|ellipse|circle|polygon|path|line|connector|caption)$/;

const classOf = (shape: XmlElement): string => attributeOf(shape, "class") ?? "";

export function readOpenDocument(archive: Archive, notes: FileNotes): { format: string; blocks: Block[] } {
  const content = readXml(archive, "content.xml") ?? createElement("");
  const common = readXml(archive, "styles.xml");
  const styles = readOdfStyles([common, childOf(content, "automatic-styles")]);
  const body = childOf(content, "body") ?? createElement("");
  removeUnseen(body, styles, notes);
  const objects = findAll(body, "object", "object-ole");
  if (objects.some((object) => !isFormula(object, archive))) notes.omitted.add("embedded objects");
  const presentation = childOf(body, "presentation");
  const slides = presentation && describeSlides(presentation, common, styles);
  applyTextStyles(body, styles);
  if (!slides) body.children = childrenOf(body).map(simplifyMarkup);
  const pages = childrenOf(presentation, "page");
  const parts = (slides ? pages : childrenOf(body)).flatMap((holder) => childrenOf(holder));
  const expected = parts.filter((part) => !MARGIN_CLASSES.includes(classOf(part)));
  pages.forEach(preparePage);
  saveXml(archive, "content.xml", content);

  const { format, blocks } = readWithLibrary(pack(archive));
  noteUnread(expected, blocks, notes);
  if (!slides) return { format, blocks: [...blocks, ...readOdfMargins(common, readOdfStyles([common]))] };
  fillSlides(slides, blocks);
  return { format, blocks: slideBlocks(slides) };
}

function removeUnseen(body: XmlElement, styles: OdfStyles, notes: FileNotes): void {
  // In a paragraph, the library would run a comment into the text.
  if (removeAll(body, ({ name }) => name === "annotation").length > 0) notes.omitted.add("comments");
  const changes = removeAll(body, ({ name }) => name === "tracked-changes");
  if (changes.some((list) => findAll(list, "deletion").length > 0))
    notes.omitted.add("text that tracked changes delete");
  const switchedOff = removeAll(
    body,
    (element) => element.name === "section" && attributeOf(element, "display") === "none",
  );
  if (switchedOff.some((section) => textOf(section).trim())) notes.omitted.add("hidden text");

  /** A span may show its text in a paragraph whose style hides the rest. Returns whether the node stays. */
  function keepShown(node: XmlNode, isInHidden: boolean): boolean {
    if (typeof node === "string") {
      if (isInHidden && node.trim()) notes.omitted.add("hidden text");
      return !isInHidden;
    }
    const isHidden = (/^(?:p|h|span)$/.test(node.name) ? styles(node).isHidden : undefined) ?? isInHidden;
    node.children = node.children.filter((child) => keepShown(child, isHidden));
    return !isHidden || node.children.length > 0;
  }
  keepShown(body, false);
}

/** The only kind of object that the library reads. */
function isFormula(object: XmlElement, archive: Archive): boolean {
  const content = archive.get(posix.join(attributeOf(object, "href") ?? "", "content.xml"));
  return (content ? rootNameOf(content) : childrenOf(object)[0]?.name) === "math";
}

/** The library would run ruby, and the text of any shape but a text box, into the words around them. */
function simplifyMarkup(element: XmlElement): XmlElement {
  const children = element.children.map((node) => (typeof node === "string" ? node : simplifyMarkup(node)));
  if (element.name === "ruby-text") return createElement("text:span", {}, `(${textOf(element)})`);
  if (/^(?:ruby|ruby-base|g)$/.test(element.name)) return { ...createElement("text:span"), children };
  if (!SHAPE.test(element.name)) return { ...element, children };
  return createElement("draw:frame", {}, { ...createElement("draw:text-box"), children });
}

/** What the library does not give of each slide. A footer is a shape of the slide or its master, or is declared by name. */
function describeSlides(presentation: XmlElement, common: XmlElement | undefined, styles: OdfStyles): Slide[] {
  // It holds the word "<number>".
  removeAll(presentation, ({ name }) => name === "page-number");
  const masters = readMasterPages(common);
  const declarations = childrenOf(presentation).filter(({ name }) => name.endsWith("-decl"));
  const declared = new Map(declarations.map((one) => [attributeOf(one, "name"), textOf(one)]));
  const textOfShape = (shape: XmlElement): RichText => linesOf(paragraphsOf(shape, styles));

  return childrenOf(presentation, "page").map((page) => {
    const style = styles(page);
    const template = childrenOf(masters.get(attributeOf(page, "master-page-name")));
    const shownClasses = MARGIN_CLASSES.filter((name) => style.get(`display-${name}`) === "true");
    const footerShapes = [
      ...childrenOf(page).filter((shape) => MARGIN_CLASSES.includes(classOf(shape))),
      ...template.filter((shape) => shownClasses.includes(classOf(shape))),
    ];
    const declaredFooters = shownClasses.flatMap((name) => declared.get(attributeOf(page, `use-${name}-name`)) ?? []);
    const fixedShapes = template.filter((shape) => !classOf(shape) && shape.name !== "notes");
    return {
      isHidden: style.isHidden === true,
      blocks: [],
      speakerNotes: [],
      footers: [...footerShapes.map(textOfShape), ...declaredFooters],
      templateTexts: style.get("background-objects-visible") === "false" ? [] : fixedShapes.map(textOfShape),
    };
  });
}

function preparePage(page: XmlElement, index: number): void {
  const mark = createElement("draw:text-box", {}, createElement("text:p", {}, slideMark(index)));
  arrange(page);
  // A title is put first, wherever it stands, so the mark is one.
  page.children.unshift(createElement("draw:frame", { "presentation:class": "title" }, mark));
}

function arrange(group: XmlElement): void {
  for (const inner of childrenOf(group, "g")) arrange(inner);
  group.children = orderShapes(childrenOf(group), (shape) => classOf(shape) === "title", boxOf);
}

/** Where a shape with text lies. A group lies where its shapes do. */
function boxOf(shape: XmlElement): ShapeBox | undefined {
  if (shape.name === "g")
    return childrenOf(shape)
      .flatMap((inner) => boxOf(inner) ?? [])
      .reduce(union, undefined);
  const points = (name: string): number => {
    const length = attributeOf(shape, name) ?? "";
    return Number.parseFloat(length) * (POINTS[length.slice(-2)] ?? 1);
  };
  const box = { x: points("x"), y: points("y"), width: points("width"), height: points("height") };
  return Object.values(box).every(Number.isFinite) && textOf(shape).trim() ? box : undefined;
}

function union(a: ShapeBox | undefined, b: ShapeBox): ShapeBox | undefined {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
