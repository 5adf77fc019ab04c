import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const SIGNS = `<style>.usd::before{content:"$"}.eur:after{content:"\\20ac"}.loss:before,li:before{content:"-"}</style>`;
const BACKWARDS = "unicode-bidi: bidi-override; direction: rtl";

test.each([
  ["<span class=counter data-count=1500>0</span> boats", "1500 boats"],
  ['<div class=stat-number data-to-value="98.5">0%</div><div>uptime</div>', "98.5%\n\nuptime"],
  ["<span class=counter data-max=280>0</span> letters", "0 letters"],
  ["<span class=counter data-count=9>7</span> boats", "7 boats"],
  ["<span class=page data-target=3>0</span> boats", "0 boats"],
  [`${SIGNS}<b class=usd>15</b>, <span class=eur>14,50</span>, <span class="loss">20</span>`, "**$15**, 14,50€, -20"],
  [`${SIGNS}<span class=usd>Free</span><ul><li class=bay>7</ul>`, "Free\n\n- 7"],
  [`Call <span style="${BACKWARDS}">0010-555</span>`, "Call 555-0100"],
  [`<style>.r{${BACKWARDS}}</style><span class=r>tset.syab@ofni</span>`, "info@bays.test"],
  ["<bdo dir=rtl>שלום</bdo> <span dir=rtl>555-0100</span>", "שלום 555-0100"],
  ["Updated <time datetime=2031-03-04></time>.", "Updated 2031-03-04."],
  ["4 March 2031 <time datetime=2031-03-04></time>", "4 March 2031"],
  ["Full: <meter value=0.6></meter> Done: <progress value=30 max=120></progress>", "Full: 60% Done: 30 of 120"],
  ["<div>Warmth 5/6 <progress value=5 max=6></progress></div>", "Warmth 5/6"],
  ["Upload <progress value=0 max=100></progress>", "Upload"],
  ['Sales <span><i class="fa fa-caret-down"></i> 4.2%</span>', "Sales ↓ 4.2%"],
  ["<div><span class=material-icons>trending_up</span>$1.20</div>", "↑ $1.20"],
  ["<div><i class=icon-arrow-up></i>12<i class=icon-arrow-down></i></div>", "12"],
  ["<button>1.5<i class=caret-down></i></button>", "1.5"],
  [
    "<svg><g><text>Pump</text></g><foreignObject><div>Valve 7</div></foreignObject></svg>",
    "![Diagram: Pump; Valve 7]()",
  ],
  ["<svg><text>Harbour Ltd</text></svg>", ""],
  ["<select><option>5 kg, $40<option>10 kg, $65</select>", "5 kg, $40; 10 kg, $65"],
  ["<select><option>Under $40<option>$40 to $65</select>", ""],
  ['<input type=submit disabled value="Sold out"><input type=submit value=Buy>', "Sold out"],
  [
    "Press <kbd>Ctrl</kbd><kbd>C</kbd> on <span class=tag>red</span><span class=tag>blue</span>",
    "Press `Ctrl C` on red blue",
  ],
  [
    '<pre><span class="line diff remove">a()</span>\n<span class="line diff add">b()</span></pre>',
    "```\n- a()\n+ b()\n```",
  ],
  ["<pre><del>-a()</del>\n<ins>+b()</ins></pre>", "```\n-a()\n+b()\n```"],
  ["<pre>a()\n<ins>b()</ins></pre>", "```\na()\nb()\n```"],
])("gives what a visitor sees of %s", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});
