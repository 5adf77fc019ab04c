import { unescape as percentDecode } from "node:querystring";
import { classTest } from "../html/classes.ts";
import { parseHtml } from "../html/parse.ts";
import { attribute, type Element, find, isElement, type Node, squeeze, textOf } from "../html/tree.ts";
import { katexToTex } from "./katex.ts";
import { mathmlToTex } from "./mathml.ts";

const hasRenderedClass = classTest(/(?:^|\s)(?:katex(?:-display)?|mwe-math-element|MathJax(?:_\w+)?)(?:\s|$)/);
const TEX_IMAGE_CLASS = /(?:^|[\s_-])(?:latex|tex|math|equation)(?:[\s_-]|$)/i;
const TEX_PARAMETER = /[?&](?:latex|tex|math|formula|equation|chl)=([^&]+)/;
/** A service that draws the formula which is all of the query, or the rest of the path. */
const TEX_SERVICE =
  /(?:(?:tex|math|equation)[^?]{0,60}|\.image)\?(.+)|\/(?:equation_images|latex|tex|svg|png)\/([^?/]{0,200}%(?:25)?5C[^?]*)/i;
const PICTURE_FILE = /\.(?:png|jpe?g|gif|webp|svg|avif)\b|&/i;
const SOURCE_ATTRIBUTES = ["math", "latex", "tex", "formula", "equation", "expr", "expression", "value", "source"];
/** Boxes that stack their parts, whose text in page order is another formula. */
const STACK_CLASS = /mfrac|msu[bp]|msqrt|mroot|munder|mover|mtable/;
const MAX_ADDRESS_CHARS = 4000;
/** How far past a drawn formula MathJax 2 may have put the script with its source. */
const SOURCE_DISTANCE = 3;

export interface Formula {
  /** Empty for a copy of a formula that is read elsewhere, and `undefined` for one that cannot be recovered. */
  tex: string | undefined;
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
  if (tag === "img") return fromImage(element);
  if (tag.length > 3 && isMath(element)) return fromMathml(element, false);
  if (tag !== "mjx-container" && !hasRenderedClass(element)) return undefined;
  if (className.includes("MathJax") && tag !== "mjx-container") {
    const following = element.parent?.children.slice(position + 1, position + 1 + SOURCE_DISTANCE) ?? [];
    const next = following.find((node) => (isElement(node) ? !node.className.includes("MathJax") : node.trim()));
    const isPreview =
      className.includes("Preview") && following.some((node) => isElement(node) && node.className.includes("MathJax"));
    if (isPreview || (isElement(next) && isTexScript(next))) return { tex: "", isDisplay: false };
  }
  return fromRendering(element);
}

function fromImage(image: Element): Formula | undefined {
  const isNamed = TEX_IMAGE_CLASS.test(image.className) || image.parent?.className === "math";
  const alt = attribute(image, "alt")?.trim();
  if (isNamed && alt && !/^(?:equation|formula|math|latex)$/i.test(alt)) return formula(alt, false);
  const tex = texInAddress(attribute(image, "data-src") ?? attribute(image, "src") ?? "");
  if (tex) return formula(tex, false);
  if (!isNamed || /icon|logo/i.test(image.className)) return undefined;
  const source = statedSource(image);
  return source ? formula(source, false) : { tex: undefined, isDisplay: false };
}

function texInAddress(address: string): string | undefined {
  if (address.length > MAX_ADDRESS_CHARS || !/tex|math|formula|equation|cht=tx|5C|\.image\?/i.test(address))
    return undefined;
  const named = TEX_PARAMETER.exec(address)?.[1];
  // The same parameter labels charts, and holds the text of QR codes.
  if (named && address.includes("chl=") && !address.includes("cht=tx")) return undefined;
  if (named && !address.includes("latex") && /^[\w-]+$/.test(named)) return undefined;
  if (named) return percentDecode(named.replaceAll("+", address.includes("%20") ? "+" : " "));
  const [, query, path] = TEX_SERVICE.exec(address) ?? [];
  const tex = percentDecode(percentDecode(query ?? path ?? "")).replace(/&(?:space|plus);/g, (word) =>
    word === "&plus;" ? "+" : " ",
  );
  // Without a command, only the lack of a picture's file name tells a sum from a version number.
  const isTex =
    /\\[a-z]{2}|\^/.test(tex) || (/latex/.test(address) && /[+*/]/.test(tex) && !PICTURE_FILE.test(address));
  return isTex ? tex.replace(/\\(?:dpi\{\d+\}|inline|bg[_{]\w+\}?)/g, "") : undefined;
}

/** The TeX that an editor or a generator left in an attribute of a formula, or of a box that holds nothing else. */
function statedSource(element: Element): string | undefined {
  let box: Element | undefined = element;
  for (let steps = 0; box && steps < 3; steps++) {
    for (const name of SOURCE_ATTRIBUTES) {
      const source = attribute(box, `data-${name}`);
      const isAmbiguous = (name === "value" || name === "source") && !/formula|math|tex|equation/i.test(box.className);
      if (source?.trim() && !isAmbiguous && !/^(?:true|false|inline|display|block)$/.test(source)) return source;
    }
    const siblings: Node[] = box.parent?.children ?? [];
    const isAlone: boolean =
      siblings.length <= 3 && siblings.every((node) => node === box || (!isElement(node) && !/[^\s\ufeff]/.test(node)));
    box = isAlone ? box.parent : undefined;
  }
  return undefined;
}

function fromRendering(element: Element): Formula | undefined {
  const isDisplay = /display/i.test(element.className) || attribute(element, "display") === "true";
  const math = find(element, isMath);
  if (math) return fromMathml(math, isDisplay);
  const source = attribute(element, "data-mathml");
  const parsed = source && find(parseHtml(source), isMath);
  if (parsed) return fromMathml(parsed, isDisplay);
  const stated = statedSource(element);
  if (stated) return formula(stated, isDisplay);
  const drawn = find(element, (inner) => inner.tag === "mjx-math" || attribute(inner, "data-mml-node") === "math");
  if (drawn) return recovered(attribute(drawn, "data-latex") ?? mathmlToTex(drawn), isDisplay);
  const html = find(element, ({ className }) => className.includes("katex-html"));
  if (html) return recovered(katexToTex(html), isDisplay);
  const image = find(element, ({ tag }) => tag === "img");
  const alt = image && attribute(image, "alt");
  if (alt) return formula(alt, isDisplay);
  const isScrambled = find(element, ({ tag, className }) => tag === "svg" || STACK_CLASS.test(className));
  return isScrambled ? { tex: undefined, isDisplay } : undefined;
}

function recovered(tex: string | undefined, isDisplay: boolean): Formula {
  return tex?.trim() ? formula(tex, isDisplay) : { tex: undefined, isDisplay };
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
