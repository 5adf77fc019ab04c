import { OPS } from "unpdf/pdfjs";
import { boxFrom, commonPart, IDENTITY, type Matrix, multiply, transformBox } from "../geometry.ts";
import type { Box } from "../types.ts";
import type { Font, Glyph } from "./fonts.ts";
import { addPath, type Shapes } from "./shapes.ts";
import { addGlyphs, type TextState, type WordCollector } from "./words.ts";

export interface OperatorList {
  fnArray: number[];
  // biome-ignore lint/suspicious/noExplicitAny: each operator has arguments of its own
  argsArray: any[];
}

export interface Canvas {
  fonts: Map<string, Font>;
  /** The heading level of each piece of marked content that has one. */
  headingLevels: Map<number, number>;
  text: WordCollector;
  shapes: Shapes;
}

interface GraphicsState extends TextState {
  leading: number;
  fillColour: string;
}

const OUTLINED_TEXT = 2;
const CLIPS = new Set([OPS.clip, OPS.eoClip]);
const NO_TEXT_STATE = { fontSize: 0, charSpacing: 0, wordSpacing: 0, stretch: 1, rise: 0, leading: 0 };

/** Follows a page's drawing operators. Unlike PDF.js's own text, they give each glyph's place, its font and the rules. */
export function replay({ fnArray, argsArray }: OperatorList, pageMatrix: Matrix, page: Box, canvas: Canvas): void {
  let state: GraphicsState = { ...NO_TEXT_STATE, matrix: pageMatrix, clip: page, fillColour: "#000000" };
  const saved: GraphicsState[] = [];
  const headings: (number | undefined)[] = [];
  let lineMatrix = IDENTITY;
  let textMatrix = IDENTITY;
  const moveTo = (matrix: Matrix): void => {
    lineMatrix = matrix;
    textMatrix = matrix;
  };
  const moveBy = (x: number, y: number): void => moveTo(multiply(lineMatrix, [1, 0, 0, 1, x, y]));
  const setFont = ([id, size]: [string, number]): void => {
    state.font = canvas.fonts.get(id);
    state.fontSize = size;
  };
  const clipTo = (corners: ArrayLike<number> | null): void => {
    if (corners) state.clip = commonPart(state.clip, transformBox(state.matrix, boxFrom(corners)));
  };

  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    switch (operator) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (args[0]) state.matrix = multiply(state.matrix, args[0]);
        clipTo(args[1]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(state.matrix, args);
        if (placesImage(fnArray, index)) canvas.shapes.imageArea += areaOf(state.matrix);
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
        setFont(args);
        break;
      case OPS.setGState:
        for (const [key, value] of args[0]) if (key === "Font") setFont(value);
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
        state.headingLevel = headings.at(-1);
        textMatrix = addGlyphs(canvas.text, args[0] as (Glyph | number)[], textMatrix, state);
        break;
      case OPS.setFillRGBColor:
        state.fillColour = args[0];
        break;
      case OPS.constructPath:
        addPath(canvas.shapes, args[0], args[1][0] ?? [], state);
        if (CLIPS.has(fnArray[index - 1] as number)) clipTo(args[2]);
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        headings.push(canvas.headingLevels.get(args[1]) ?? headings.at(-1));
        break;
      case OPS.endMarkedContent:
        headings.pop();
        break;
    }
  }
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
