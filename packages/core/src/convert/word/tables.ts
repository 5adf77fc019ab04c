import type { Block } from "../../document/index.ts";
import { type GridCell, type OfficeGrid, tableBlocks } from "../office/tables.ts";
import { attributeOf, childOf, childrenOf, integerOf, isOn, valueAt, type XmlElement } from "../office/xml.ts";
import { holdsText, noteUnknown, type Story, unwrapped } from "./story.ts";

/** Word allows 63 cells in a row, but the grid under ragged rows can be finer. */
const MAX_SPAN = 256;

type CellReader = (cell: XmlElement, story: Story) => Block[];

export function readTable(table: XmlElement, outer: Story, readCell: CellReader): Block[] {
  const { file } = outer;
  const story = { ...outer, tableStyle: file.styles.get("table", valueAt(table, "tblPr", "tblStyle")) };
  const grid: OfficeGrid = [];
  for (const row of partsOf(table, "tr", story)) {
    const isDeleted = childOf(row, "trPr", "del") !== undefined;
    if (!isDeleted && !isOn(childOf(row, "trPr", "hidden")))
      grid.push(readRow(row, grid.at(-1) ?? [], story, readCell));
    else if (holdsText(row)) file.notes.omitted.add(isDeleted ? "text that tracked changes delete" : "hidden text");
  }
  return tableBlocks(grid);
}

function partsOf(parent: XmlElement, name: string, { file }: Story): XmlElement[] {
  const elements = unwrapped(childrenOf(parent), file);
  for (const element of elements) if (element.name !== name) noteUnknown(element, file);
  return elements.filter((element) => element.name === name);
}

const spanOf = (value: string | undefined, least: number): number =>
  Math.max(least, Math.min(MAX_SPAN, integerOf(value) ?? 0));
const continues = (merge: XmlElement | undefined): boolean =>
  merge !== undefined && attributeOf(merge, "val") !== "restart";

function readRow(row: XmlElement, above: OfficeGrid[number], story: Story, readCell: CellReader): OfficeGrid[number] {
  const places: OfficeGrid[number] = new Array(spanOf(valueAt(row, "trPr", "gridBefore"), 0)).fill(undefined);
  for (const element of partsOf(row, "tc", story)) {
    const properties = childOf(element, "tcPr");
    const fromAbove = continues(childOf(properties, "vMerge")) ? above[places.length] : undefined;
    const fromLeft = continues(childOf(properties, "hMerge")) ? places.at(-1) : undefined;
    // Word does not show what a merge covers.
    const cell: GridCell = fromAbove ?? fromLeft ?? { blocks: readCell(element, story) };
    const span = spanOf(valueAt(properties, "gridSpan"), 1);
    story.file.spend(span);
    for (let i = 0; i < span; i++) places.push(cell);
  }
  return places;
}
