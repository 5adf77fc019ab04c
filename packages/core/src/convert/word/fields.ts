// A field is an instruction and the result that Word stored for it. Some kinds store none, and Word draws them itself.
import { linkTo } from "../links.ts";
import { shownIn } from "../office/symbols.ts";
import { attributeOf, childOf, childrenOf, integerOf, isOn, valueAt, type XmlElement } from "../office/xml.ts";

export interface WordField {
  instruction: string;
  /** The state of a form's control. */
  form: XmlElement | undefined;
  /** Whether its instruction has ended and its result begun. */
  isInResult: boolean;
  hasResult: boolean;
  link?: string | undefined;
}

const MAX_INSTRUCTION_CHARS = 4000;
const MAX_EQUATION_DEPTH = 10;

function wordsOf(instruction: string): string[] {
  const words = instruction.slice(0, MAX_INSTRUCTION_CHARS).matchAll(/"([^"]*)"?|[^\s"]+/g);
  return Array.from(words, ([word, quoted]) => quoted ?? word);
}

export const kindOf = ({ instruction }: WordField): string =>
  /^\s{0,99}([a-z]+)/i.exec(instruction)?.[1]?.toUpperCase() ?? "";

const switchOf = (words: string[], name: string): string | undefined =>
  words.includes(name) ? words[words.indexOf(name) + 1] : undefined;

export function linkOf(field: WordField): string | undefined {
  if (kindOf(field) !== "HYPERLINK") return undefined;
  const words = wordsOf(field.instruction);
  const address = words.slice(1).find((word, at) => !word.startsWith("\\") && !/^\\[lot]$/.test(words[at] ?? ""));
  return linkTo(address, switchOf(words, "\\l"));
}

/** What Word shows for a field that has no stored result. `count` gives the next number of an automatic sequence. */
export function drawnText(field: WordField, count?: () => number): string {
  const words = wordsOf(field.instruction);
  const box = childOf(field.form, "checkBox");
  if (box) return isOn(childOf(box, "checked") ?? childOf(box, "default")) ? "☒" : "☐";
  const list = childOf(field.form, "ddList");
  if (list) {
    const chosen = integerOf(valueAt(list, "result") ?? valueAt(list, "default")) ?? 0;
    return attributeOf(childrenOf(list, "listEntry")[chosen], "val") ?? "";
  }
  switch (kindOf(field)) {
    case "FORMTEXT":
      return valueAt(field.form, "textInput", "default") ?? "";
    case "SYMBOL":
      return shownIn(switchOf(words, "\\f"), String.fromCharCode(Number(words[1]) || 32));
    case "MACROBUTTON":
    case "GOTOBUTTON":
      return words.slice(2).join(" ");
    case "AUTONUM":
    case "AUTONUMLGL":
      return count ? `${count()}.` : "";
    case "EQ":
      return equationText(field.instruction.slice(0, MAX_INSTRUCTION_CHARS).trim().slice(2));
    default:
      return "";
  }
}

/** Older files make fractions, roots and ruby with switches, as in `\f(1,2)`. The innermost are written first. */
function equationText(instruction: string): string {
  const isRuby = /\\\* ?jc\d/.test(instruction);
  const grouped = (term = ""): string => (/^[\p{L}\p{N}.]*$/u.test(term) ? term : `⟮${term}⟯`);
  const write = (_: string, name: string, options: string, inner: string): string => {
    const terms = inner.split(/[,;]/).map((term) => term.trim());
    if (name === "f") return terms.map(grouped).join("/");
    if (name === "r") return `${terms.length > 1 ? terms[0] : ""}√${grouped(terms.at(-1))}`;
    if (name === "o" && isRuby) return `${terms[1] ?? ""}⟮${terms[0]}⟯`;
    if (name === "s" && !isRuby) return (options.includes("do") ? "_" : "^") + grouped(terms.join(" "));
    return terms.join(" ");
  };
  let text = instruction.replace(/\\\* ?(?:"[^"]{0,200}"|\w{1,30})/g, "");
  for (let depth = 0; depth < MAX_EQUATION_DEPTH; depth++) {
    text = text.replace(/\\([a-zA-Z])(?![a-z])([^()]{0,40}?)\(([^()]{0,500})\)/g, (all, name, options, inner) =>
      write(all, name.toLowerCase(), options, inner),
    );
  }
  return text.replaceAll("⟮", "(").replaceAll("⟯", ")").trim();
}
