// The library would give hidden and deleted text as if it stood, 10^5 as 105 and μ as m. It also drops what fields
// draw, and shifts the cells of inner tables. So it gets the file with these written out as plain text.
import { isUtf8 } from "node:buffer";
import { drawnText } from "../word/fields.ts";
import type { FileNotes } from "./notes.ts";
import { isSymbolFont, shownIn } from "./symbols.ts";
import { NUMBER_START } from "./text.ts";

/** What holds until its group closes. */
interface Formatting {
  isHidden?: boolean;
  isDeleted?: boolean;
  isRaised?: boolean;
  font?: number;
  /** How many characters follow a `\u` for readers that do not know it. */
  fallbackChars: number;
  /** The control word that says what the group holds, if that is not the document's text. */
  destination?: string;
  isInMargin?: boolean;
  isInInnerTable?: boolean;
  field?: RtfField;
}

interface RtfField {
  instruction: string;
  hasResult: boolean;
  /** A form control's `\fftype`, `\ffres` and `\ffdefres`. */
  form: Record<string, number>;
  choices: string[];
}

// A control word with its number, an escaped character, a brace, or text.
const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'..|\\.|[{}]|[^\\{}]+/gs;
const DESTINATION =
  /^(?:fonttbl|stylesheet|listtable|listtext|pntext|pn|info|fldinst|formfield|datafield|ffl|pict|objdata|sp|xe|tc|bkmkstart|bkmkend|annotation|nesttableprops|nonesttables)$/;
const DROPPED = /^(?:nesttableprops|nonesttables)$/;
const MARGIN_WORD = /^(?:head|foot)er[lrf]?$/;
const CHARACTER_WORD = /^(?:u|tab|line|bullet|e[mn]dash|[lr](?:dbl)?quote)$/;
const OMITTED_AS = { annotation: "comments", objdata: "embedded objects" } as const;
const FORM = { checkBox: 1, list: 2, unset: 25 };

export function prepareRtf(body: Uint8Array, { omitted }: FileNotes): Uint8Array {
  const bytes = Buffer.from(body);
  // Programs that fill in a template write UTF-8, which RTF does not provide for.
  const source = isUtf8(bytes) ? bytes.toString().replace(/[^\0-\x7f]+/g, asRtf) : bytes.toString("latin1");
  const output: string[] = [];
  const outer: Formatting[] = [];
  const fontNames = new Map<number | undefined, string>();
  let formatting: Formatting = { fallbackChars: 1 };
  let followsRaised = false;
  let charsToSkip = 0;
  let lastBar = -1;

  function readWord(token: string, word: string, number: number | undefined): string {
    if (word === "annotation" || word === "objdata") omitted.add(OMITTED_AS[word]);
    if (word === "ffl") formatting.field?.choices.push("");
    if (formatting.field && word.startsWith("ff")) formatting.field.form[word] = number ?? 0;
    formatting = apply(formatting, word, number);
    return withoutInnerTables(token, word);
  }

  /** An inner table becomes lines of its outer cell, with a bar between its columns. */
  function withoutInnerTables(token: string, word: string): string {
    if (word === "nestcell") lastBar = output.length;
    if (word === "nestrow" && lastBar >= 0) output[lastBar] = "\\par ";
    if (DROPPED.test(formatting.destination ?? "")) return "\\nonesttables ";
    if (word === "nestcell") return "{ | }";
    if (word === "par" && formatting.isInInnerTable) return "{ }";
    return word === "itap" && formatting.isInInnerTable ? "\\itap1 " : token;
  }

  /** What a token stands for, without the characters that follow a `\u` for older readers. */
  function takeCharacters(token: string, word: string | undefined): string {
    const characters = charactersOf(token).slice(charsToSkip);
    charsToSkip = word === "u" ? formatting.fallbackChars : Math.max(0, charsToSkip - charactersOf(token).length);
    return characters;
  }

  function readData(token: string, word: string | undefined): string {
    const { destination, font, field } = formatting;
    if (destination === "fonttbl" && !fontNames.has(font) && token.includes(";"))
      fontNames.set(font, token.replace(";", "").trim());
    if (destination === "fonttbl" && isSymbolFont(token.trim())) fontNames.set(font, token.trim());
    if (destination === "fldinst" && field) field.instruction += takeCharacters(token, word);
    if (destination === "ffl" && field) field.choices.push(`${field.choices.pop()}${takeCharacters(token, word)}`);
    return token;
  }

  function readText(token: string, word: string | undefined): string {
    if (formatting.destination || token === "\\*") return readData(token, word);
    if (!token.replace(/[\r\n]/g, "")) return token;
    if (formatting.field) formatting.field.hasResult = true;
    if (formatting.isHidden || formatting.isDeleted) {
      if (token.trim()) omitted.add(formatting.isDeleted ? "text that tracked changes delete" : "hidden text");
      return "{}";
    }
    if (formatting.isInMargin && !token.startsWith("\\") && /[a-z]/i.test(token))
      omitted.add("page headers and footers");
    return asShown(token, word);
  }

  /** Writes out a symbol font's characters, and puts a `^` before a raised number. */
  function asShown(token: string, word: string | undefined): string {
    const font = fontNames.get(formatting.font);
    const isSymbol = isSymbolFont(font) && charactersOf(token) !== "";
    const shown = shownIn(font, takeCharacters(token, word));
    const startsPower =
      formatting.isRaised && !followsRaised && (NUMBER_START.test(shown.trimStart()) || /^[-−–+]$/.test(shown));
    if (token.trim() || !formatting.isRaised) followsRaised = formatting.isRaised === true;
    return (startsPower ? "{^}" : "") + (isSymbol ? asRtf(shown) : token);
  }

  function closeGroup(): string {
    const { field, isHidden, isDeleted } = formatting;
    charsToSkip = 0;
    formatting = outer.pop() ?? { fallbackChars: 1 };
    const endsField = field && field !== formatting.field && !field.hasResult && !isHidden && !isDeleted;
    return endsField ? `}${asRtf(drawnBy(field))}` : "}";
  }

  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const [token, word, digits] = match;
    const number = digits === undefined ? undefined : Number(digits);
    // Binary data is a picture's, and is left out.
    if (word === "bin") tokens.lastIndex += Math.max(0, number ?? 0);
    else if (token === "{") {
      outer.push(formatting);
      output.push(token);
    } else if (token === "}") output.push(closeGroup());
    else if (word && !CHARACTER_WORD.test(word)) output.push(readWord(token, word, number));
    else output.push(readText(token, word));
  }
  return Buffer.from(output.join(""), "latin1");
}

