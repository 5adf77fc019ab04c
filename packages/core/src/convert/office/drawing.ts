// DrawingML: the shapes, charts and diagrams that Word, Excel and PowerPoint share.
import { type Block, plainText, type RichText, tableRows } from "../../document/index.ts";
import { absoluteUrl } from "../links.ts";
import type { PackagePart } from "./archive.ts";
import { chartFormat } from "./number-format.ts";
import { shownIn } from "./symbols.ts";
import { linesOf, richText, type StyledRun, type TextStyle } from "./text.ts";
import { attributeOf, childOf, childrenOf, findAll, integerOf, isOn, textOf, type XmlElement } from "./xml.ts";

const MAX_DIAGRAM_DEPTH = 50;

export function runStyleOf(run: XmlElement): TextStyle {
  const properties = childOf(run, "rPr");
  if (!properties) return {};
  // The font for symbols applies only to characters of the private area.
  const typeface = childOf(properties, /^[\s\uf020-\uf0ff]+$/.test(textOf(run)) ? "sym" : "latin");
  return {
    isRaised: (integerOf(attributeOf(properties, "baseline")) ?? 0) > 0,
    font: attributeOf(typeface ?? childOf(properties, "latin"), "typeface"),
  };
}

/** The paragraphs of a shape's text. */
export function shapeText(body: XmlElement | undefined, part: PackagePart): Block[] {
  const readRun = (run: XmlElement): StyledRun => {
    if (run.name === "br") return { text: "\n" };
    const { isRaised, font } = runStyleOf(run);
    const properties = childOf(run, "rPr");
    return {
      text: shownIn(font, findAll(run, "t").map(textOf).join("")),
      isRaised,
      struck: /^(?:sng|dbl)Strike$/.test(attributeOf(properties, "strike") ?? ""),
      link: absoluteUrl(part.address(attributeOf(childOf(properties, "hlinkClick"), ":id")) ?? ""),
    };
  };
  return childrenOf(body, "p").map((paragraph) => ({
    kind: "paragraph",
    text: richText(childrenOf(paragraph).map(readRun)),
  }));
}

/** SmartArt, as the outline that it was made from. */
export function diagramBlocks(part: PackagePart): Block[] {
  const points = new Map(findAll(part.root(), "pt").map((point) => [attributeOf(point, "modelId"), point]));
  const orderOf = (connection: XmlElement): number => integerOf(attributeOf(connection, "srcOrd")) ?? 0;
  const children = new Map<string | undefined, (string | undefined)[]>();
  for (const connection of findAll(part.root(), "cxn").sort((a, b) => orderOf(a) - orderOf(b))) {
    const { type = "parOf", srcId, destId } = connection.attributes;
    if (!children.has(srcId)) children.set(srcId, []);
    if (type === "parOf") children.get(srcId)?.push(destId);
  }
  const blocks: Block[] = [];
  const visit = (id: string | undefined, level: number): void => {
    const point = points.get(id);
    if (!point || level > MAX_DIAGRAM_DEPTH) return;
    points.delete(id);
    blocks.push({ kind: "item", level, text: linesOf(shapeText(childOf(point, "t"), part)) });
    for (const child of children.get(id) ?? []) visit(child, level + 1);
  };
  for (const [id, point] of points) if (point.attributes.type === "doc") visit(id, 0);
  for (const id of points.keys()) visit(id, 0);
  return blocks;
}

/** A chart's titles, and its stored values as a table with a column for each series. */
export function chartBlocks(part: PackagePart): Block[] {
  const chart = part.root();
  const titles = findAll(chart, "title").map((title): Block => {
    const typed = linesOf(shapeText(childOf(title, "tx", "rich"), part));
    return { kind: "paragraph", text: plainText(typed) ? typed : findAll(title, "v").map(textOf).join(" ") };
  });
  const countsFrom1904 = isOn(childOf(chart, "date1904"));
  // Series share a table only if they share their categories, which those of a scatter chart need not.
  const tables = new Map<string, RichText[][]>();
  for (const series of findAll(chart, "ser")) {
    const categories = pointsOf(childOf(series, "cat") ?? childOf(series, "xVal"), countsFrom1904);
    const values = pointsOf(childOf(series, "val") ?? childOf(series, "yVal"), countsFrom1904);
    const indexes = [...new Set([...categories.keys(), ...values.keys()])].sort((a, b) => a - b);
    const labels = indexes.map((index) => categories.get(index) ?? String(index + 1));
    const key = JSON.stringify([indexes, labels]);
    const rows = tables.get(key) ?? ["", ...labels].map((label) => [label]);
    const name = findAll(childOf(series, "tx"), "v").map(textOf).join(" ");
    for (const [y, text] of [name, ...indexes.map((index) => values.get(index) ?? "")].entries()) rows[y]?.push(text);
    tables.set(key, rows);
  }
  return [...titles, ...[...tables.values()].flatMap((rows) => (rows.length > 1 ? tableRows(rows) : []))];
}

/** A series' values or categories by their index. A category may have several levels, of which the inner comes first. */
function pointsOf(data: XmlElement | undefined, countsFrom1904: boolean): Map<number, string> {
  const [numbers] = findAll(data, "numCache", "numLit");
  const show = chartFormat(textOf(childOf(numbers, "formatCode")), countsFrom1904);
  const points = new Map<number, string>();
  for (const point of findAll(data, "pt")) {
    const index = integerOf(attributeOf(point, "idx")) ?? points.size;
    const value = textOf(childOf(point, "v"));
    const text = numbers && value && Number.isFinite(Number(value)) ? show(Number(value)) : value;
    points.set(index, `${text} ${points.get(index) ?? ""}`.trim());
  }
  return points;
}
