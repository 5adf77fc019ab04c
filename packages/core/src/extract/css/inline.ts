import { attribute, type Element } from "../html/tree.ts";
import { isOutOfSight, propertyNamed, type Style } from "./properties.ts";
import { declaredName, declaredValue, forEachStatement } from "./syntax.ts";

/** The ordinary and the important declarations of a `style` attribute. */
export function parseInlineStyle(css: string): [Style, Style] {
  const styles: [Style, Style] = [{}, {}];
  forEachStatement(css, (statement) => {
    const property = propertyNamed(declaredName(statement));
    if (!property) return;
    const { value, isImportant } = declaredValue(statement);
    styles[isImportant ? 1 : 0][property] = value;
  });
  return styles;
}

/** By its own attributes, for the steps that do without the page's sheets. */
export function isHiddenInline(element: Element): boolean {
  if (attribute(element, "hidden") !== undefined) return true;
  return parseInlineStyle(attribute(element, "style") ?? "").some(isOutOfSight);
}
