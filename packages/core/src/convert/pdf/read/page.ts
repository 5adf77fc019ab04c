import { OPS } from "unpdf/pdfjs";
import { type Matrix, multiply, transformBox, uprighting } from "../geometry.ts";
import { sumOf } from "../lists.ts";
import type { Layer, PageDrawing, Word } from "../types.ts";
import { type Annotation, addAnnotations } from "./annotations.ts";
import { createFont, type Font, type FontData, judgeMapping, noteGlyph } from "./fonts.ts";
import type { PdfPage } from "./open.ts";
import { type OperatorList, replay } from "./operators.ts";
import { type Shapes, shapesAt } from "./shapes.ts";
import { headingLevelsOf } from "./structure.ts";
import type { WordCollector } from "./words.ts";

const WITHOUT_ANNOTATIONS = 0;

/** What one page draws. `fonts` holds those of the pages before it. */
export async function readPage(
  page: PdfPage,
  fonts: Map<string, Font>,
  annotated?: Map<number, Annotation[]>,
): Promise<PageDrawing> {
  const operators = await page.getOperatorList({ annotationMode: WITHOUT_ANNOTATIONS });
  const annotations = annotated
    ? (annotated.get(page.pageNumber - 1) ?? [])
    : await page.getAnnotations().catch(() => []);
  const used = await studyFonts(page, operators, fonts);
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const box = { x0: 0, y0: 0, x1: width, y1: height };
  const text: WordCollector = { byAngle: new Map(), followsSpace: false, unknownChars: 0 };
  const shapes: Shapes = { rules: [], curves: [], imageArea: 0 };
  replay(operators, transform as Matrix, box, { fonts, headingLevels: await headingLevelsOf(page), text, shapes });

  if (text.byAngle.size === 0) text.byAngle.set(0, []);
  const layers = [...text.byAngle]
    .map(
      ([angle, words]): Layer => ({
        angle,
        page: transformBox(uprighting(angle), box),
        words: withoutOverprints(words),
        ...shapesAt(shapes, angle),
      }),
    )
    .sort((a, b) => charsIn(b) - charsIn(a));
  const [main] = layers as [Layer];
  const links = addAnnotations(main.words, annotations, multiply(uprighting(main.angle), transform));
  return {
    layers: layers.filter(({ words }) => words.length > 0),
    imageShare: shapes.imageArea / (width * height),
    links,
    unknownChars: text.unknownChars,
    hasInferredChars: used.some(({ mapping }) => mapping === "inferred"),
  };
}

const charsIn = ({ words }: Layer): number => sumOf(words, ({ text }) => text.length);

/** Loads the page's fonts, and judges each by what it has drawn up to the end of this page. */
async function studyFonts(page: PdfPage, operators: OperatorList, fonts: Map<string, Font>): Promise<Font[]> {
  const used = new Set<Font>();
  const saved: (Font | undefined)[] = [];
  let font: Font | undefined;
  for (const [index, operator] of operators.fnArray.entries()) {
    const args = operators.argsArray[index];
    if (operator === OPS.save) saved.push(font);
    if (operator === OPS.restore) font = saved.pop();
    const id = fontSetBy(operator, args);
    if (id && !fonts.has(id)) {
      const data = await new Promise<FontData>((resolve) => page.commonObjs.get(id, resolve));
      fonts.set(id, createFont(id, data));
    }
    if (id) font = fonts.get(id);
    if (operator !== OPS.showText || !font) continue;
    used.add(font);
    for (const glyph of args[0]) if (typeof glyph !== "number") noteGlyph(font, glyph);
  }
  used.forEach(judgeMapping);
  return [...used];
}

function fontSetBy(operator: number, args: unknown[]): string | undefined {
  if (operator === OPS.setFont) return args[0] as string;
  if (operator !== OPS.setGState) return undefined;
  return (args[0] as [string, string[]][]).find(([key]) => key === "Font")?.[1][0];
}

/** Text is drawn twice, a hair apart, to make it bold or to give it a shadow. */
function withoutOverprints(words: Word[]): Word[] {
  const latest = new Map<string, Word>();
  return words.filter((word) => {
    const twin = latest.get(word.text);
    latest.set(word.text, word);
    const slack = Math.min(word.size * 0.15, (word.x1 - word.x0) / 2);
    return !twin || Math.abs(twin.x0 - word.x0) >= slack || Math.abs(twin.y - word.y) >= slack;
  });
}
