import { OPS } from "unpdf/pdfjs";
import {
  apply,
  boxAround,
  commonPart,
  intersects,
  type Matrix,
  type Point,
  transformBox,
  uprighting,
} from "../geometry.ts";
import { runsOf } from "../lists.ts";
import type { Box, Layer, Rule } from "../types.ts";

/** A page's graphics. A rule is a box with no width or no height. */
export interface Shapes {
  rules: Box[];
  curves: Box[];
  imageArea: number;
  lastShade?: { box: Box; colour: string };
}

// A map or a dense chart has more, and then nothing is gained by keeping them.
const MAX_SHAPES = 20_000;
const MAX_THICKNESS = 3;
const SLACK = 1;
const MOVE = 0;
const CLOSE = 4;
const NUMBERS_AFTER = [2, 2, 6, 4, 0];
const FILLS = new Set([OPS.fill, OPS.eoFill]);

interface Pen {
  matrix: Matrix;
  clip: Box;
  fillColour: string;
}

export function addPath(shapes: Shapes, paint: number, path: ArrayLike<number>, pen: Pen): void {
  if (paint === OPS.endPath || shapes.rules.length + shapes.curves.length > MAX_SHAPES) return;
  for (const { points, isCurved } of subpaths(path, pen.matrix)) {
    const edges = points.slice(1).map((point, index) => boxAround([points[index] as Point, point]));
    const box = boxAround(points);
    if (!intersects(box, pen.clip)) continue;
    if (FILLS.has(paint) && isThin(box, MAX_THICKNESS)) shapes.rules.push(box);
    else if (isCurved || !edges.every((edge) => isThin(edge, SLACK))) shapes.curves.push(box);
    else if (!FILLS.has(paint)) for (const edge of edges) shapes.rules.push(edge);
    else addShade(shapes, commonPart(box, pen.clip), pen.fillColour);
  }
}

/** Word processors shade each line of text again inside a shaded cell. Those edges cannot be seen. */
function addShade(shapes: Shapes, box: Box, colour: string): void {
  const last = shapes.lastShade;
  const isInside = last?.colour === colour && contains(last.box, box);
  if (isInside || colour === "#ffffff") return;
  shapes.lastShade = { box, colour };
  shapes.rules.push({ ...box, y1: box.y0 }, { ...box, y0: box.y1 }, { ...box, x1: box.x0 }, { ...box, x0: box.x1 });
}

function subpaths(path: ArrayLike<number>, matrix: Matrix): { points: Point[]; isCurved: boolean }[] {
  const all: { points: Point[]; isCurved: boolean }[] = [];
  for (let at = 0; at < path.length; ) {
    const step = path[at] as number;
    const count = NUMBERS_AFTER[step] ?? 0;
    at += count + 1;
    if (step === MOVE) all.push({ points: [], isCurved: false });
    const current = all.at(-1);
    if (!current) continue;
    current.isCurved ||= count > 2;
    const end = step === CLOSE ? current.points[0] : apply(matrix, path[at - 2] as number, path[at - 1] as number);
    if (end) current.points.push(end);
  }
  return all.filter(({ points }) => points.length > 1);
}

const isThin = ({ x0, x1, y0, y1 }: Box, limit: number): boolean => Math.min(x1 - x0, y1 - y0) <= limit;

function contains(outer: Box, inner: Box): boolean {
  const isWithinWidth = inner.x0 >= outer.x0 - SLACK && inner.x1 <= outer.x1 + SLACK;
  return isWithinWidth && inner.y0 >= outer.y0 - SLACK && inner.y1 <= outer.y1 + SLACK;
}

/** The graphics as text at this angle meets them, with the pieces of each rule joined. */
export function shapesAt(shapes: Shapes, angle: number): Omit<Layer, "angle" | "page" | "words"> {
  const turn = (boxes: Box[]): Box[] => (angle % 90 ? [] : boxes.map((box) => transformBox(uprighting(angle), box)));
  const horizontals: Rule[] = [];
  const verticals: Rule[] = [];
  for (const { x0, x1, y0, y1 } of turn(shapes.rules)) {
    if (x1 - x0 >= y1 - y0) horizontals.push({ at: (y0 + y1) / 2, from: x0, to: x1 });
    if (y1 - y0 >= x1 - x0) verticals.push({ at: (x0 + x1) / 2, from: y0, to: y1 });
  }
  return { horizontals: joinRules(horizontals), verticals: joinRules(verticals), curves: turn(shapes.curves) };
}

function joinRules(pieces: Rule[]): Rule[] {
  const rules: Rule[] = [];
  const sorted = pieces.sort((a, b) => a.at - b.at);
  for (const level of runsOf(sorted, (piece, _, run) => piece.at - (run[0] as Rule).at < 2.5)) {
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
