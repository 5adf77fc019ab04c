import type { Box, Word } from "./types.ts";

export type Matrix = [number, number, number, number, number, number];
export type PdfPoint = [x: number, y: number];
type PlacedText = Pick<Word, "x0" | "x1" | "y" | "size">;
type Extent = Pick<Box, "x0" | "x1">;

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The transform that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: ArrayLike<number>): Matrix {
  const [a, b, c, d, e, f] = outer;
  const { 0: p, 1: q, 2: r, 3: s, 4: x, 5: y } = inner as Matrix;
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, a * x + c * y + e, b * x + d * y + f];
}

export function apply(matrix: Matrix, x: number, y: number): PdfPoint {
  return [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];
}

/** Turns the page so that text at this angle runs from left to right. */
export function uprighting(angle: number): Matrix {
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  return [cos, -sin, sin, cos, 0, 0];
}

/** The box around the four corners. */
export function transformBox([a, b, c, d, e, f]: Matrix, { x0, y0, x1, y1 }: Box): Box {
  return {
    x0: Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1) + e,
    x1: Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1) + e,
    y0: Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1) + f,
    y1: Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1) + f,
  };
}

export function boxAround(points: PdfPoint[]): Box {
  return enclosing(points.map(([x, y]) => ({ x0: x, x1: x, y0: y, y1: y })));
}

/** From PDF's way to write a rectangle. */
export function boxFrom(corners: ArrayLike<number>): Box {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = Array.from(corners);
  return { x0, y0, x1, y1 };
}

/** Its sides are the wrong way round if there is none. */
export function commonPart(a: Box, b: Box): Box {
  return { x0: Math.max(a.x0, b.x0), x1: Math.min(a.x1, b.x1), y0: Math.max(a.y0, b.y0), y1: Math.min(a.y1, b.y1) };
}

/** The box around some words, phrases or lines. */
export function boundsOf(texts: PlacedText[]): Box {
  return enclosing(texts.map(({ x0, x1, y, size }) => ({ x0, x1, y0: y - size * 0.8, y1: y + size * 0.2 })));
}

export function enclosing(boxes: Box[]): Box {
  const all = { x0: Infinity, x1: -Infinity, y0: Infinity, y1: -Infinity };
  for (const { x0, x1, y0, y1 } of boxes) {
    all.x0 = Math.min(all.x0, x0);
    all.x1 = Math.max(all.x1, x1);
    all.y0 = Math.min(all.y0, y0);
    all.y1 = Math.max(all.y1, y1);
  }
  return all;
}

export const widthOf = ({ x0, x1 }: Extent): number => x1 - x0;
export const heightOf = ({ y0, y1 }: Box): number => y1 - y0;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const centreOf = ({ x0, x1 }: Extent): number => (x0 + x1) / 2;
/** The height of the middle of lower-case letters. */
export const middleOf = ({ y, size }: Pick<Word, "y" | "size">): number => y - size * 0.3;
/** Negative when they are apart. */
export const overlapOf = (a: Extent, b: Extent): number => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);

export function holds(box: Box, text: PlacedText): boolean {
  const x = centreOf(text);
  const y = middleOf(text);
  return x >= box.x0 && x <= box.x1 && y >= box.y0 && y <= box.y1;
}

export function intersects(a: Box, b: Box): boolean {
  return overlapOf(a, b) >= 0 && Math.max(a.y0, b.y0) <= Math.min(a.y1, b.y1);
}

/** Give or take a point. */
export function contains(outer: Box, inner: Box): boolean {
  const isWithinWidth = inner.x0 >= outer.x0 - 1 && inner.x1 <= outer.x1 + 1;
  return isWithinWidth && inner.y0 >= outer.y0 - 1 && inner.y1 <= outer.y1 + 1;
}
