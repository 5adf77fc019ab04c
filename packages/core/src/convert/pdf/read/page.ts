import { OPS } from "unpdf/pdfjs";
import { type Matrix, multiply, transformBox, uprighting } from "../geometry.ts";
import { groupBy, sumOf } from "../lists.ts";
import { asPainted } from "../paint/index.ts";
import { withoutLineNumbers } from "../paint/line-numbers.ts";
import type { Layer, PdfPageContent } from "../types.ts";
import { type Annotation, addAnnotations, strikeOutsOf } from "./annotations.ts";
import { createFont, type Font, type FontData, judgeMapping, noteGlyph, UNKNOWN } from "./fonts.ts";
import type { GlyphRun } from "./glyphs.ts";
import type { PdfPage } from "./open.ts";
import { type Canvas, fontSetBy, type OperatorList, replay } from "./operators.ts";
import { type Shapes, shapesAt } from "./shapes.ts";
import { headingLevelsOf } from "./structure.ts";
import { wordsOf } from "./words.ts";

const WITHOUT_ANNOTATIONS = 0;
// A scan may carry a stamp or a page number as text.
const MAX_STAMP_CHARS = 100;
const MIN_IMAGE_SHARE = { withStamp: 0.6, withoutText: 0.02 };

/** What the pages of a file share. */
export interface PdfResources extends Pick<Canvas, "fonts" | "isLayerShown"> {
  annotated: Map<number, Annotation[]> | undefined;
}

/** What one page shows. Its fonts are added to those of the pages before it. */
export async function readPage(page: PdfPage, { annotated, ...shared }: PdfResources): Promise<PdfPageContent> {
  const operators = await page.getOperatorList({ annotationMode: WITHOUT_ANNOTATIONS });
  const annotations = annotated
    ? (annotated.get(page.pageNumber - 1) ?? [])
    : await page.getAnnotations().catch(() => []);
  const used = await studyFonts(page, operators, shared.fonts);
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const box = { x0: 0, y0: 0, x1: width, y1: height };
  const shapes: Shapes = {
    lines: strikeOutsOf(annotations, transform as Matrix),
    edges: [],
    areas: [],
    curves: [],
    imageArea: 0,
  };
  const canvas: Canvas = { ...shared, headingLevels: await headingLevelsOf(page), runs: [], shapes };
  replay(operators, transform as Matrix, box, canvas);

  const { text, watermarks, lines, hasHiddenText } = asPainted(canvas.runs, shapes, box);
  const layerOf = ([angle, runs]: [number, GlyphRun[]]): Layer => ({
    angle,
    page: transformBox(uprighting(angle), box),
    words: wordsOf(runs),
    ...shapesAt({ ...shapes, lines }, angle),
  });
  const layersOf = (runs: GlyphRun[]): Layer[] => [...groupBy(runs, ({ angle }) => angle)].map(layerOf);
  const [main = layerOf([0, []]), ...turned] = layersOf(text).sort((a, b) => charsIn(b) - charsIn(a));
  const stamps = layersOf(watermarks).map((layer) => ({ ...layer, isWatermark: true }));
  const words = withoutLineNumbers(main);
  const hasLineNumbers = words.length < main.words.length;
  const links = addAnnotations(words, annotations, multiply(uprighting(main.angle), transform));
  const layers = [{ ...main, words }, ...turned, ...stamps].filter((layer) => layer.words.length > 0);
  const allText = layers.map((layer) => layer.words.map((word) => word.text).join("")).join("");
  const unknownChars = allText.split(UNKNOWN).length - 1;
  return {
    layers,
    links,
    report: {
      chars: allText.length - unknownChars,
      unknownChars,
      hasInferredChars: used.some(({ mapping }) => mapping === "inferred"),
      isScanned: isScan(allText.length - unknownChars, shapes.imageArea / (width * height)),
      hasHiddenText,
      hasLineNumbers,
    },
  };
}

function isScan(chars: number, imageShare: number): boolean {
  const minShare = chars === 0 ? MIN_IMAGE_SHARE.withoutText : MIN_IMAGE_SHARE.withStamp;
  return chars < MAX_STAMP_CHARS && imageShare > minShare;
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
    const id = fontSetBy(operator, args)?.[0];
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
