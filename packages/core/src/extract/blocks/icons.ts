import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import {
  attribute,
  boxAround,
  classWords,
  closest,
  type Element,
  isElement,
  type Node,
  shortText,
  textBeside,
} from "../html/tree.ts";

type IconMeaning = "yes" | "no";

const MAYBE_ICON =
  /check|tick|done|ok|yes|true|includ|avail|support|times|clos|cross|\bx|[a-z]X|cancel|remove|\bno\b|false|ban\b|exclud/i;
const NO_NAME =
  /(?:^|[\s#/.-])(?:times|close|cross|x-?mark|cancel|remove|ban|false|excluded|unavailable|unsupported|uncheck(?:ed)?|not-(?:included|available|supported))(?:[\s.\d-]|$)|(?:^|[\s#/])(?:(?:bi|fa|lucide|feather|octicon|icon|icons|ti|ph|bx|tabler|dashicons|circle|square)-)+(?:x|no)(?:[\s.]|$|-(?:lg|alt|circle|square|octagon|fill|bold|small|solid|outline|\d))|(?:^|[\s#/])(?:x|no)(?:-icon|-circle)?(?:[\s.]|$)/;
const YES_NAME = /(?:^|[\s#/.-])(?:check(?:ed|mark)?|tick|done|ok|yes|true|included|available|supported)(?:[\s.\d-]|$)/;
/** A box that is only drawn like a form's says nothing by its name, and "no" also names Norway's flag. */
const OTHER_NAME = /check-?box|check-(?:in|out|list)|(?:form|money|spell)-check|flag/;
const FLAG_FOLDER = /(?:flags?|lang|countries)\//i;
/** An icon's box is often kept open by a space, or holds the character that its font draws. */
const BLANK_OR_GLYPH = /^[\s\ue000-\uf8ff]$/;
/** The characters of Font Awesome, Material Icons and Wingdings. */
const GLYPHS = {
  yes: /[\uf00c\uf058\uf05d\ue5ca\ue876\ue86c\uf0fcü]/,
  no: /[\uf00d\uf057\uf05c\ue5cd\ue14c\ue5c9\uf0fbû]/,
};
const CROSS_WORD = /^(?:clear|block|highlight_off)$/;
const NAMING_ATTRIBUTES = [
  "data-icon",
  "data-lucide",
  "data-feather",
  "data-testid",
  "icon",
  "name",
  "href",
  "xlink:href",
];
const ICON_TAG = /^(?:i|span|div|em|b)$|icon/;
const hasIconFontClass = classTest(/material-/);
const COLOUR = /(?:^|[\s-])(green|red|success|danger)(?:[\s-]|$)/;
const mayPointUpOrDown = classTest(/up|down/i);
const TREND_NAME = /(?:arrow|caret|triangle|trend|trending)-(?:trend-|drop-|long-)?(up|down)(?:ward)?(?:[\s-]|$)/;
/** A whole number beside arrows is more often a count of votes, or the choice in a menu. */
const CHANGE = /^\p{Sc}?\d[\d,]{0,12}(?:[.,]\d{1,6} ?%?| ?%)(?: |$)/u;
const MAX_CHANGE_CHARS = 60;
const ARROWS: Record<string, string> = { up: "↑", down: "↓" };
const MAX_WRAPPERS = 3;
const MAX_PATH_CHARS = 120;
const MAX_ITEM_CHARS = 200;

/** Whether an element shows a picture and no text of its own. */
export function isIcon(element: Element): boolean {
  if (element.tag === "svg") return true;
  if (element.tag === "img") return !attribute(element, "alt")?.trim();
  if (element.children.length > 0) return isIconWord(element) || isGlyph(element);
  return element.attributes.length > 0 && ICON_TAG.test(element.tag);
}

function isGlyph(element: Element): boolean {
  const text = element.children.length === 1 ? element.children[0] : undefined;
  if (typeof text !== "string" || text.length !== 1) return false;
  if (text === "ü" || text === "û") return /wingdings/i.test(element.attributes.join());
  return BLANK_OR_GLYPH.test(text) && (element.tag === "i" || /icon|\bfa/.test(element.className));
}

/** Some icon fonts draw a picture for a word. */
export function isIconWord(element: Element): boolean {
  return element.children.length === 1 && (hasIconFontClass(element) || element.tag === "mat-icon");
}

/** Whether an icon, or an empty cell that a style sheet fills, is a tick or a cross. */
export function meaningOf(icon: Element): IconMeaning | undefined {
  const name = nameOf(icon);
  if (MAYBE_ICON.test(name)) {
    const words = classWords(name).replaceAll("]", "");
    if (OTHER_NAME.test(words)) return undefined;
    if (NO_NAME.test(words)) return "no";
    if (YES_NAME.test(words)) return "yes";
  }
  if (icon.tag === "svg") return meaningOfShape(icon);
  const [glyph] = icon.children;
  if (typeof glyph !== "string") return undefined;
  if (GLYPHS.yes.test(glyph)) return "yes";
  return GLYPHS.no.test(glyph) ? "no" : undefined;
}

function nameOf(icon: Element): string {
  if (icon.tag === "img") {
    const address = attribute(icon, "src")?.slice(-60) ?? "";
    return FLAG_FOLDER.test(address) ? "" : address.slice(address.lastIndexOf("/") + 1);
  }
  const named = (icon.tag === "svg" && icon.children.find((node) => isElement(node) && node.tag === "use")) || icon;
  let name = icon.className;
  if (isIconWord(icon)) name += ` ${shortText(icon, 30)?.replace(CROSS_WORD, "close")}`;
  if (isElement(named) && (named !== icon || icon.attributes.length > 2 || !name)) {
    for (const key of NAMING_ATTRIBUTES) {
      const value = attribute(named, key);
      if (value) name += ` ${value.slice(-60)}`;
    }
  }
  return name;
}

/** An arrow, for an icon that says which way the number beside it has gone. Without it, a fall reads as a rise. */
export function trendOf(icon: Element): string | undefined {
  if (!mayPointUpOrDown(icon) && !isIconWord(icon)) return undefined;
  const direction = TREND_NAME.exec(classWords(nameOf(icon)))?.[1];
  if (!direction || isInControl(icon)) return undefined;
  return CHANGE.test(textBeside(icon, MAX_CHANGE_CHARS)) ? ARROWS[direction] : undefined;
}

type PathPoint = [x: number, y: number];

/** Line icons have no names: a tick is one line that dips and then rises higher, and a cross is two diagonals. */
function meaningOfShape(svg: Element): IconMeaning | undefined {
  if (svg.children.length > 7 || !svg.children.some(mayBeLine)) return undefined;
  const lines = svg.children.filter(isElement).flatMap(linesOf);
  const [first = [], second = []] = lines;
  if (lines.length === 1 && first.length === 3) {
    const [left, dip, right] = first.toSorted((a, b) => a[0] - b[0]) as [PathPoint, PathPoint, PathPoint];
    const drop = dip[1] - left[1];
    return dip === first[1] && drop > 0 && dip[1] - right[1] > 1.3 * drop ? "yes" : undefined;
  }
  if (lines.length !== 2 || first.length !== 2 || second.length !== 2) return undefined;
  const [a, b, c, d] = [...first, ...second] as [PathPoint, PathPoint, PathPoint, PathPoint];
  const slopes = ((b[1] - a[1]) / (b[0] - a[0])) * ((d[1] - c[1]) / (d[0] - c[0]));
  const centresApart = Math.hypot(a[0] + b[0] - c[0] - d[0], a[1] + b[1] - c[1] - d[1]);
  return Math.abs(slopes + 1) < 0.2 && centresApart < 1 ? "no" : undefined;
}

function mayBeLine(shape: Node): boolean {
  return isElement(shape) && (shape.tag !== "path" || (attribute(shape, "d") ?? "").length <= MAX_PATH_CHARS);
}

/** The straight lines of a shape, up to its first curve, which is the ring around some icons. */
function linesOf(shape: Element): PathPoint[][] {
  const ends = shape.tag === "line" ? ["x1", "y1", "x2", "y2"].map((name) => attribute(shape, name)) : undefined;
  const points = ends?.join(" ") ?? attribute(shape, "points");
  const path = points === undefined ? (attribute(shape, "d") ?? "") : `M${points}`;
  if (path.length > MAX_PATH_CHARS) return [[]];
  const lines: PathPoint[][] = [];
  let at: PathPoint = [0, 0];
  for (const [, command = "", operands = ""] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    if (!/[ml]/i.test(command)) return lines.filter((line) => line.length > 1);
    if (/m/i.test(command)) lines.push([]);
    const numbers = operands.match(/-?(?:\d+(?:\.\d+)?|\.\d+)/g)?.map(Number) ?? [];
    for (let i = 0; i + 1 < numbers.length; i += 2) {
      const [x, y] = command >= "a" ? at : [0, 0];
      at = [x + (numbers[i] as number), y + (numbers[i + 1] as number)];
      lines.at(-1)?.push(at);
    }
  }
  return lines;
}

const isControl = (element: Element): boolean =>
  element.tag === "a" || element.tag === "button" || attribute(element, "role") === "button";

/**
 * The icons that say yes or no to the words beside them. A cross also closes dialogs and a tick also serves as a
 * bullet, so they count only in a list that has both, or as a cross that opens a list item.
 */
export function findAnswerIcons(elements: Element[]): Map<Element, IconMeaning> {
  const lists = new Map<Element, Map<Element, IconAnswer | undefined>>();
  for (const icon of elements) {
    const meaning = isIcon(icon) && !isInControl(icon) ? meaningOf(icon) : undefined;
    const item = meaning && itemOf(icon);
    if (!meaning || !item?.parent) continue;
    const items = lists.get(item.parent) ?? new Map();
    // An item with two icons is a switch, of which a style shows one.
    items.set(item, items.has(item) ? undefined : { icon, meaning, item });
    lists.set(item.parent, items);
  }
  const icons = new Map<Element, IconMeaning>();
  for (const items of lists.values()) {
    const answers = [...items.values()].filter((answer) => answer !== undefined);
    const hasBoth = new Set(answers.map(({ meaning }) => meaning)).size === 2;
    const isList = hasBoth && new Set(answers.map(({ item }) => item.tag)).size === 1;
    for (const { icon, meaning, item } of answers) {
      if (isList || (meaning === "no" && opensListItem(icon, item))) icons.set(icon, meaning);
    }
  }
  return icons;
}

interface IconAnswer {
  icon: Element;
  meaning: IconMeaning;
  /** The list item or line that the icon stands in. */
  item: Element;
}

/** The nearest box around an icon that has words, or the list item that it fills. */
function itemOf(icon: Element): Element | undefined {
  const ownText = isIconWord(icon) ? shortText(icon, 30) : "";
  const line = boxAround(icon, ownText, 30, MAX_WRAPPERS);
  const text = line && shortText(line, MAX_ITEM_CHARS);
  if (!line || !text || line.traits & Trait.tablePart) return undefined;
  return [line, line.parent, line.parent?.parent].find((box) => box?.tag === "li") ?? line;
}

function opensListItem(icon: Element, item: Element): boolean {
  const isFirst = (element: Element): boolean =>
    element.parent?.children.find((node) => isElement(node) || node.trim()) === element;
  // "no" also names Norway's flag, and "x" a social network.
  const isNamedCross = icon.tag !== "img" && !/flag|lang|twitter|social/i.test(nameOf(icon));
  return item.tag === "li" && isNamedCross && closest(icon, (box) => box === item || !isFirst(box)) === item;
}

function isInControl(element: Element): boolean {
  const { parent } = element;
  return isControl(element) || (parent !== undefined && (isControl(parent) || isControl(parent.parent ?? parent)));
}

/** The first icon that a table cell shows outside its links and buttons. */
export function iconInCell(cell: Element, isHidden: (element: Element) => boolean): Element | undefined {
  for (const child of cell.children) {
    if (!isElement(child) || isControl(child) || (isHidden(child) && !isIconWord(child))) continue;
    const icon = isIcon(child) ? child : iconInCell(child, isHidden);
    if (icon) return icon;
  }
  return undefined;
}

/** What a table cell without text shows: the answer that its icon or its class gives, or that it has a picture. */
export function describeEmptyCell(cell: Element, icon: Element | undefined): string {
  const meaning = (icon && meaningOf(icon)) ?? meaningOfBox(cell) ?? (icon?.parent && meaningOfBox(icon.parent));
  if (meaning) return meaning === "yes" ? "Yes" : "No";
  if (!icon || !(icon.tag === "svg" || icon.tag === "i")) return "";
  const name = classWords(`${icon.className} ${icon.parent?.className}`);
  if (/(?:^|[\s-])(?:minus|dash)(?:[\s-]|$)/.test(name)) return "–";
  const colour = COLOUR.exec(name)?.[1];
  return colour ? `(icon: ${colour})` : "(icon)";
}

function meaningOfBox({ className }: Element): IconMeaning | undefined {
  const words = classWords(className);
  if (/(?:^|[\s-])(?:no|cross|false|excluded|unavailable|unsupported|not-\w{7,9})(?:\s|$)/.test(words)) return "no";
  return /(?:^|[\s-])(?:yes|tick|check|checked|true|included|available|supported)(?:\s|$)/.test(words)
    ? "yes"
    : undefined;
}
