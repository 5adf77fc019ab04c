import { attribute, childElements, type Element, squeeze, textOf } from "../html/tree.ts";

const ACCENTS: Record<string, string> = {
  "^": "hat",
  ˆ: "hat",
  "¯": "overline",
  "‾": "overline",
  "―": "overline",
  "→": "vec",
  "\u20d7": "vec",
  "~": "tilde",
  "˜": "tilde",
  "˙": "dot",
  "¨": "ddot",
  "⏞": "overbrace",
};
const COMMANDS = new Map(
  `α alpha β beta γ gamma δ delta ε epsilon ϵ epsilon ζ zeta η eta θ theta κ kappa λ lambda μ mu ν nu ξ xi π pi ρ rho
  σ sigma τ tau φ phi ϕ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega
  ∑ sum ∏ prod ∫ int ∞ infty ∂ partial ∇ nabla ± pm × times ÷ div ⋅ cdot · cdot ≤ le ≥ ge ≠ ne ≈ approx ≡ equiv
  ∈ in ⊂ subset ∪ cup ∩ cap → to ⇒ Rightarrow ∀ forall ∃ exists … ldots`
    .split(/\s+/)
    .flatMap((word, i, words): [string, string][] => (i % 2 ? [] : [[word, `\\${words[i + 1]} `]])),
);
const FUNCTION_NAME = /^(?:a?(?:sin|cos|tan)h?|cot|sec|csc|log|ln|exp|lim|max|min|det|gcd|sup|inf)$/;
/** MathJax's own layout boxes for scripts and limits, which stand between an element and its real children. */
const SCRIPT_BOXES = new Set(["script", "frac", "dbox", "dtable", "row"]);

/** TeX for presentation MathML, or for MathJax's HTML and SVG output, which mirror it. */
export function mathmlToTex(math: Element): string {
  return squeeze(convert(math)).replace(/ (?=[}^_])/g, "");
}

function nameOf(element: Element): string {
  return attribute(element, "data-mml-node") ?? element.tag.replace(/^(?:mjx-|\w+:)/, "");
}

function operandsOf(element: Element): Element[] {
  return childElements(element).flatMap((child) => {
    const name = nameOf(child);
    if (SCRIPT_BOXES.has(name)) return operandsOf(child);
    return name === "line" || name === "spacer" || name === "rect" ? [] : [child];
  });
}

/** A token's characters. MathJax draws them, and names each by its code point. */
function charactersOf(element: Element): string {
  const hex = attribute(element, "data-c") ?? /mjx-c([\dA-F]{2,5})\b/.exec(element.className)?.[1];
  if (hex && /^[\da-f]{2,5}$/i.test(hex)) return String.fromCodePoint(Number.parseInt(hex, 16)).normalize("NFKC");
  return element.children.map((child) => (typeof child === "string" ? child.trim() : charactersOf(child))).join("");
}

function token(element: Element): string {
  return symbolsToTex(charactersOf(element));
}

export function symbolsToTex(text: string): string {
  if (FUNCTION_NAME.test(text)) return `\\${text} `;
  return text.replace(/[{}%#&$]|[^ -~]/gu, (character) => {
    if (character === "−") return "-";
    if (character === "\u200b" || (character >= "\u2061" && character <= "\u2064")) return "";
    return character <= "~" ? `\\${character}` : (COMMANDS.get(character) ?? character);
  });
}

const group = (tex: string): string => (tex.length === 1 ? tex : `{${tex}}`);
const base = (tex: string): string => (/^(?:\\?[a-z]+ ?|[\d.]+|.|\(.*\))$/i.test(tex) ? tex : `{${tex}}`);

function convert(element: Element): string {
  const name = nameOf(element);
  if (name === "mi" || name === "mn" || name === "mo") return token(element);
  if (name === "mtext" || name === "ms") return `\\text{${textOf(element) || charactersOf(element)}}`;
  if (name.startsWith("annotation") || name === "mphantom" || name === "surd" || name === "defs") return "";
  if (name === "mspace") return " ";
  const operands = operandsOf(element);
  if (operands.length === 0) return token(element);
  const parts = operands.map(convert);
  const [a = "", b = "", c = ""] = parts;
  switch (name) {
    case "mfrac":
      return /^0(?:px|pt|em)?$/.test(attribute(element, "linethickness") ?? "")
        ? `{${a} \\atop ${b}}`
        : `\\frac{${a}}{${b}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("").replace("√", "")}}`;
    case "mroot":
      return `\\sqrt[${b}]{${a}}`;
    case "msup":
      return `${base(a)}^${group(b)}`;
    case "msub":
    case "munder":
      return `${base(a)}_${group(b)}`;
    case "msubsup":
    case "munderover":
      // MathJax's drawn output puts the upper script first.
      return element.tag.endsWith(name) && !element.tag.startsWith("mjx-")
        ? `${base(a)}_${group(b)}^${group(c)}`
        : `${base(a)}_${group(c)}^${group(b)}`;
    case "mover": {
      const sign = operands[1] ? charactersOf(operands[1]) : "";
      return Object.hasOwn(ACCENTS, sign) ? `\\${ACCENTS[sign]}{${a}}` : `\\overset{${b}}{${a}}`;
    }
    case "mmultiscripts":
      return multiscripts(operands.map(nameOf), parts);
    case "mfenced":
      return `${attribute(element, "open") ?? "("}${parts.join(",")}${attribute(element, "close") ?? ")"}`;
    case "mtable":
      return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
    case "mtr":
    case "mlabeledtr":
      return parts.join(" & ");
    default:
      // Two numbers side by side are two.
      return parts
        .map((part, i) => (/^\d/.test(part) && /\d/.test(parts[i - 1]?.slice(-1) ?? "") ? `\\,${part}` : part))
        .join("");
  }
}

/** A base, then pairs of a lower and an upper script, of which those after `mprescripts` stand before the base. */
function multiscripts(names: string[], [nucleus = "", ...scripts]: string[]): string {
  const split = names.includes("mprescripts") ? names.indexOf("mprescripts") - 1 : scripts.length;
  const written = (pairs: string[]): string => pairs.map((tex, i) => tex && `${i % 2 ? "^" : "_"}{${tex}}`).join("");
  const before = written(scripts.slice(split + 1));
  return (before && `{}${before}`) + nucleus + written(scripts.slice(0, split));
}
