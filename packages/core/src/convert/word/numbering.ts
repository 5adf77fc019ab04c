import { shownIn } from "../office/symbols.ts";
import { attributeOf, childOf, childrenOf, integerOf, isOn, valueAt, type XmlElement } from "../office/xml.ts";
import { formatNumber } from "./number-formats.ts";
import { fontOf, type WordStyle, type WordStyles } from "./styles.ts";

export interface ListMark {
  level: number;
  /** As Word shows it. A plain bullet has none, and a level that shows nothing has the empty one. */
  label: string | undefined;
}

/** Counts a paragraph, if it is in a list. It must be called once for each, in order. */
export type Numbering = (properties: XmlElement | undefined, style: WordStyle) => ListMark | undefined;

/** One use of a list definition. All uses of a definition count together. */
interface List {
  levels: (XmlElement | undefined)[];
  /** Where this use starts a level anew, the first time that it reaches it. */
  restarts: (number | undefined)[];
  starts: number[];
  counts: (number | undefined)[];
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MAX_LABEL_CHARS = 255;
/** A bullet that says something of its item: a box, a tick, a cross, or words. */
const MEANINGFUL_BULLET = /[☐☑☒✓✔✗✘✅❌]|[\p{L}\p{N}]{2}/u;

export function readNumbering(root: XmlElement | undefined, styles: WordStyles): Numbering {
  const byAttribute = (name: string, key: string) =>
    new Map(childrenOf(root, name).map((one) => [attributeOf(one, key), one]));
  const definitions = byAttribute("abstractNum", "abstractNumId");
  const uses = byAttribute("num", "numId");
  const counts = new Map<XmlElement, List["counts"]>();
  const lists = new Map<string, List | undefined>();

  /** A definition may only point at a list style, whose own list has the levels. */
  function definitionOf(use: XmlElement | undefined): XmlElement | undefined {
    const own = definitions.get(valueAt(use, "abstractNumId"));
    const link = valueAt(own, "numStyleLink");
    if (!link) return own;
    const linkedUse = uses.get(attributeOf(styles.get("numbering", link).paragraph.get("numId"), "val"));
    return definitions.get(valueAt(linkedUse, "abstractNumId")) ?? own;
  }

  function createList(id: string): List | undefined {
    const use = uses.get(id);
    const definition = definitionOf(use);
    if (!definition) return undefined;
    const atLevel = (parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined =>
      childrenOf(parent, name).find((one) => integerOf(attributeOf(one, "ilvl")) === level);
    const overrides = LEVELS.map((level) => atLevel(use, "lvlOverride", level));
    const levels = LEVELS.map((level) => childOf(overrides[level], "lvl") ?? atLevel(definition, "lvl", level));
    const restarts = overrides.map((override) => integerOf(valueAt(override, "startOverride")));
    const starts = LEVELS.map((level) => restarts[level] ?? integerOf(valueAt(levels[level], "start")) ?? 0);
    if (!counts.has(definition)) counts.set(definition, []);
    return { levels, restarts, starts, counts: counts.get(definition) ?? [] };
  }

  return (properties, style) => {
    const id = valueAt(properties, "numPr", "numId") ?? attributeOf(style.paragraph.get("numId"), "val");
    if (id === undefined || id === "0") return undefined;
    if (!lists.has(id)) lists.set(id, createList(id));
    const list = lists.get(id);
    if (!list) return undefined;
    const level = integerOf(valueAt(properties, "numPr", "ilvl")) ?? levelOfStyle(list, style);
    if (!list.levels[level]) return undefined;
    advance(list, level);
    return { level, label: labelOf(list, level) };
  };
}

/** The level that names the style, or else the one that the style names. */
function levelOfStyle({ levels }: List, style: WordStyle): number {
  const linked = levels.findIndex((level) => valueAt(level, "pStyle") === style.id);
  return linked >= 0 ? linked : (integerOf(attributeOf(style.paragraph.get("ilvl"), "val")) ?? 0);
}

function advance({ levels, restarts, starts, counts }: List, level: number): void {
  // A level that was skipped counts as having had its first item.
  for (let outer = 0; outer < level; outer++) counts[outer] ??= starts[outer];
  const count = counts[level];
  counts[level] = restarts[level] ?? (count === undefined ? starts[level] : count + 1);
  restarts[level] = undefined;
  for (const inner of LEVELS.slice(level + 1)) {
    // It names, from 1, the deepest level after which this one starts again. With 0 it never does.
    const restartsAfter = integerOf(valueAt(levels[inner], "lvlRestart")) ?? inner;
    if (level < restartsAfter) counts[inner] = undefined;
  }
}

function labelOf({ levels, counts, starts }: List, level: number): string | undefined {
  const own = levels[level];
  if (isOn(childOf(own, "rPr", "vanish"))) return "";
  const pattern = (valueAt(own, "lvlText") ?? "").slice(0, MAX_LABEL_CHARS);
  if (formatOf(own) === "bullet") {
    const bullet = shownIn(fontOf(childOf(own, "rPr", "rFonts")), pattern).trim();
    return MEANINGFUL_BULLET.test(bullet) ? bullet : undefined;
  }
  const isLegal = isOn(childOf(own, "isLgl"));
  const numberAt = (_: string, digit: string): string => {
    const at = Number(digit) - 1;
    const format = formatOf(levels[at]);
    const isDecimal = isLegal && format !== "decimalZero" && format !== "none";
    return at > level ? "" : formatNumber(counts[at] ?? starts[at] ?? 0, isDecimal ? "decimal" : format);
  };
  return pattern.replace(/%([1-9])/g, numberAt).trim();
}

function formatOf(level: XmlElement | undefined): string {
  const format = childOf(level, "numFmt");
  return attributeOf(format, "format") ?? attributeOf(format, "val") ?? "decimal";
}
