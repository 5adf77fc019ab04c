import { OPS } from "unpdf/pdfjs";
import { boxFrom, commonPart, IDENTITY, type Matrix, multiply, transformBox } from "../geometry.ts";
import type { Box } from "../types.ts";
import type { Font, Glyph } from "./fonts.ts";
import { type GlyphRun, placeGlyphs, type TextState } from "./glyphs.ts";
import { type Ink, inkOfText, PLAIN_INK, type TextInk, withInk } from "./ink.ts";
import { addPath, addPicture, isRectangle, type Shapes } from "./shapes.ts";

export interface OperatorList {
  fnArray: number[];
  // biome-ignore lint/suspicious/noExplicitAny: each operator has arguments of its own
  argsArray: any[];
}

export interface PaintedRun extends GlyphRun, TextInk {
  /** How many of the page's areas were painted before it. */
  areasBefore: number;
}

export interface Canvas {
  fonts: Map<string, Font>;
  /** The heading level of each piece of marked content that has one. */
  headingLevels: Map<number, number>;
  /** Whether a layer, which the file calls optional content, is shown when the file is opened. */
  isLayerShown(layer: unknown): boolean;
  runs: PaintedRun[];
  shapes: Shapes;
}

interface GraphicsState extends TextState {
  leading: number;
  ink: Ink;
  /** Whether `clip` is only the box around the real one. */
  hasShapedClip?: boolean;
}

interface MarkedContent {
  headingLevel?: number;
  isHidden?: boolean;
}

type FontSetting = [id: string, size: number];
type PathArguments = [paint: number, steps: (ArrayLike<number> | null)[], corners: ArrayLike<number> | null];

const UNIT_SQUARE = { x0: 0, y0: 0, x1: 1, y1: 1 };
const OUTLINED_TEXT = 2;
const CLIPS = new Set([OPS.clip, OPS.eoClip]);
const NO_TEXT_STATE = { fontSize: 0, charSpacing: 0, wordSpacing: 0, stretch: 1, rise: 0, leading: 0 };

/** Follows a page's drawing operators. Unlike PDF.js's own text, they give each glyph's place, its font and the rules. */
export function replay({ fnArray, argsArray }: OperatorList, pageMatrix: Matrix, page: Box, canvas: Canvas): void {
  let state: GraphicsState = { ...NO_TEXT_STATE, matrix: pageMatrix, clip: page, ink: PLAIN_INK };
  const saved: GraphicsState[] = [];
  const marks: MarkedContent[] = [];
  let lineMatrix = IDENTITY;
  const cursor = { matrix: IDENTITY, followsSpace: false };
  const moveTo = (matrix: Matrix): void => {
    lineMatrix = matrix;
    cursor.matrix = matrix;
  };
  const moveBy = (x: number, y: number): void => moveTo(multiply(lineMatrix, [1, 0, 0, 1, x, y]));
  const setFont = (setting: FontSetting | undefined): void => {
    if (!setting) return;
    state.font = canvas.fonts.get(setting[0]);
    state.fontSize = setting[1];
  };
  const clipTo = (corners: ArrayLike<number> | null): void => {
    if (corners) state.clip = commonPart(state.clip, transformBox(state.matrix, boxFrom(corners)));
  };
  const drawPath = ([paint, [steps], corners]: PathArguments, clips: boolean): void => {
    const path = steps ?? [];
    if (!marks.at(-1)?.isHidden) addPath(canvas.shapes, paint, path, state);
    if (!clips) return;
    clipTo(corners);
    state.hasShapedClip ||= !isRectangle(path, state.matrix);
  };
  const showText = (glyphs: (Glyph | number)[]): void => {
    const { headingLevel, isHidden } = marks.at(-1) ?? {};
    state.headingLevel = headingLevel;
    const { colour, opacity } = inkOfText(state.ink, state.font);
    const areasBefore = canvas.shapes.areas.length;
    for (const { angle, letters, maxGap } of placeGlyphs(glyphs, cursor, state))
      canvas.runs.push({ angle, letters, maxGap, colour, opacity: isHidden ? undefined : opacity, areasBefore });
  };

  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.beginGroup) saved.push({ ...state });
    state.ink = withInk(state.ink, operator, args);
    switch (operator) {
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (args[0]) state.matrix = multiply(state.matrix, args[0]);
        clipTo(args[1]);
        break;
      case OPS.restore:
      case OPS.endGroup:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(state.matrix, args);
        if (placesImage(fnArray, index)) canvas.shapes.imageArea += areaOf(state.matrix);
        // Any transform may place an image. Those that do not leave a square too small to matter.
        addPicture(canvas.shapes, commonPart(state.clip, transformBox(state.matrix, UNIT_SQUARE)));
        break;
      case OPS.beginText:
        moveTo(IDENTITY);
        break;
      case OPS.setTextMatrix:
        moveTo(multiply(IDENTITY, args[0]));
        break;
      case OPS.setLeadingMoveText:
        state.leading = -args[1];
        moveBy(args[0], args[1]);
        break;
      case OPS.moveText:
        moveBy(args[0], args[1]);
        break;
      case OPS.nextLine:
        moveBy(0, -state.leading);
        break;
      case OPS.setLeading:
        state.leading = args[0];
        break;
      case OPS.setFont:
      case OPS.setGState:
        setFont(fontSetBy(operator, args));
        break;
      case OPS.setCharSpacing:
        state.charSpacing = args[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = args[0];
        break;
      case OPS.setHScale:
        state.stretch = args[0] / 100;
        break;
      case OPS.setTextRise:
        state.rise = args[0];
        break;
      case OPS.setTextRenderingMode:
        state.isOutlined = args[0] === OUTLINED_TEXT;
        break;
      case OPS.showText:
        showText(args[0]);
        break;
      case OPS.shadingFill:
        addPicture(canvas.shapes, state.clip);
        break;
      case OPS.constructPath:
        drawPath(args, CLIPS.has(fnArray[index - 1] as number));
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        marks.push(markedContent(args, marks.at(-1), canvas));
        break;
      case OPS.endMarkedContent:
        marks.pop();
        break;
    }
  }
}

export function fontSetBy(operator: number, args: unknown[]): FontSetting | undefined {
  if (operator === OPS.setFont) return args as FontSetting;
  if (operator !== OPS.setGState) return undefined;
  return (args[0] as [string, FontSetting][]).find(([key]) => key === "Font")?.[1];
}

function markedContent([tag, id]: [string, number], outer: MarkedContent | undefined, canvas: Canvas): MarkedContent {
  return {
    headingLevel: canvas.headingLevels.get(id) ?? outer?.headingLevel,
    isHidden: outer?.isHidden || (tag === "OC" && !canvas.isLayerShown(id)),
  };
}

const STATE_ONLY = new Set([OPS.setGState, OPS.setFillRGBColor, OPS.beginMarkedContentProps, OPS.endMarkedContent]);

/** Images are left out of the list, since decoding them is slow. What remains of one is a transform with no use. */
function placesImage(operators: number[], index: number): boolean {
  let next = index + 1;
  while (STATE_ONLY.has(operators[next] as number)) next++;
  return [undefined, OPS.restore, OPS.paintFormXObjectEnd].includes(operators[next]);
}

function areaOf([a, b, c, d]: Matrix): number {
  return Math.abs(a * d - b * c);
}
