/// <reference path="./css-tree.d.ts" />
import { tokenize, tokenTypes } from "css-tree/tokenizer";
import { attribute, type Element } from "../html/tree.ts";
import { isOutOfSight, propertyNamed, type Style, tidyValue } from "./properties.ts";

/**
 * The ordinary and the important declarations of a `style` attribute. It takes only the library's tokens, since its
 * parser clears a buffer as large as the largest sheet at every call.
 */
export function parseInlineStyle(css: string): [Style, Style] {
  const declarations = [""];
  tokenize(css, (type, start, end) => {
    if (type === tokenTypes.Semicolon) declarations.push("");
    else if (type !== tokenTypes.Comment) declarations[declarations.length - 1] += css.slice(start, end);
  });
  const styles: [Style, Style] = [{}, {}];
  for (const declaration of declarations) {
    const colon = declaration.indexOf(":");
    const property = propertyNamed(declaration.slice(0, Math.max(0, colon)).trim());
    const [value = "", priority] = declaration.slice(colon + 1).split("!");
    if (property) styles[priority ? 1 : 0][property] = tidyValue(value);
  }
  return styles;
}

/** By its own attributes, for the steps that do without the page's sheets. */
export function isHiddenInline(element: Element): boolean {
  if (attribute(element, "hidden") !== undefined) return true;
  return parseInlineStyle(attribute(element, "style") ?? "").some(isOutOfSight);
}
