import type { Block, RichText } from "../../document/index.ts";
import { type Archive, type PackagePart, pack, saveXml } from "./archive.ts";
import { runStyleOf, shapeText } from "./drawing.ts";
import { noteUnread, readWithLibrary } from "./library.ts";
import type { FileNotes } from "./notes.ts";
import { chartFormat } from "./number-format.ts";
import { orderShapes, type ShapeBox } from "./reading-order.ts";
import { fillSlides, type Slide, slideBlocks, slideMark } from "./slides.ts";
import { applyTextStyles, linesOf } from "./text.ts";
import {
  attributeOf,
  childOf,
  childrenOf,
  createElement,
  findAll,
  isOn,
  isTrue,
  removeAll,
  textOf,
  type XmlElement,
} from "./xml.ts";

const SHAPES = new Set(["sp", "grpSp", "graphicFrame", "pic", "cxnSp"]);
/** The date, footer, header and number, which the library passes over. */
const MARGIN_TYPE = /^(?:dt|ftr|hdr|sldNum)$/;
const EMU_PER_POINT = 12_700;

/** Each slide is put in reading order and marked, and then the library reads them all. */
export function readPptx(archive: Archive, main: PackagePart, notes: FileNotes): Block[] {
  const entries = childrenOf(childOf(main.root(), "sldIdLst"));
  const parts = [...new Set(entries.flatMap((entry) => main.byId(attributeOf(entry, ":id")) ?? []))];
  const readTemplates = new Set<PackagePart>();
  const slides = parts.map((part) => describeSlide(part, readTemplates));
  const shapes = parts.flatMap((part, index) => prepareSlide(archive, part, index, notes));
  const { blocks } = readWithLibrary(pack(archive));
  noteUnread(shapes, blocks, notes);
  fillSlides(slides, blocks);
  return slideBlocks(slides);
}

/** What the library does not give of a slide. Its templates are added to those that have been read. */
function describeSlide(slide: PackagePart, readTemplates: Set<PackagePart>): Slide {
  const templates = shownTemplates(slide).filter((template) => !readTemplates.has(template));
  for (const template of templates) readTemplates.add(template);
  return {
    isHidden: !isTrue(slide.root().attributes.show ?? "1"),
    blocks: [],
    speakerNotes: [],
    footers: fixedTexts(slide, isInMargin),
    templateTexts: templates.flatMap((template) => fixedTexts(template, (shape) => !placeholderOf(shape))),
  };
}

/** A slide shows the shapes of its layout, and that those of its master, unless it says otherwise. */
function shownTemplates(slide: PackagePart): PackagePart[] {
  const showsTemplate = (part: PackagePart): boolean => isTrue(part.root().attributes.showMasterSp ?? "1");
  const layout = slide.byType("slideLayout");
  if (!layout || !showsTemplate(slide)) return [];
  const master = layout.byType("slideMaster");
  return master && showsTemplate(layout) ? [layout, master] : [layout];
}

/** The text of some shapes, without the fields that show the slide's number or the day on which it is opened. */
function fixedTexts(part: PackagePart, isWanted: (shape: XmlElement) => boolean): RichText[] {
  const shapes = findAll(part.root(), "sp").filter((shape) => isWanted(shape) && !isHidden(shape));
  for (const shape of shapes) removeAll(shape, ({ name }) => name === "fld");
  return shapes.map((shape) => linesOf(shapeText(childOf(shape, "txBody"), part)));
}

/** Returns the shapes that the library should read. */
function prepareSlide(archive: Archive, slide: PackagePart, index: number, notes: FileNotes): XmlElement[] {
  const root = slide.root();
  const tree = childOf(root, "cSld", "spTree");
  if (!tree) return [];
  if (removeAll(tree, isHidden).some(holdsText)) notes.omitted.add("hidden text");
  if (findAll(tree, "oleObj").length > 0) notes.omitted.add("embedded objects");
  const layout = slide.byType("slideLayout");
  arrange(tree, [layout, layout?.byType("slideMaster")]);
  const shapes = findAll(tree, "sp", "graphicFrame").filter((shape) => !isInMargin(shape));

  delete root.attributes.show;
  tree.children.unshift(markShape(slideMark(index)));
  for (const part of [slide, slide.byType("notesSlide")]) {
    if (!part) continue;
    applyTextStyles(part.root(), runStyleOf);
    saveXml(archive, part.path, part.root());
  }
  for (const reference of findAll(tree, "chart")) showChartValues(archive, slide.byId(attributeOf(reference, ":id")));
  return shapes;
}

