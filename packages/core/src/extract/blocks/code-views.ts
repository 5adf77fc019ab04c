import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, type Element, firstText, isElement, type Node, shortText } from "../html/tree.ts";

const hasCodeLineClass = classTest(
  /code[_-]{0,2}line(?![a-z]|[_-]n)|file-line|(?<![a-z])line-content|blob-code|ace_line|CodeMirror-line|source-line/i,
);
const hasPlainLineClass = classTest(/(?:^|[\s_-])(?:line|li[12])(?:\s|$)/);
const CODE_NAME = /code|highlight|syntax|source|blob|editor|terminal|snippet|mono|linenums/i;
const KEEPS_SPACES = /white-?space(?:: ?|-)pre(?!-)/;
const hasSpacesClass = classTest(KEEPS_SPACES);
const LITERAL_CLASS = /token|hljs-|cm-|pl-|^(?:m[if]?|num|number|dv|lit)$/;
/** How many boxes may wrap the one that is named as a line. */
const MAX_WRAPPERS = 3;

/** Whether a box shows a file as editors and code hosts do, with one box for each line and no `pre` around them. */
export function isCodeView(box: Element): boolean {
  const { children } = box;
  const first = isElement(children[0]) ? children[0] : children[1];
  if (children.length < 2 || !isElement(first) || box.contents & (Trait.heading | Trait.table)) return false;
  let lines = 0;
  let isInDoubt = false;
  for (const child of children) {
    if (!isElement(child)) {
      if (child.trim()) return false;
    } else if (isLine(child, box)) lines++;
    else if (keepsSpaces(child)) isInDoubt = true;
    else if (!(child.traits & Trait.silent)) return false;
  }
  return isInDoubt ? children.some(isIndentedLine) : lines > 1;
}

/** The part of a line that follows its number, if it has one. */
function contentOf(line: Element): Element {
  const [first, second] = line.children.length <= 5 ? line.children.filter(isElement) : [];
  return first && second && lineNumberIn(first) !== undefined ? second : line;
}

/** A box with no name for what it is, but which is set as code is. */
function keepsSpaces(line: Element): boolean {
  if (!(line.traits & Trait.block) || line.tag === "p") return false;
  const content = contentOf(line);
  if (content !== line && content.tag === "code") return true;
  const style = attribute(content, "style");
  return hasSpacesClass(content) || (style !== undefined && KEEPS_SPACES.test(style));
}

function isIndentedLine(line: Node): boolean {
  return isElement(line) && /^(?:\t|[ \u00a0]{2})/.test(firstText(contentOf(line)));
}

function isLine(line: Element, box: Element): boolean {
  if (!(line.traits & Trait.block) || line.tag === "p") return false;
  if (hasPlainLineClass(line) && CODE_NAME.test(`${box.className} ${box.parent?.className}`)) return true;
  let inner: Element | undefined = line;
  for (let depth = 0; inner && depth <= MAX_WRAPPERS; depth++) {
    if (hasCodeLineClass(inner) && !/number/i.test(inner.className)) return true;
    // The line's number may come before it.
    inner = inner.children.length <= 5 ? inner.children.findLast(isElement) : undefined;
  }
  return false;
}

/** An editor that draws only what is on the screen reuses its lines' boxes, so their order is that of their places. */
export function inScreenOrder(box: Element): Node[] {
  const topOf = (node: Node): number =>
    isElement(node) ? Number(/(?:^|[;\s])top: ?(\d+)px/.exec(attribute(node, "style") ?? "")?.[1]) : Number.NaN;
  const isPlaced = box.contents & Trait.block && box.children.every((node) => topOf(node) >= 0);
  return isPlaced ? box.children.toSorted((a, b) => topOf(a) - topOf(b)) : box.children;
}

/** The number in an element that opens a line of code and may be the line's number, whatever it is called. */
export function lineNumberIn(element: Element): number | undefined {
  const [text] = element.children;
  if (element.children.length !== 1 || isElement(text) || LITERAL_CLASS.test(element.className)) return undefined;
  return /^\d{1,6}$/.test(shortText(element, 6) ?? "") ? Number(text) : undefined;
}
