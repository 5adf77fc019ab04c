import type { Element } from "../html/tree.ts";

/** Larger sheets are frameworks, whose hiding classes are known by name and whose cascade is too deep to guess. */
export const MAX_SHEET_CHARS = 20_000;
const SIMPLE_SELECTOR = /^(?:div|p|span)?([.#][\w-]+)$/;
const HIDING =
  /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:left|top|text-indent)\s*:\s*-\d{4,}|clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]+[01])/i;
const SHOWING = /display\s*:\s*(?!none)\w|visibility\s*:\s*visible/i;
const FOR_PRINT = /@media\s{1,20}(?:only\s{1,20})?print\b[^{},]{0,200}\{/gi;

/** Whether CSS declarations take an element out of sight. */
export function hidesElement(declarations: string): boolean {
  return HIDING.test(declarations);
}

/** The `.class` and `#id` selectors that the page's own small style sheets hide and never show again. */
export function hiddenSelectors(elements: Element[]): Set<string> {
  const hidden = new Set<string>();
  const sheets: string[] = [];
  for (const { tag, children, parent, attributes } of elements) {
    const css = children[0];
    if (tag !== "style" || typeof css !== "string" || css.length > MAX_SHEET_CHARS) continue;
    if (parent?.tag === "noscript" || attributes.includes("print")) continue;
    sheets.push(css);
    if (!HIDING.test(css.replaceAll("{", " "))) continue;
    forEachRule(css, (selectors, declarations, isConditional) => {
      if (isConditional || !HIDING.test(declarations)) return;
      for (const selector of selectors.split(",")) hidden.add(SIMPLE_SELECTOR.exec(selector.trim())?.[1] ?? "");
    });
  }
  hidden.delete("");
  for (const css of hidden.size > 0 ? sheets : []) {
    forEachRule(css, (selectors, declarations) => {
      if (SHOWING.test(declarations)) for (const name of selectors.match(/[.#][\w-]+/g) ?? []) hidden.delete(name);
    });
  }
  return hidden;
}

/** A sheet without the blocks that apply only on paper. */
export function withoutPrintRules(css: string): string {
  let kept = "";
  let at = 0;
  for (const opening of css.matchAll(FOR_PRINT)) {
    if (opening.index < at) continue;
    kept += css.slice(at, opening.index);
    at = opening.index + opening[0].length;
    for (let depth = 1; depth > 0 && at < css.length; at++) {
      if (css[at] === "{") depth++;
      else if (css[at] === "}") depth--;
    }
  }
  return kept + css.slice(at);
}

export function forEachRule(
  css: string,
  visit: (selectors: string, declarations: string, isConditional: boolean) => void,
): void {
  let depth = 0;
  for (const rule of css.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "").split("}")) {
    const parts = rule.split("{");
    depth = Math.max(0, depth + parts.length - 2);
    if (parts.length > 1) visit(parts.at(-2) ?? "", parts.at(-1) ?? "", depth > 0);
  }
}
