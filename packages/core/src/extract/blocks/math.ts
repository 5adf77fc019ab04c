import { parseHtml } from "../html/parse.ts";
import { attribute, type Element, find, isElement, squeeze, textOf } from "../html/tree.ts";
import { mathmlToTex } from "./mathml.ts";

const RENDERED_CLASS = /(?:^|\s)(?:katex(?:-display)?|mwe-math-element|MathJax(?:_\w+)?)(?:\s|$)/;
const TEX_IMAGE_CLASS = /(?:^|[\s_-])(?:latex|tex|math|equation)(?:[\s_-]|$)/i;
/** How far past a drawn formula MathJax 2 may have put the script with its source. */
const SOURCE_DISTANCE = 3;

export interface Formula {
  /** Empty for a copy of a formula that is read elsewhere. */
  tex: string;
  isDisplay: boolean;
}

const isMath = (element: Element): boolean => element.tag === "math" || element.tag.endsWith(":math");
const isTexScript = (element: Element): boolean =>
  element.tag === "script" && (attribute(element, "type")?.startsWith("math/tex") ?? false);

/** The formula that `element`, the child at `position` of its parent, stands for, if it is one. */
export function formulaOf(element: Element, position: number): Formula | undefined {
  const { tag, className } = element;
  if (tag === "script") {
    if (!isTexScript(element)) return undefined;
    return formula(textOf(element), attribute(element, "type")?.includes("display") ?? false);
  }
  if (tag === "img") {
    const isTex = TEX_IMAGE_CLASS.test(className) || element.parent?.className === "math";
    const alt = isTex && attribute(element, "alt");
    return alt ? formula(alt, false) : undefined;
  }
  if (tag.length > 3 && isMath(element)) return fromMathml(element, false);
  if (tag !== "mjx-container" && !(className.length > 4 && RENDERED_CLASS.test(className))) return undefined;
  if (className.includes("MathJax") && tag !== "mjx-container") {
    const following = element.parent?.children.slice(position + 1, position + 1 + SOURCE_DISTANCE) ?? [];
    const next = following.find((node) => (isElement(node) ? !node.className.includes("MathJax") : node.trim()));
    const isPreview =
      className.includes("Preview") && following.some((node) => isElement(node) && node.className.includes("MathJax"));
    if (isPreview || (isElement(next) && isTexScript(next))) return { tex: "", isDisplay: false };
  }
  return fromRendering(element);
}

function fromRendering(element: Element): Formula | undefined {
  const isDisplay = /display/i.test(element.className) || attribute(element, "display") === "true";
  const math = find(element, isMath);
  if (math) return fromMathml(math, isDisplay);
  const source = attribute(element, "data-mathml");
  const parsed = source && find(parseHtml(source), isMath);
  if (parsed) return fromMathml(parsed, isDisplay);
  const drawn = find(element, (inner) => inner.tag === "mjx-math" || attribute(inner, "data-mml-node") === "math");
  if (drawn) return formula(attribute(drawn, "data-latex") ?? mathmlToTex(drawn), isDisplay);
  const image = find(element, ({ tag }) => tag === "img");
  const alt = image && attribute(image, "alt");
  return alt ? formula(alt, isDisplay) : undefined;
}

function fromMathml(math: Element, isDisplay: boolean): Formula {
  const annotation = find(
    math,
    (inner) => inner.tag.endsWith("annotation") && /tex/i.test(attribute(inner, "encoding")?.replace("text", "") ?? ""),
  );
  const tex = (annotation && textOf(annotation)) || attribute(math, "alttext") || mathmlToTex(math);
  return formula(tex, isDisplay || attribute(math, "display") === "block");
}

function formula(source: string, isDisplay: boolean): Formula {
  // A comment would swallow the rest once the lines are joined.
  const tex = squeeze(source.replace(/(?<!\\)%.*(\n?)/g, (comment, lineEnd) => (lineEnd ? " " : comment)));
  const bare = /^\{\\(?:display|text)style (.*)\}$/.exec(tex)?.[1] ?? /^\$(.*)\$$/.exec(tex)?.[1] ?? tex;
  return { tex: bare.trim(), isDisplay };
}
