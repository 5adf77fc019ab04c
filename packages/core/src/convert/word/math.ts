// Word's equations, as LaTeX.
import { childOf, childrenOf, isOn, textOf, valueAt, type XmlElement } from "../office/xml.ts";

const OPERATORS: Record<string, string> = {
  "∑": "\\sum",
  "∏": "\\prod",
  "∫": "\\int",
  "∬": "\\iint",
  "∭": "\\iiint",
  "∮": "\\oint",
  "⋃": "\\bigcup",
  "⋂": "\\bigcap",
};
const ACCENTS: Record<string, string> = {
  "\u0302": "hat",
  "\u0303": "tilde",
  "\u0304": "bar",
  "\u0305": "bar",
  "\u0307": "dot",
  "\u0308": "ddot",
  "\u20d7": "vec",
};

const escaped = (text: string): string =>
  text.replace(/[\\{}$%#]/g, (sign) => (sign === "\\" ? "\\backslash " : `\\${sign}`));

export function latexOf(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del" || element.name === "moveFrom") return "";
  const part = (name: string): string => latexOf(childOf(element, name));
  const each = (name: string): string[] => childrenOf(element, name).map(latexOf);
  const setting = (name: string): string | undefined => valueAt(element, `${element.name}Pr`, name);
  const script = (sign: string, name: string): string => {
    const text = part(name);
    return text && `${sign}{${text}}`;
  };
  const scripts = (): string => script("_", "sub") + script("^", "sup");
  const base = (): string => {
    const text = part("e");
    return [...text].length === 1 || text.endsWith(")") ? text : `{${text}}`;
  };
  switch (element.name) {
    case "r":
      return runLatex(element);
    case "f":
      return setting("type") === "noBar"
        ? `{${part("num")} \\atop ${part("den")}}`
        : `\\frac{${part("num")}}{${part("den")}}`;
    case "sSub":
    case "sSup":
    case "sSubSup":
      return base() + scripts();
    case "sPre":
      return `{}${scripts()}${part("e")}`;
    case "rad": {
      const degree = part("deg");
      return `\\sqrt${degree && `[${degree}]`}{${part("e")}}`;
    }
    case "nary": {
      const sign = setting("chr") ?? "∫";
      return `${OPERATORS[sign] ?? sign}${scripts()} ${part("e")}`;
    }
    case "d":
      return (
        escaped(setting("begChr") ?? "(") + each("e").join(setting("sepChr") ?? "|") + escaped(setting("endChr") ?? ")")
      );
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
      return base() + script("_", "lim");
    case "limUpp":
      return base() + script("^", "lim");
    case "acc":
      return `\\${ACCENTS[setting("chr") ?? "\u0302"] ?? "hat"}{${part("e")}}`;
    case "bar":
      return `\\${setting("pos") === "top" ? "overline" : "underline"}{${part("e")}}`;
    case "groupChr":
      return groupLatex(setting("chr") ?? "⏟", setting("pos") === "top", part("e"));
    case "m":
      return `\\begin{matrix}${each("mr").join(" \\\\ ")}\\end{matrix}`;
    case "mr":
      return each("e").join(" & ");
    case "eqArr":
      return `\\begin{aligned}${each("e").join(" \\\\ ")}\\end{aligned}`;
    case "phant":
      return setting("show") === undefined || isOn(childOf(element, "phantPr", "show")) ? part("e") : "";
    default:
      return childrenOf(element).map(latexOf).join("");
  }
}

function runLatex(run: XmlElement): string {
  const has = (name: string): boolean => childrenOf(run, "rPr").some((properties) => isOn(childOf(properties, name)));
  const text = escaped(childrenOf(run, "t").map(textOf).join(""));
  if (has("vanish")) return "";
  return has("nor") && text ? `\\text{${text}}` : text;
}

function groupLatex(sign: string, isAbove: boolean, inner: string): string {
  if (sign === "⏟" || sign === "⏞") return `\\${sign === "⏞" ? "over" : "under"}brace{${inner}}`;
  return `\\${isAbove ? "over" : "under"}set{${sign}}{${inner}}`;
}
