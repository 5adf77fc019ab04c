import { heightOf, middleOf, widthOf } from "../geometry.ts";
import type { Box, Layer, Word } from "../types.ts";
import { isOnSameLine } from "./phrases.ts";

// A page with more small circles than this has a scatter plot.
const MAX_DOTS = 200;

/** Browsers draw a list's bullets as shapes. This puts them among the words. */
export function withDrawnBullets(layer: Layer): Layer {
  const dots = layer.curves.filter(isDot);
  if (dots.length === 0 || dots.length > MAX_DOTS) return layer;
  const words = layer.words.flatMap((word, index): Word[] => {
    const previous = layer.words[index - 1];
    if (previous && isOnSameLine(word, previous)) return [word];
    const dot = dots.find((box) => isBulletOf(word, box));
    return dot ? [{ ...word, text: "•", x0: dot.x0, x1: dot.x1, url: undefined }, word] : [word];
  });
  return { ...layer, words };
}

const isDot = (box: Box): boolean =>
  widthOf(box) > 1.5 && widthOf(box) < 8 && Math.abs(widthOf(box) - heightOf(box)) < 0.5;

function isBulletOf(word: Word, dot: Box): boolean {
  const gap = (word.x0 - dot.x1) / word.size;
  const isLevel = Math.abs((dot.y0 + dot.y1) / 2 - middleOf(word)) < 0.25 * word.size;
  return gap > 0.2 && gap < 1.5 && isLevel && heightOf(dot) < 0.5 * word.size;
}