function apply(formatting: Formatting, word: string, number: number | undefined): Formatting {
  switch (word) {
    case "v":
      return { ...formatting, isHidden: number !== 0 };
    case "deleted":
      return { ...formatting, isDeleted: number !== 0 };
    case "super":
    case "nosupersub":
    case "sub":
      return { ...formatting, isRaised: word === "super" };
    case "f":
      return { ...formatting, font: number };
    case "uc":
      return { ...formatting, fallbackChars: number ?? 1 };
    case "itap":
    case "pard":
      return { ...formatting, isInInnerTable: (number ?? 0) > 1 };
    case "field":
      return { ...formatting, field: { instruction: "", hasResult: false, form: {}, choices: [] } };
    case "plain":
      return { ...formatting, isHidden: false, isDeleted: false, isRaised: false, font: undefined };
    default:
      if (MARGIN_WORD.test(word)) return { fallbackChars: formatting.fallbackChars, isInMargin: true };
      return DESTINATION.test(word) ? { ...formatting, destination: word } : formatting;
  }
}

/** What a token of text stands for, one character for each byte. */
function charactersOf(token: string): string {
  if (!token.startsWith("\\")) return token.replace(/[\r\n]/g, "");
  if (token[1] === "'") return String.fromCharCode(Number.parseInt(token.slice(2), 16));
  if (/^\\u-?\d/.test(token)) return String.fromCharCode(Number.parseInt(token.slice(2), 10));
  return /^\\[\\{}]/.test(token) ? token.slice(1) : "";
}

const asRtf = (text: string): string =>
  `{\\uc0 ${text.replace(/./gs, (unit) => `\\u${(unit.charCodeAt(0) << 16) >> 16} `)}}`;

function drawnBy({ instruction, form, choices }: RtfField): string {
  const state = (form.ffres === FORM.unset ? undefined : form.ffres) ?? form.ffdefres ?? 0;
  if (form.fftype === FORM.checkBox) return state ? "☒" : "☐";
  if (form.fftype === FORM.list) return choices[state] ?? "";
  return drawnText({ instruction, form: undefined, isInResult: true, hasResult: false });
}
