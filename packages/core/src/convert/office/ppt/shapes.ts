import { type Block, hasText } from "../../../document/index.ts";
import type { Spend } from "../budget.ts";
import type { FileNotes } from "../notes.ts";
import { orderShapes, type ShapeBox } from "../reading-order.ts";
import { type OfficeGrid, tableBlocks } from "../tables.ts";
import { numberAt, type PptRecord, recordIn, recordsIn, wideText } from "./records.ts";
import { readText, type TextResources } from "./text.ts";

export interface PptFile extends TextResources {
  notes: FileNotes;
  spend: Spend;
}

export interface PptShape {
  blocks: Block[];
  box: ShapeBox | undefined;
  /** What kind of placeholder it is, or 0. */
  placeholder: number;
}

const DRAWING_PATH = [1036, 0xf002, 0xf003];
const SHAPE = { group: 0xf003, single: 0xf004, text: 0xf00d, innerBox: 0xf00f, box: 0xf010, data: 0xf011 };
const PROPERTY_LISTS = [0xf00b, 0xf122];
const PROPERTY = { wordArt: 0xc0, table: 0x39f, flags: 0x3bf };
const HAS_BYTES = 0x8000;
const IS_HIDDEN = 0x20002;
const OUTLINE_INDEX = 3998;
const EMBEDDED_OBJECT = 3009;
const PLACEHOLDER = 3011;
const UNITS_PER_POINT = 8;

/** The shapes of a slide, a master or a page of notes. `outline` has the texts that are stored apart from their shapes. */
export function readShapes(page: PptRecord | undefined, outline: PptRecord[][], file: PptFile): PptShape[] {
  function readGroup(group: PptRecord | undefined): PptShape[] {
    // The first describes the group itself.
    const shapes = recordsIn(group).slice(1).map(readShape);
    const isTitle = ({ blocks }: PptShape): boolean => blocks[0]?.kind === "heading";
    // Lines and backgrounds would bridge the gaps between texts.
    return orderShapes(shapes, isTitle, ({ blocks, box }) => (holdsText(blocks) ? box : undefined));
  }

  function readShape(record: PptRecord): PptShape {
    const isGroup = record.type === SHAPE.group;
    const shape = isGroup ? recordIn(record, SHAPE.single) : record;
    const properties = propertiesOf(shape);
    const isTable = properties.has(PROPERTY.table);
    const blocks = isGroup ? joinGroup(readGroup(record), isTable, file) : readContent(record, properties);
    const isHidden = ((properties.get(PROPERTY.flags)?.value ?? 0) & IS_HIDDEN) === IS_HIDDEN;
    if (isHidden && holdsText(blocks)) file.notes.omitted.add("hidden text");
    const placeholder = recordIn(shape, SHAPE.data, PLACEHOLDER)?.data[4] ?? 0;
    return { blocks: isHidden ? [] : blocks, box: boxOf(shape), placeholder };
  }

  function readContent(shape: PptRecord, properties: ShapeProperties): Block[] {
    if (recordIn(shape, SHAPE.data, EMBEDDED_OBJECT)) file.notes.omitted.add("embedded objects");
    const own = recordsIn(recordIn(shape, SHAPE.text));
    const records = own[0]?.type === OUTLINE_INDEX ? (outline[numberAt(own[0])] ?? []) : own;
    for (const { data } of records) file.spend(data.length);
    if (records.length > 0) return readText(records, file);
    return [{ kind: "paragraph", text: wideText(properties.get(PROPERTY.wordArt)?.bytes) }];
  }

  return readGroup(recordIn(page, ...DRAWING_PATH));
}

const holdsText = (blocks: Block[]): boolean => blocks.some((block) => !("text" in block) || hasText(block.text));

/** A table is a group of boxes, whose edges give its rows and columns. */
function joinGroup(shapes: PptShape[], isTable: boolean, { spend }: PptFile): Block[] {
  const hasArea = (box: ShapeBox | undefined): box is ShapeBox => box !== undefined && box.width > 1 && box.height > 1;
  const isPlaced = shapes.every(({ blocks, box }) => hasArea(box) || !holdsText(blocks));
  if (!isTable || !isPlaced) return shapes.flatMap(({ blocks }) => blocks);
  const cells = shapes.flatMap(({ blocks, box }) => (hasArea(box) ? { blocks, ...box } : []));
  const edges = (side: "x" | "y"): number[] => [...new Set(cells.map((cell) => cell[side]))].sort((a, b) => a - b);
  const columns = edges("x");
  // Edges are rounded, so a cell may reach a little into the next.
  const covers = (start: number, size: number, edge: number): boolean => edge >= start && edge < start + size - 1;
  const grid: OfficeGrid = edges("y").map((top) => {
    const row = cells.filter(({ y, height }) => covers(y, height, top));
    spend(cells.length + columns.length * row.length);
    return columns.map((left) => row.find(({ x, width }) => covers(x, width, left)));
  });
  const shown = new Set(grid.flat());
  return [...tableBlocks(grid), ...cells.flatMap((cell) => (shown.has(cell) ? [] : cell.blocks))];
}

type ShapeProperties = Map<number, { value: number; bytes?: Buffer }>;

/** Each is an id and a value. Where the id says so, the value counts bytes that follow the list. */
function propertiesOf(shape: PptRecord | undefined): ShapeProperties {
  const properties: ShapeProperties = new Map();
  for (const { data, instance: count } of recordsIn(shape).filter(({ type }) => PROPERTY_LISTS.includes(type))) {
    let end = 6 * count;
    for (let at = 0; at + 6 <= Math.min(6 * count, data.length); at += 6) {
      const [id, value] = [data.readUInt16LE(at), data.readUInt32LE(at + 2)];
      const start = end;
      if (id & HAS_BYTES) end += value;
      properties.set(id & 0x3fff, { value, bytes: data.subarray(start, end) });
    }
  }
  return properties;
}

function boxOf(shape: PptRecord | undefined): ShapeBox | undefined {
  const inner = recordIn(shape, SHAPE.innerBox);
  const data = (inner ?? recordIn(shape, SHAPE.box))?.data;
  if (!data || data.length < 8) return undefined;
  const size = data.length < 16 ? 2 : 4;
  const edge = (index: number): number => data.readIntLE(index * size, size) / UNITS_PER_POINT;
  // Outside a group, the top comes before the left.
  const [x, y] = inner ? [edge(0), edge(1)] : [edge(1), edge(0)];
  return { x, y, width: edge(2) - x, height: edge(3) - y };
}
