import { shownIn } from "../../office/symbols.ts";
import type { FontStyle } from "../types.ts";

/** A glyph as PDF.js gives it. */
export interface Glyph {
  unicode: string;
  originalCharCode: number;
  width: number;
  vmetric?: number[];
  isSpace: boolean;
}

/** A font as PDF.js gives it. */
export interface FontData {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  vertical?: boolean;
  composite?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
  bbox?: number[];
}

export interface Font {
  data: FontData;
  style: FontStyle;
  /** How often each character has been drawn so far, by its code. */
  seen: Map<number, { glyph: Glyph; count: number }>;
  /** `inferred`: it has no Unicode map, but its glyphs are in the standard order. */
  mapping: "known" | "inferred" | "unknown";
}

export const UNKNOWN = "\ufffd";

const BOLD = /bold|black|heavy|demi|medi(?!cal)|[.-]B[dI]?(?:$|\+)|CMBX|SFBX/i;
const ITALIC = /ital|obli|[.-]B?It?(?:$|\+)|(?:bold|regular)It|CMTI|SFTI/i;
const MONO = /mono(?!type)|courier|consol|menlo|typewriter|CMTT|SFTT|NimbusMon/i;
const NO_CHARACTER = /[\p{Cc}\p{Co}\ufffd]/u;
const PRESENTATION_FORM = /[\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc\u2f00-\u2fd5]/;
// TrueType's standard order has ASCII from the space on, as glyphs 3 to 97.
const STANDARD_ORDER = { space: 3, last: 97, offset: 29 };
const TEX_LIGATURES: Record<number, string> = { 11: "ff", 12: "fi", 13: "fl", 14: "ffi", 15: "ffl" };
// Some typesetters' maths fonts name their signs after the Latin-1 letters whose places they take.
const MISNAMED_SIGNS: Record<string, string> = { "¼": "=", þ: "+", ð: "(", Þ: ")" };
const DINGBATS: Record<number, string> = { 251: "✗", 252: "✓", 253: "☒", 254: "☑", 168: "☐", 111: "☐" };

export function createFont(id: string, data: FontData): Font {
  const name = data.name?.replace(/^[A-Z]{6}\+/, "") || id;
  const style = {
    name: name.replace(/\+\w+$/, ""),
    isBold: Boolean(data.bold || data.black) || BOLD.test(name),
    isItalic: Boolean(data.italic) || ITALIC.test(name),
    isMono: MONO.test(name),
  };
  return { data, style, seen: new Map(), mapping: "known" };
}

export function noteGlyph({ seen }: Font, glyph: Glyph): void {
  const entry = seen.get(glyph.originalCharCode);
  if (entry) entry.count++;
  else seen.set(glyph.originalCharCode, { glyph, count: 1 });
}

/** Judges a font by all that it has drawn. Without a Unicode map, PDF.js passes its codes off as characters. */
export function judgeMapping(font: Font): void {
  const count = (passes: (glyph: Glyph) => boolean): number =>
    [...font.seen.values()].reduce((sum, entry) => sum + (passes(entry.glyph) ? entry.count : 0), 0);
  const total = count(() => true);
  const echoed = count(({ unicode, originalCharCode }) => unicode.charCodeAt(0) === originalCharCode);
  const controls = count(({ unicode }) => unicode < " " && !"\t\n\r".includes(unicode));
  const marks = count(({ unicode }) => /[!"#$%&'*+]/.test(unicode));
  const letters = count(({ unicode }) => /[a-z]/.test(unicode));
  // Subsets number their glyphs from 1 or from 33, in order of first use.
  const isRenumbered = font.seen.size >= 10 && (controls > total * 0.2 || marks > Math.max(total * 0.4, letters * 9));
  const isGlyphNumbers = font.data.composite && controls > total * 0.005;
  if (echoed < total * 0.9 || !(isRenumbered || isGlyphNumbers)) font.mapping = "known";
  else font.mapping = hasStandardOrder(font, count) ? "inferred" : "unknown";
}

/** Whether the glyphs read as words in the standard order: narrow spaces, and as many vowels as a language has. */
function hasStandardOrder(font: Font, count: (passes: (glyph: Glyph) => boolean) => number): boolean {
  const share = (pattern: RegExp): number => count((glyph) => pattern.test(inferred(glyph))) / count(() => true);
  const widthAt = (char: string): number | undefined =>
    font.seen.get(char.charCodeAt(0) - STANDARD_ORDER.offset)?.glyph.width;
  const hasNarrowI = (widthAt("i") ?? 0) <= (widthAt("e") ?? Infinity);
  const letters = share(/[a-z]/i);
  const vowels = share(/[aeiouy]/i);
  return hasNarrowI && letters > 0.4 && vowels > letters * 0.28 && vowels < letters * 0.58;
}

function inferred({ originalCharCode: code }: Glyph): string {
  const { space, last, offset } = STANDARD_ORDER;
  return code >= space && code <= last ? String.fromCharCode(code + offset) : UNKNOWN;
}

function isSignsOnly({ style, seen }: Font): boolean {
  return style.name.startsWith("Adv") && ![...seen.values()].some(({ glyph }) => /[aeio\d]/.test(glyph.unicode));
}

/** What a glyph stands for, or `UNKNOWN`: a minus sign that vanished would change a number. */
export function textOf(glyph: Glyph, font: Font): string {
  if (font.mapping !== "known") return font.mapping === "inferred" ? inferred(glyph) : UNKNOWN;
  const { unicode } = glyph;
  const code = unicode.charCodeAt(0);
  if (code >= 32 && code < 127) return unicode;
  // A soft hyphen that is drawn is a hyphen, or a minus sign.
  if (/^[\u00ad\u2010\u2011]$/.test(unicode)) return "-";
  if (PRESENTATION_FORM.test(unicode)) return unicode.normalize("NFKC");
  if (font.data.isType3Font && TEX_LIGATURES[code]) return TEX_LIGATURES[code];
  if (unicode.trim() === "") return " ";
  if (MISNAMED_SIGNS[unicode] && isSignsOnly(font)) return MISNAMED_SIGNS[unicode];
  if (!NO_CHARACTER.test(unicode)) return unicode;
  // Symbol and Wingdings are mapped to private characters, at their own codes from U+F000.
  if (/dings|dingbat/i.test(font.style.name)) return DINGBATS[code & 0xff] ?? "•";
  const isSymbol = code >> 8 === 0xf0 && (/symbol/i.test(font.style.name) || code === 0xf0b7);
  return isSymbol && code >= 0xf020 ? shownIn("Symbol", unicode) : UNKNOWN;
}