const holdsText = (shape: XmlElement): boolean => findAll(shape, "t").some((text) => textOf(text).trim());
/** A shape's first child says what it is. */
const describing = (shape: XmlElement, ...path: string[]): XmlElement | undefined =>
  childOf(childrenOf(shape)[0], ...path);
const placeholderOf = (shape: XmlElement): XmlElement | undefined => describing(shape, "nvPr", "ph");
const typeOf = (shape: XmlElement): string => attributeOf(placeholderOf(shape), "type") ?? "body";
const isTitle = (shape: XmlElement): boolean => /^(?:title|ctrTitle)$/.test(typeOf(shape));
const isInMargin = (shape: XmlElement): boolean => MARGIN_TYPE.test(typeOf(shape));
const isHidden = (shape: XmlElement): boolean =>
  SHAPES.has(shape.name) && isTrue(attributeOf(describing(shape, "cNvPr"), "hidden"));

function arrange(group: XmlElement, templates: (PackagePart | undefined)[]): void {
  const children = childrenOf(group);
  const shapes = children.filter(({ name }) => SHAPES.has(name));
  for (const shape of shapes) if (shape.name === "grpSp") arrange(shape, templates);
  // Lines and backgrounds would bridge the gaps between texts.
  const isRead = (shape: XmlElement): boolean => holdsText(shape) || shape.name === "graphicFrame";
  const boxIfRead = (shape: XmlElement): ShapeBox | undefined =>
    isRead(shape) ? (boxOf(shape) ?? inheritedBox(shape, templates)) : undefined;
  group.children = [...children.filter(({ name }) => !SHAPES.has(name)), ...orderShapes(shapes, isTitle, boxIfRead)];
}

function boxOf(shape: XmlElement | undefined): ShapeBox | undefined {
  const transform = childOf(childOf(shape, "spPr") ?? childOf(shape, "grpSpPr") ?? shape, "xfrm");
  const points = (name: string, key: string): number =>
    Number(attributeOf(childOf(transform, name), key)) / EMU_PER_POINT;
  const box = { x: points("off", "x"), y: points("off", "y"), width: points("ext", "cx"), height: points("ext", "cy") };
  return Object.values(box).every(Number.isFinite) ? box : undefined;
}

/** A placeholder lies where the layout's of the same index does, or else where the master's of the same type does. */
function inheritedBox(shape: XmlElement, [layout, master]: (PackagePart | undefined)[]): ShapeBox | undefined {
  if (!placeholderOf(shape)) return undefined;
  const placeholders = (part: PackagePart | undefined): XmlElement[] =>
    findAll(part?.root(), "sp").filter(placeholderOf);
  const indexOf = (one: XmlElement): string => attributeOf(placeholderOf(one), "idx") ?? "0";
  const inLayout = placeholders(layout).find((other) => indexOf(other) === indexOf(shape));
  return boxOf(inLayout) ?? boxOf(placeholders(master).find((other) => typeOf(other) === typeOf(inLayout ?? shape)));
}

function markShape(mark: string): XmlElement {
  const text = createElement("a:p", {}, createElement("a:r", {}, createElement("a:t", {}, mark)));
  const namespaces = {
    "xmlns:a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "xmlns:p": "http://schemas.openxmlformats.org/presentationml/2006/main",
  };
  return createElement("p:sp", namespaces, createElement("p:txBody", {}, text));
}

/** A chart holds its dates as counts of days, and its percentages as fractions. */
function showChartValues(archive: Archive, chart: PackagePart | undefined): void {
  if (!chart || archive.get(chart.path) !== chart.bytes) return;
  const root = chart.root();
  for (const cache of findAll(root, "numCache")) {
    const show = chartFormat(textOf(childOf(cache, "formatCode")), isOn(childOf(root, "date1904")));
    for (const value of findAll(cache, "v")) {
      const number = Number.parseFloat(textOf(value));
      if (Number.isFinite(number)) value.children = [show(number)];
    }
  }
  saveXml(archive, chart.path, root);
}
