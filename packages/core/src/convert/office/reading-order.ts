/** A rectangle on a slide, in points. */
export interface ShapeBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Cut<Item> {
  gap: number;
  before: Item[];
  after: Item[];
}

/** Text boxes are drawn larger than their text, so neighbours often overlap a little. */
const MAX_OVERLAP = 14;
/** Each cut sorts what is left, so a crowd of shapes is only sorted. */
const MAX_CUT_ITEMS = 400;
const MAX_LABEL_WIDTH = 0.7;

/** Titles first, then the shapes as they lie, then those that have no place. */
export function orderShapes<Shape>(
  shapes: Shape[],
  isTitle: (shape: Shape) => boolean,
  boxOf: (shape: Shape) => ShapeBox | undefined,
): Shape[] {
  const others = shapes.filter((shape) => !isTitle(shape)).map((shape) => ({ shape, box: boxOf(shape) }));
  const placed = inReadingOrder(others.flatMap(({ shape, box }) => (box ? { shape, ...box } : [])));
  const unplaced = others.filter(({ box }) => !box);
  return [...shapes.filter(isTitle), ...[...placed, ...unplaced].map(({ shape }) => shape)];
}

/** What is near belongs together: the shapes are parted at their widest gap, across or down, and so is each side. */
function inReadingOrder<Item extends ShapeBox>(items: Item[]): Item[] {
  const sorted = items.toSorted((a, b) => a.y - b.y || a.x - b.x);
  if (items.length < 2 || items.length > MAX_CUT_ITEMS) return sorted;
  const rows = widestCut(sorted, "y", "height");
  const columns = widestCut(
    sorted.toSorted((a, b) => a.x - b.x),
    "x",
    "width",
  );
  const prefersRows = rows.gap >= columns.gap || (rows.gap >= -MAX_OVERLAP && areLabels(columns));
  const { gap, before, after } = prefersRows ? rows : columns;
  // Without a gap, the topmost shape is usually what the others lie on.
  if (gap < -MAX_OVERLAP) return [...sorted.slice(0, 1), ...inReadingOrder(sorted.slice(1))];
  return [...inReadingOrder(before), ...inReadingOrder(after)];
}

function widestCut<Item extends ShapeBox>(sorted: Item[], start: "x" | "y", size: "width" | "height"): Cut<Item> {
  let end = Number.NEGATIVE_INFINITY;
  let widest = { gap: Number.NEGATIVE_INFINITY, at: 1 };
  for (const [at, item] of sorted.entries()) {
    if (at > 0 && item[start] - end > widest.gap) widest = { gap: item[start] - end, at };
    end = Math.max(end, item[start] + item[size]);
  }
  return { gap: widest.gap, before: sorted.slice(0, widest.at), after: sorted.slice(widest.at) };
}

/** Columns are about as wide as each other. Where each shape has a much wider or narrower one beside it, they are rows. */
function areLabels({ before, after }: Cut<ShapeBox>): boolean {
  const isBeside = (a: ShapeBox, b: ShapeBox): boolean =>
    Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < Math.max(a.height, b.height) / 2;
  const differs = (a: ShapeBox, b: ShapeBox): boolean =>
    Math.min(a.width, b.width) < MAX_LABEL_WIDTH * Math.max(a.width, b.width);
  const isPaired = (a: ShapeBox): boolean => after.some((b) => isBeside(a, b) && differs(a, b));
  return before.length > 1 && before.length === after.length && before.every(isPaired);
}
