import { childElements, type Element, find, isElement } from "../html/tree.ts";
import { symbolsToTex } from "./mathml.ts";

const hasClass = (element: Element, name: string): boolean => ` ${element.className} `.includes(` ${name} `);

/**
 * TeX for a formula that KaTeX drew in HTML alone, or `undefined` if it stacks anything but fractions, scripts and
 * square roots. KaTeX writes each stack from the bottom up, so its text in page order would be another formula.
 */
export function katexToTex(element: Element): string | undefined {
  if (hasClass(element, "vlist-t") || hasClass(element, "mtable") || hasClass(element, "root")) return undefined;
  if (element.tag === "svg") return undefined;
  const stack = ["mfrac", "msupsub", "sqrt"].find((name) => hasClass(element, name));
  if (stack) return stackToTex(stack, element);
  const parts = element.children.map((child) => (isElement(child) ? katexToTex(child) : symbolsToTex(child)));
  return parts.includes(undefined) ? undefined : parts.join("");
}

function stackToTex(kind: string, element: Element): string | undefined {
  const table = childElements(element)[0];
  const list = table && hasClass(table, "vlist-t") && find(table, (inner) => hasClass(inner, "vlist"));
  if (!list) return undefined;
  const layers = childElements(list).map(katexToTex);
  const [bottom] = layers;
  const top = layers.at(-1);
  if (kind === "sqrt") return bottom && `\\sqrt{${bottom}}`;
  if (bottom === undefined || top === undefined) return undefined;
  if (kind === "mfrac") return layers.length === 3 ? `\\frac{${top}}{${bottom}}` : `{${top} \\atop ${bottom}}`;
  if (layers.length === 2) return `_{${bottom}}^{${top}}`;
  // A stack that reaches below the line has a second row.
  return hasClass(table, "vlist-t2") ? `_{${bottom}}` : `^{${top}}`;
}
