import { OPS } from "unpdf/pdfjs";
import {
  apply,
  boxAround,
  commonPart,
  contains,
  intersects,
  type Matrix,
  type PdfPoint,
  transformBox,
  uprighting,
} from "../geometry.ts";
import { groupAdjacent } from "../lists.ts";
import type { Box, Layer, Rule } from "../types.ts";
import { type Ink, isOpaque, WHITE } from "./ink.ts";

/** A part of the page that was painted, and may lie under text or over it. */
export interface Area extends Box {
  /** Absent for an image, a pattern or a blend. */
  colour: string | undefined;
  /** Whether nothing shows through anywhere in its box. */
  isSolid: boolean;
}

/** A page's graphics. A rule or a line is a box with no width or no height. */
export interface Shapes {
  /** Lines that are drawn by themselves. */
  lines: Box[];
  /** The edges of outlined and shaded boxes. */
  edges: Box[];
  /** In the order in which they were painted. */
  areas: Area[];
  curves: Box[];
  imageArea: number;
  lastShade?: { box: Box; colour: string | undefined };
}

// A map or a dense chart has more, and then nothing is gained by keeping them.
const MAX_SHAPES = 20_000;
const MAX_THICKNESS = 3;
const SLACK = 1;
const MOVE = 0;
const CLOSE = 4;
const NUMBERS_AFTER = [2, 2, 6, 4, 0];
const FILLS = new Set([OPS.fill, OPS.eoFill]);
const STROKES = new Set([OPS.stroke, OPS.closeStroke]);

interface Pen {
  matrix: Matrix;
  clip: Box;
  hasShapedClip?: boolean;
  ink: Ink;
}

interface Subpath {
  points: PdfPoint[];
  /** A curve stays within these and its ends. */
  controlPoints: PdfPoint[];
}

export function addPath(shapes: Shapes, paint: number, path: ArrayLike<number>, pen: Pen): void {
  if (paint === OPS.endPath) return;
  const parts = subpaths(path, pen.matrix);
  addArea(shapes, paint, parts, pen);
  if (shapes.lines.length + shapes.edges.length + shapes.curves.length > MAX_SHAPES) return;
  for (const part of parts) {
    const box = boxAround(part.points);
    if (!intersects(box, pen.clip)) continue;
    const isStraight = isRectilinear(part);
    const isLine = FILLS.has(paint) ? isThin(box, MAX_THICKNESS) : isStraight && part.points.length === 2;
    if (isLine) shapes.lines.push(box);
    else if (!isStraight) shapes.curves.push(box);
    else if (!FILLS.has(paint)) for (const edge of edgesOf(part)) shapes.edges.push(edge);
    else addShade(shapes, commonPart(box, pen.clip), pen.ink.fill);
  }
}

/** Notes an image or a gradient, whose colours are not known. */
export function addPicture(shapes: Shapes, box: Box): void {
  if (!isThin(box, MAX_THICKNESS)) shapes.areas.push({ ...box, colour: undefined, isSolid: false });
}

function addArea(shapes: Shapes, paint: number, parts: Subpath[], { matrix, clip, hasShapedClip, ink }: Pen): void {
  const isStroke = STROKES.has(paint);
  const margin = isStroke ? (ink.lineWidth * Math.hypot(matrix[0], matrix[1])) / 2 : 0;
  if ((isStroke && margin < MAX_THICKNESS) || (!isStroke && ink.alpha === 0)) return;
  const { x0, x1, y0, y1 } = boxAround(parts.flatMap(({ points, controlPoints }) => [...points, ...controlPoints]));
  const box = commonPart(clip, { x0: x0 - margin, x1: x1 + margin, y0: y0 - margin, y1: y1 + margin });
  if (isThin(box, 0)) return;
  const colour = isOpaque(ink) ? (isStroke ? ink.stroke : ink.fill) : undefined;
  const isSolid = colour !== undefined && !isStroke && !hasShapedClip && isOneRectangle(parts);
  shapes.areas.push({ ...box, colour, isSolid });
}

export const isRectangle = (path: ArrayLike<number>, matrix: Matrix): boolean => isOneRectangle(subpaths(path, matrix));

function isOneRectangle([part, ...others]: Subpath[]): boolean {
  return part !== undefined && others.length === 0 && part.points.length <= 6 && isRectilinear(part);
}

const isRectilinear = (part: Subpath): boolean =>
  part.controlPoints.length === 0 && edgesOf(part).every((edge) => isThin(edge, SLACK));

function edgesOf({ points }: Subpath): Box[] {
  return points.slice(1).map((point, index) => boxAround([points[index] as PdfPoint, point]));
}

/** Word processors shade each line of text again inside a shaded cell. Those edges cannot be seen. */
function addShade(shapes: Shapes, box: Box, colour: string | undefined): void {
  const last = shapes.lastShade;
  const isInside = last && last.colour === colour && contains(last.box, box);
  if (isInside || colour === WHITE) return;
  shapes.lastShade = { box, colour };
  shapes.edges.push({ ...box, y1: box.y0 }, { ...box, y0: box.y1 }, { ...box, x1: box.x0 }, { ...box, x0: box.x1 });
}

function subpaths(path: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const all: Subpath[] = [];
  for (let at = 0; at < path.length; ) {
    const step = path[at] as number;
    const count = NUMBERS_AFTER[step] ?? 0;
    at += count + 1;
    if (step === MOVE) all.push({ points: [], controlPoints: [] });
    const current = all.at(-1);
    if (!current) continue;
    for (let back = count; back > 2; back -= 2)
      current.controlPoints.push(apply(matrix, path[at - back] as number, path[at - back + 1] as number));
    const end = step === CLOSE ? current.points[0] : apply(matrix, path[at - 2] as number, path[at - 1] as number);
    if (end) current.points.push(end);
  }
  return all.filter(({ points }) => points.length > 1);
}

const isThin = ({ x0, x1, y0, y1 }: Box, limit: number): boolean => Math.min(x1 - x0, y1 - y0) <= limit;

/** The graphics as text at this angle meets them, with the pieces of each rule joined. */
export function shapesAt(shapes: Shapes, angle: number): Omit<Layer, "angle" | "page" | "words"> {
  const turn = (boxes: Box[]): Box[] => (angle % 90 ? [] : boxes.map((box) => transformBox(uprighting(angle), box)));
  const horizontals: Rule[] = [];
  const verticals: Rule[] = [];
  for (const { x0, x1, y0, y1 } of turn([...shapes.lines, ...shapes.edges])) {
    if (x1 - x0 >= y1 - y0) horizontals.push({ at: (y0 + y1) / 2, from: x0, to: x1 });
    if (y1 - y0 >= x1 - x0) verticals.push({ at: (x0 + x1) / 2, from: y0, to: y1 });
  }
  return { horizontals: joinRules(horizontals), verticals: joinRules(verticals), curves: turn(shapes.curves) };
}

function joinRules(pieces: Rule[]): Rule[] {
  const rules: Rule[] = [];
  const sorted = pieces.sort((a, b) => a.at - b.at);
  for (const level of groupAdjacent(sorted, (piece, _, run) => piece.at - (run[0] as Rule).at < 2.5)) {
    const { at } = level[level.length >> 1] as Rule;
    let rule: Rule | undefined;
    for (const { from, to } of level.sort((a, b) => a.from - b.from)) {
      if (rule && from <= rule.to + MAX_THICKNESS) rule.to = Math.max(rule.to, to);
      else {
        rule = { at, from, to };
        rules.push(rule);
      }
    }
  }
  return rules.filter(({ from, to }) => to - from > 2 * MAX_THICKNESS);
}
