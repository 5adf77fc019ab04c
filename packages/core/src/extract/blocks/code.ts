import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, childElements, type Element, find, firstText, isElement, textOf } from "../html/tree.ts";
import { type Change, changeSign, markChanges } from "./code-changes.ts";
import { inScreenOrder, isCodeView, lineNumberIn } from "./code-views.ts";

const GUTTER_CLASS = /line-?_?n(?:o|um)|gutter|(?:^|[\s_-])(?:ln|lnt|nums?|numbers?|gl)(?:[\s_-]|$)|select-none/i;
const hasLineNumbersClass = classTest(/line-?_?n(?:o|um)|gutter(?:\s|$)/i);
const hasEditorGutterClass = classTest(/^(?:cm-gutters|CodeMirror-gutter|ace_gutter|margin-view-overlays)/);
const CODE_TABLE_CLASS = /highlight|code|syntax|hljs|lntable|rouge|crayon|diff-table/i;
const hasCodeBoxClass = classTest(
  /(?:^|\s)(?:cm-content|CodeMirror-code|view-lines|w3-code|code-?block|codeblock|blockcode)(?:\s|$)/,
);
const LINE_CLASS = /(?:^|\s)(?:(?:code|token|ec|cm|view)-)?line(?:\s|$)/;
const TOOL_CLASS = /(?:^|[\s_-])(?:copy|clipboard|toolbar|tooltip|popup)|copy(?:btn|button)|line-numbers-rows/i;
const LANGUAGE_CLASS =
  /(?:^|\s)(?:(?:language|lang|highlight-source|highlight-text|highlight|source|src)-|brush:\s*|(?:sourceCode|hljs|highlight)\s+(?![\w]+-))([\w+#-]{1,24})(?=[\s;]|$)/gi;
const NOT_A_LANGUAGE =
  /^(?:none|default|text|plain(?:text)?|txt|undefined|auto|null|notranslate|sourcecode|hljs|highlight|code|wrap(?:per)?|container|block|chroma|en)$/;
const ONLY_NUMBERS = /^[\d\s.:|]*$/;

/** Whether an element is a code block, however its highlighter built it. */
export function isCodeBlock(element: Element): boolean {
  if (element.traits & Trait.preformatted) return !(element.contents & Trait.heading);
  if (element.tag === "table") return isCodeTable(element);
  if (element.traits & Trait.block && isCodeView(element)) return true;
  if (element.contents & Trait.preformatted) return false;
  if (element.tag === "code")
    return element.parent?.tag !== "code" && standsAlone(element) && codeOf(element, () => false).includes("\n");
  if (element.tag !== "div") return false;
  if (hasCodeBoxClass(element)) return true;
  const look = element.className.includes("whitespace-pre") ? element.className : attribute(element, "style");
  return look !== undefined && /white-?space(?:\s*:\s*|-)pre/i.test(look) && /mono|courier|consolas/i.test(look);
}

function standsAlone(code: Element): boolean {
  const siblings = code.parent?.children ?? [];
  if (code.contents & Trait.block || /language-|hljs|block/.test(code.className)) return true;
  if (code.parent?.tag === "div" && siblings.length <= 3) {
    return siblings.every((node) => node === code || (typeof node === "string" && !node.trim()));
  }
  return code.children.filter((node) => typeof node !== "string" && node.tag === "br").length > 1;
}

/** A table that sets line numbers beside code. */
function isCodeTable(table: Element): boolean {
  const row = find(table, ({ tag }) => tag === "tr");
  const [first, ...others] = row ? childElements(row) : [];
  if (first?.tag !== "td" || others.length === 0 || others.length > 2 || first.contents & Trait.table) return false;
  const numbers = textOf(first).trim();
  if (!ONLY_NUMBERS.test(numbers)) return false;
  if (first.contents & Trait.preformatted) return true;
  const names = `${table.className} ${table.parent?.className} ${others.at(-1)?.className}`;
  return (
    GUTTER_CLASS.test(first.className) && (CODE_TABLE_CLASS.test(names) || (table.contents & Trait.preformatted) > 0)
  );
}

/** Whether an element is a column of line numbers that stands next to its code instead of inside it. */
export function isGutterBesideCode(element: Element): boolean {
  if (hasEditorGutterClass(element)) return true;
  const { parent } = element;
  if (!parent || parent.children.length > 9) return false;
  const isBesidePre = parent.contents & Trait.preformatted;
  if (element.tag === "pre" && countsLinesOfNext(element, parent)) return true;
  const mayBeGutter = isBesidePre ? GUTTER_CLASS.test(element.className) : opensWithOne(element);
  if (!mayBeGutter || !/^1\s*2[\d\s]*$|^1$/.test(textOf(element).trim())) return false;
  return Boolean(isBesidePre) || hasLineNumbersClass(element) || childElements(parent).some(isCodeView);
}

function countsLinesOfNext(column: Element, parent: Element): boolean {
  const [first, code, ...others] = childElements(parent);
  if (first !== column || !code || others.length > 0 || !/^\s{0,9}1\n/.test(firstText(column))) return false;
  const numbers = textOf(column).trim().split("\n");
  const lines = textOf(code).trim().split("\n");
  // A sample of input may count from 1 too, and then its output has as many figures.
  const isCode = lines.length === numbers.length && /\p{L}/u.test(lines[0] ?? "") && code.tag === "pre";
  return isCode && numbers.length > 1 && numbers.every((number, i) => Number(number) === i + 1);
}

function opensWithOne({ traits, children }: Element): boolean {
  const first = children.length > 1 && traits & Trait.block ? children.find(isElement) : undefined;
  return first !== undefined && firstText(first) === "1";
}

/** The code as it would be copied: lines and indentation, without line numbers or buttons. */
export function codeOf(block: Element, isHidden: (element: Element) => boolean): string {
  const parts: string[] = [];
  const numbered: NumberedPart[] = [];
  const changes: Change[] = [];
  let atLineStart = true;
  /** A line's box has just ended, so a line end in the source adds nothing. */
  let afterBox = false;
  const write = (text: string): void => {
    const rest = afterBox ? text.replace(/^\r?\n/, "") : text;
    afterBox = false;
    if (!rest) return;
    parts.push(rest);
    atLineStart = rest.endsWith("\n");
  };
  const visit = (element: Element): void => {
    const holdsOnlyBoxes = element.traits & (Trait.table | Trait.tablePart) && element.tag !== "td";
    const spacesBoxes = element.contents & Trait.block && element.tag !== "pre" && element.tag !== "code";
    for (const child of inScreenOrder(element)) {
      if (typeof child === "string") {
        if (!holdsOnlyBoxes && !(spacesBoxes && child.includes("\n") && !child.trim())) write(child);
      } else if (child.tag === "br") {
        afterBox = false;
        write("\n");
      } else if (!isAccessory(child) && !isHidden(child)) visitChild(child);
    }
  };
  const visitChild = (child: Element): void => {
    const isBox =
      child.traits & Trait.block
        ? child.tag !== "td"
        : attribute(child, "data-line") === "" ||
          (LINE_CLASS.test(child.className) && !child.className.includes("number"));
    if (isBox && !atLineStart && child.traits & Trait.block) {
      write("\n");
      // A box beside a line's number goes on with that line.
      const last = numbered.at(-1);
      if (last?.to === parts.length - 1 && child.parent === last.parent)
        Object.assign(last, { to: parts.length, isBox });
    }
    const before = parts.length;
    const sign = atLineStart ? changeSign(child) : undefined;
    if (sign) changes.push({ sign, at: parts.length });
    const number = atLineStart ? lineNumberIn(child) : undefined;
    visit(child);
    if (isBox && !(atLineStart && parts.length > before)) {
      afterBox = false;
      write("\n");
      afterBox = true;
    }
    if (number !== undefined && !LINE_CLASS.test(child.className)) {
      numbered.push({ number, parent: child.parent, from: before, to: parts.length, isBox });
    }
  };
  visit(block);
  if (areLineNumbers(numbered, parts)) for (const { from, to } of numbered) parts.fill("", from, to);
  markChanges(changes, parts);
  return parts
    .join("")
    .replaceAll("\u00a0", " ")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/** A number in an element of its own at the start of a line, and the parts of the code that it wrote. */
interface NumberedPart {
  number: number;
  parent: Element | undefined;
  from: number;
  to: number;
  isBox: boolean;
}

/** Data may count its lines too, but then a space or a sign follows each number. */
function areLineNumbers(numbered: NumberedPart[], parts: string[]): boolean {
  const first = numbered[0]?.number ?? 0;
  if (numbered.length < 2 || numbered.some(({ number }, i) => number !== first + i)) return false;
  // Lines that hold nothing but a number are data.
  const hasCode = numbered.some(({ to }, i) => to < (numbered[i + 1]?.from ?? 0));
  return hasCode && numbered.some(({ to, isBox }) => isBox || /^\p{L}/u.test(parts[to] ?? ""));
}

function isAccessory(element: Element): boolean {
  if (element.traits & (Trait.silent | Trait.field)) return true;
  const { className } = element;
  if (element.tag === "td" && element.parent?.children.find((node) => typeof node !== "string") === element) {
    if (element.parent.children.length > 1 && ONLY_NUMBERS.test(textOf(element))) return true;
  }
  // Highlighters call numeric literals "number" too.
  const isLiteral = /token|hljs-number|cm-number|^(?:number|num)$/.test(className) && !/line-?number/i.test(className);
  const isGutter =
    (GUTTER_CLASS.test(className) && !isLiteral) || /user-select\s*:\s*none/.test(attribute(element, "style") ?? "");
  if (isGutter && !LINE_CLASS.test(className) && ONLY_NUMBERS.test(textOf(element))) return true;
  return (
    className.length > 3 &&
    TOOL_CLASS.test(className) &&
    !(element.contents & Trait.preformatted) &&
    element.tag !== "code"
  );
}

/** The language that a code block, its inner `code` or its wrappers declare, or "". */
export function languageOf(block: Element): string {
  const inner = find(block, (element) => element.tag === "code" && declaredLanguage(element) !== "");
  let language = inner ? declaredLanguage(inner) : "";
  let element: Element | undefined = block;
  for (let steps = 0; !language && element && element.tag !== "body" && steps < 4; steps++) {
    language = declaredLanguage(element);
    element = element.parent;
  }
  return language;
}

function declaredLanguage(element: Element): string {
  const stated =
    attribute(element, "data-language") ?? attribute(element, "data-lang") ?? attribute(element, "data-code-language");
  const names = [
    stated ?? (element.tag === "pre" ? attribute(element, "lang") : undefined) ?? "",
    ...Array.from(element.className.slice(0, 300).matchAll(LANGUAGE_CLASS), (match) => match[1] ?? ""),
  ];
  return (
    names
      .map((name) => name.toLowerCase())
      .find((name) => /^[\w+#-]{1,24}$/.test(name) && !NOT_A_LANGUAGE.test(name)) ?? ""
  );
}
