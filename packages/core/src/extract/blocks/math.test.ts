import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const MATHML = "<mfrac><msub><mi>x</mi><mn>1</mn></msub><mn>2</mn></mfrac>";
const TEX = "\\frac{x_1}{2}";

test.each([
  ["MathML", `<math>${MATHML}</math>`],
  [
    "KaTeX",
    `<span class=katex><span class=katex-mathml><math><semantics><mi>no</mi><annotation encoding="application/x-tex">${TEX}</annotation></semantics></math></span><span class=katex-html>2x1</span></span>`,
  ],
  [
    "MathJax 2",
    `<span class=MathJax_Preview>x1/2</span><span class=MathJax><nobr>x12</nobr></span><script type="math/tex">${TEX}</script>`,
  ],
  [
    "MathJax 2 without its scripts",
    `<span class=MathJax_Preview></span><span class=MathJax data-mathml="<math>${MATHML}</math>">x12</span>`,
  ],
  [
    "MathJax 3",
    `<mjx-container class=MathJax><mjx-math></mjx-math><mjx-assistive-mml><math>${MATHML}</math></mjx-assistive-mml></mjx-container>`,
  ],
  [
    "MathJax 3 drawn in SVG",
    `<mjx-container><svg><g data-mml-node=math><g data-mml-node=mfrac><g data-mml-node=msub><g data-mml-node=mi><use data-c=1D465 /></g><g data-mml-node=mn><use data-c=31 /></g></g><g data-mml-node=mn><use data-c=32 /></g><rect /></g></g></svg></mjx-container>`,
  ],
  [
    "MediaWiki",
    `<span class=mwe-math-element><span style="display: none"><math alttext="{\\displaystyle ${TEX}}"></math></span><img alt="{\\displaystyle ${TEX}}"></span>`,
  ],
  ["an image", `<img class=latex src=x.png alt="${TEX}">`],
  ["TeX left for the browser", `$${TEX}$`],
])("gives the TeX of %s once", (_, html) => {
  expect(htmlToMarkdown(`<p>So ${html} holds.</p>`)).toBe(`So $${TEX}$ holds.`);
});

test.each([
  ["<munderover><mo>∑</mo><mrow><mi>i</mi><mo>=</mo><mn>0</mn></mrow><mi>n</mi></munderover>", "\\sum_{i=0}^n"],
  ["<msqrt><mi>π</mi><mi>r</mi></msqrt><mo>−</mo><mroot><mi>x</mi><mn>3</mn></mroot>", "\\sqrt{\\pi r}-\\sqrt[3]{x}"],
  ["<msup><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>10</mn></msup>", "{a+b}^{10}"],
  ["<mover><mi>v</mi><mo>→</mo></mover><mtext>if so</mtext>", "\\vec{v}\\text{if so}"],
  [
    "<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable>",
    "\\begin{matrix}1 & 2 \\\\ 3\\end{matrix}",
  ],
])("converts %s", (mathml, tex) => {
  expect(htmlToMarkdown(`a<math display=block>${mathml}</math>b`)).toBe(`a\n\n$$${tex}$$\n\nb`);
});

const stack = (kind, layers, rows = "vlist-t vlist-t2") =>
  `<span class=${kind}><span class="${rows}"><span class=vlist-r><span class=vlist>${layers.map((layer) => `<span>${layer}</span>`).join("")}</span></span></span></span>`;
const katex = (html) => `<span class=katex><span class=katex-html>${html}</span></span>`;

test.each([
  [`<span data-latex="${TEX}">${katex("2x1")}</span>`, `$${TEX}$`],
  [katex(stack("mfrac", ["83", "", `x${stack("msupsub", ["2"], "vlist-t")}`])), "$\\frac{x^{2}}{83}$"],
  [katex(stack("mtable", ["3", "1"])), "[formula not readable]"],
  ["<span class=MathJax><span class=mfrac><span>17</span><span>83</span></span></span>", "[formula not readable]"],
  ["<mjx-container><svg><path/></svg></mjx-container>", "[formula not readable]"],
  ["<img class=latex src=/f/7.png>", "[formula not readable]"],
  ['<img src="/latex.php?latex=a+%2B+b&bg=fff">', "$a + b$"],
  ['<img src="https://draw.example/svg.latex?\\dpi{110}a+\\sqrt{b}">', "$a+\\sqrt{b}$"],
  ['<img src="/svg.image?\\frac{3}{7}">', "$\\frac{3}{7}$"],
  ['<img src="/car.php?formula=1" alt="Car">', "![Car]()"],
  ['<img src="/equation_images/%255Csqrt%257Bb%257D">', "$\\sqrt{b}$"],
  [
    "<math><mi>x</mi><mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>",
    "$x{}_{6}^{14}C$",
  ],
])("recovers %s, or says that it cannot", (html, text) => {
  expect(htmlToMarkdown(`<p>So ${html} holds.</p>`)).toBe(`So ${text} holds.`);
});
