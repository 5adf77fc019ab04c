import type { Link } from "../../../content/index.ts";
import { absoluteUrl } from "../../links.ts";
import { boxFrom, holds, type Matrix, middleOf, overlapOf, transformBox } from "../geometry.ts";
import { groupBy } from "../lists.ts";
import type { Box, Word } from "../types.ts";
import type { Pdf } from "./open.ts";

/** An annotation as PDF.js gives it. */
export interface Annotation {
  subtype: string;
  rect: number[];
  /** The four corners of each line of text that it marks. */
  quadPoints?: ArrayLike<number> | null;
  url?: string;
  pageIndex: number;
  annotationFlags: number;
  contentsObj?: { str: string };
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  password?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
}

// Links, form fields, and every kind of mark that can carry a comment. 16 is the window that shows one.
const TYPES = new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 20]);
const WITHOUT_COMMENT = ["Link", "Popup", "Widget"];
const NOT_SHOWN = 0b100011;
// Each is compared with every word of the page.
const MAX_PLACED = 1000;
const MAX_LINKED_WORDS = 60;
const FIELD_FONT = { name: "field", isBold: false, isItalic: false, isMono: false };

/**
 * The annotations of each page, by its index. Asking a page for its own has PDF.js read its text a second time, so that
 * is left for when this gives nothing.
 */
export async function annotationsOf(pdf: Pdf): Promise<Map<number, Annotation[]> | undefined> {
  const all = await pdf.getAnnotationsByType(TYPES, new Set()).catch(() => null);
  return all ? groupBy(all as Annotation[], ({ pageIndex }) => pageIndex) : undefined;
}

/** The lines that a viewer draws through text that was struck out with its own tools. */
export function strikeOutsOf(annotations: Annotation[], matrix: Matrix): Box[] {
  const lines: Box[] = [];
  for (const { subtype, annotationFlags, quadPoints } of annotations) {
    const corners = subtype === "StrikeOut" && !(annotationFlags & NOT_SHOWN) ? Array.from(quadPoints ?? []) : [];
    for (let at = 0; at + 8 <= corners.length; at += 8) {
      const [left = 0, top = 0, right = 0, , , bottom = 0] = corners.slice(at, at + 8);
      const y = bottom + (top - bottom) * 0.45;
      lines.push(transformBox(matrix, { x0: left, x1: right, y0: y, y1: y }));
    }
  }
  return lines;
}

/** Puts form values and comments among the words, where they show. Marks the words that are links, and lists those. */
export function addAnnotations(words: Word[], annotations: Annotation[], matrix: Matrix): Link[] {
  const links: Link[] = [];
  for (const [index, annotation] of annotations.entries()) {
    const box = transformBox(matrix, boxFrom(annotation.rect));
    const around = index < MAX_PLACED ? words : [];
    const url = absoluteUrl(annotation.url ?? "");
    if (url) {
      const linked = around.filter((word) => holds(box, word));
      // A link over a whole area would repeat its address on every line.
      if (linked.length <= MAX_LINKED_WORDS) for (const word of linked) word.url = url;
      links.push({ text: linked.map(({ text }) => text).join(" "), url });
    }
    const value = annotation.annotationFlags & NOT_SHOWN ? "" : shownValue(annotation).replace(/\s+/g, " ").trim();
    if (value) insertValue(words, around, value, box, annotation.alternativeText || annotation.fieldName);
  }
  return links;
}

function shownValue(annotation: Annotation): string {
  const { subtype, fieldValue, contentsObj, options } = annotation;
  if (subtype === "FreeText") return contentsObj?.str ?? "";
  if (!WITHOUT_COMMENT.includes(subtype)) return contentsObj?.str ? `(Comment: ${contentsObj.str})` : "";
  if (subtype !== "Widget" || annotation.pushButton || annotation.password) return "";
  if (annotation.checkBox) return fieldValue === annotation.exportValue && fieldValue !== "Off" ? "[x]" : "[ ]";
  if (annotation.radioButton) return fieldValue && fieldValue === annotation.buttonValue ? "(x)" : "( )";
  const shown = (value: string): string =>
    options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(shown).join(", ");
}

/** A value follows the label on its left, or else precedes the one on its right, or else follows the one above it. */
function insertValue(words: Word[], around: Word[], value: string, box: Box, fieldName: string | undefined): void {
  const beside = around.filter((word) => middleOf(word) > box.y0 - 1 && middleOf(word) < box.y1 + 1);
  const [left] = beside.filter(({ x1 }) => x1 <= box.x0 + 2).sort((a, b) => b.x1 - a.x1);
  const [right] = beside.filter(({ x0 }) => x0 >= box.x1 - 2 && x0 < box.x1 + 20).sort((a, b) => a.x0 - b.x0);
  const above = around.findLast((word) => word.y < box.y0 + 2 && word.y > box.y0 - 20 && overlapOf(word, box) > 0);
  const label = left ?? right ?? above;
  const size = label?.size ?? 10;
  const y = (left ?? right)?.y ?? Math.min(box.y1, box.y0 + size);
  const text = label || !fieldName ? value : `${fieldName}: ${value}`;
  const x1 = Math.min(box.x1, box.x0 + text.length * size * 0.5);
  const word = { text, x0: box.x0, x1, y, size, font: label?.font ?? FIELD_FONT, followsSpace: true };
  if (!label) words.push(word);
  else words.splice(words.indexOf(label) + (label === right ? 0 : 1), 0, word);
}
