// The library would show what an OpenDocument text or presentation hides. It goes, as in the other formats.
import type { Block } from "../../document/index.ts";
import { type Archive, pack, readXml, saveXml } from "./archive.ts";
import { noteUnread, readWithLibrary } from "./library.ts";
import type { FileNotes } from "./notes.ts";
import { type OdfStyles, paragraphsOf, readOdfStyles } from "./open-document-text.ts";
import type { Box } from "./reading-order.ts";
import { HIDDEN_SLIDE_MARK, numberSlides, orderShapes, SLIDE_MARK } from "./slides.ts";
import { applyTextStyles, linesOf, marginBlocks } from "./text.ts";
import { attributeOf, childOf, childrenOf, createElement, findAll, removeAll, textOf, type XmlElement } from "./xml.ts";

const POINTS: Record<string, number> = { cm: 72 / 2.54, mm: 72 / 25.4, in: 72, pt: 1, pc: 12, px: 0.75 };
/** What the library rightly passes over. */
const MARGIN_CLASS = /^(?:date-time|footer|header|page-number)$/;

export function readOpenDocument(archive: Archive, notes: FileNotes): { format: string; blocks: Block[] } {
  const content = readXml(archive, "content.xml") ?? createElement("");
  const common = readXml(archive, "styles.xml");
  const styles = readOdfStyles([common, childOf(content, "automatic-styles")]);
  const body = childOf(content, "body") ?? createElement("");
  removeUnseen(body, styles, notes);
  applyTextStyles(body, styles);
  const pages = childrenOf(childOf(body, "presentation"), "page");
  const parts = (pages.length > 0 ? pages : childrenOf(body)).flatMap((holder) => childrenOf(holder));
  for (const page of pages) preparePage(page, styles);
  saveXml(archive, "content.xml", content);

  const { format, blocks } = readWithLibrary(pack(archive));
  noteUnread(
    parts.filter((part) => !MARGIN_CLASS.test(attributeOf(part, "class") ?? "")),
    blocks,
    notes,
  );
  return { format, blocks: pages.length > 0 ? numberSlides(blocks) : [...blocks, ...readMargins(common)] };
}

function removeUnseen(body: XmlElement, styles: OdfStyles, notes: FileNotes): void {
  // In a paragraph, the library would run a comment into the text.
  if (removeAll(body, ({ name }) => name === "annotation").length > 0) notes.omitted.add("comments");
  const changes = removeAll(body, ({ name }) => name === "tracked-changes");
  if (changes.some((list) => findAll(list, "deletion").length > 0))
    notes.omitted.add("text that tracked changes delete");
  const isHidden = (element: XmlElement): boolean =>
    /^(?:p|h|span|section)$/.test(element.name) &&
    (attributeOf(element, "display") === "none" || styles(element).isHidden === true);
  if (removeAll(body, isHidden).some((element) => textOf(element).trim())) notes.omitted.add("hidden text");
}

function preparePage(page: XmlElement, styles: OdfStyles): void {
  const mark = createElement("text:p", {}, styles(page).isHidden ? HIDDEN_SLIDE_MARK : SLIDE_MARK);
  // A title is put first, wherever it stands, so the mark is one.
  const frame = createElement(
    "draw:frame",
    { "presentation:class": "title" },
    createElement("draw:text-box", {}, mark),
  );
  arrange(page);
  page.children.unshift(frame);
}

function arrange(group: XmlElement): void {
  for (const inner of childrenOf(group, "g")) arrange(inner);
  const isTitle = (shape: XmlElement): boolean => attributeOf(shape, "class") === "title";
  group.children = orderShapes(childrenOf(group), isTitle, boxOf);
}

/** Where a shape with text lies. A group lies where its shapes do. */
function boxOf(shape: XmlElement): Box | undefined {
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

function union(a: Box | undefined, b: Box): Box | undefined {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The library skips these, where a letter or an invoice has its sender and its number. */
function readMargins(common: XmlElement | undefined): Block[] {
  const styles = readOdfStyles([common]);
  return (["header", "footer"] as const).flatMap((kind) => {
    const margins = findAll(common, kind, `${kind}-left`, `${kind}-first`);
    const shown = margins.filter((margin) => attributeOf(margin, "display") !== "false");
    return marginBlocks(
      kind,
      shown.map((margin) => linesOf(paragraphsOf(margin, styles))),
    );
  });
}
