import { describe, expect, test } from "vitest";
import { extract } from "./index.ts";
import { htmlToMarkdown } from "./testing/pages.ts";

const URL = "https://example.com/guide/page";
const writes = (_: string, html: string, markdown: string) => expect(htmlToMarkdown(html, URL)).toBe(markdown);

describe("text", () => {
  test.each([
    ["emphasis without its edge spaces", "a<b> b <i>c</i> </b>d <s>9</s>", "a **b *c*** d ~~9~~"],
    ["no emphasis inside a word", "<b>W</b>ind un<em>tie</em>d 船は<strong>七時</strong>に", "Wind untied 船は七時に"],
    ["adjacent bold as one", "<b>a</b><strong>b</strong> <b>c</b>", "**ab c**"],
    ["line breaks, and two as a new paragraph", "a<br>b<br> <br>c", "a\nb\n\nc"],
    [
      "a word split over spans",
      "<p><span>un</span><span>believ</span><wbr>able hy&shy;phen</p>",
      "unbelievable hyphen",
    ],
    ["a label apart from its value", "<div><span>Weight</span><span>185 g</span></div>", "Weight 185 g"],
    [
      "a price in one piece",
      "<div><span class=a>£</span><span class=b>27</span><span class=c>.95</span></div>",
      "£27.95",
    ],
    ["spans shown as blocks", "<span style='display:block'>a</span><span class='block'>b</span>", "a\n\nb"],
    ["wrapped Chinese without spaces", "<p>今天\n天气</p>", "今天天气"],
    ["ruby without its readings", "<ruby>東京<rp>(</rp><rt>とうきょう</rt><rp>)</rp></ruby>に", "東京に"],
    ["line ends that a style keeps", "<div style='white-space: pre-wrap'>a\nb</div>", "a\nb"],
    [
      "raised and lowered text",
      "10<sup>-3</sup> x<sup>n+1</sup> H<sub>2</sub>O a<sub>i</sub> 4<sup>th</sup>",
      "10^-3 x^{n+1} H₂O a_i 4th",
    ],
    ["raised cents", "$9<sup>99</sup> or €1,200<sup>.50</sup>", "$9.99 or €1,200.50"],
    [
      "code spans",
      "<code>a_b*c*</code>, <code>`x`</code>, <kbd>Ctrl</kbd> <kbd>C</kbd>",
      "`a_b*c*`, `` `x` ``, `Ctrl C`",
    ],
    [
      "no needless escapes",
      "__init__, snake_case_name, 2 * 3 * 4, [1], a|b, C:\\dir, #1, List&lt;T&gt;",
      "__init__, snake_case_name, 2 * 3 * 4, [1], a|b, C:\\dir, #1, List<T>",
    ],
    [
      "text that looks like Markdown",
      "<p># a</p><p>```</p><p>*b* [c](d) &lt;img src=x&gt;</p>",
      "\\# a\n\n\\`\\`\\`\n\n\\*b\\* [c]\\(d) \\<img src=x>",
    ],
    ["no invisible controls", "a\u200bb\u202ec\u001b[31md\u{e0041}", "abcd"],
    [
      "headings without their tools",
      "<h2><a href='#a' class=anchor>#</a><b>A</b><br>b<a class=headerlink href='#a'>¶</a></h2>",
      "## A b",
    ],
    ["a heading that is its own permalink", "<h2><a class=headerlink href='#a'>Setup</a></h2>", "## Setup"],
    ["a heading by role", "<div role=heading aria-level=3>A</div>", "### A"],
    ["an unclosed heading", "<h2>A<p>b</p><p>c</p>", "## A\n\nb\n\nc"],
  ])("%s", writes);
});

describe("links and images", () => {
  test.each([
    ["absolute", "<a href='../a b?x=1&amp;y=2#z'>t</a>", "[t](https://example.com/a%20b?x=1&y=2#z)"],
    [
      "without tracking",
      "<a href='/a?utm_source=x&id=7&fbclid=y'>t</a> <a href='/b?gclid=1'>u</a>",
      "[t](https://example.com/a?id=7) [u](https://example.com/b)",
    ],
    ["within the page as text", "<a href='#x'>a</a> <a href='page#y'>b</a>", "a b"],
    ["scripts and data as text", "<a href=' javascript:go()'>a</a> <a href='data:text/html,x'>b</a>", "a b"],
    ["an address once", "<a href='https://a.example/'>https://a.example</a>", "https://a.example"],
    ["brackets that would break the link", "<a href='/a)'>b]</a>", "[b\\]](https://example.com/a%29)"],
    [
      "a card's address once",
      "<a href=/a><p>New</p><h3>Title</h3><p>More</p></a>",
      "New\n\n### [Title](https://example.com/a)\n\nMore",
    ],
    [
      "images by their alt text",
      "<img src=a.png alt='A gull'><img src=b.png><img src=c.png alt='🙂'>",
      "![A gull]() 🙂",
    ],
  ])("%s", writes);

  test("the full view gives the addresses of images, but never data", () => {
    const html =
      "<img alt=Gull src='data:image/gif;base64,AAAA' data-src=g.jpg><img alt=Tern src='data:image/gif;base64,AAAA'>";
    expect(extract(html, { url: URL, view: "full" }).markdown).toBe(
      "![Gull](https://example.com/guide/g.jpg) ![Tern]()",
    );
  });

  test("relative links stay relative when the page's address is unknown", () => {
    expect(htmlToMarkdown("<a href='a/b c?utm_id=1'>t</a>")).toBe("[t](a/b%20c)");
  });
});

describe("lists and quotations", () => {
  test.each([
    ["numbers", "<ol start=9><li>a<li>b<ul><li>c</ul><li value=20>d</ol>", "9. a\n10. b\n    - c\n20. d"],
    ["reversed numbers", "<ol reversed><li>a<li>b</ol>", "2. a\n1. b"],
    [
      "blocks inside an item",
      "<ol><li><p>a<pre>x\n\n y</pre><p>b<li>c</ol>",
      "1. a\n\n   ```\n   x\n\n    y\n   ```\n\n   b\n2. c",
    ],
    [
      "tasks",
      "<ul><li><input type=checkbox disabled checked> a<li><input type=checkbox disabled> b</ul>",
      "- [x] a\n- [ ] b",
    ],
    ["nested quotations", "<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote>", "> a\n>\n> > b\n>\n> c"],
    ["definitions", "<dl><dt>A<dd><p>b<p>c<dt>D<dt>E<dd>f</dl>", "**A**\n: b\n\n  c\n\n**D**\n**E**\n: f"],
    [
      "signatures",
      "<dl><dt class='sig py'><b>f</b>(<em>*args</em>)<a class=headerlink href=#f>¶</a><dd>b</dl>",
      "`f(*args)`\n: b",
    ],
    ["folded sections", "<details><summary>Q?</summary>A.</details>", "**Q?**\n\nA."],
    [
      "footnotes",
      "<p>a<sup><a href=#n1>[1]</a></sup></p><ol><li id=n1><p>Note. <a href=#r1>↩</a></ol>",
      "a[^1]\n\n[^1]: Note.",
    ],
    [
      "a footnote whose number stands apart",
      "<p>a<sup><a href=#n1>[1]</a></sup></p><div id=n1><span>[<a href=#r1>1</a>]</span><p>Note.</div>",
      "a[^1]\n\n[^1]: Note.",
    ],
    [
      "a footnote whose number is a term",
      "<p>a<sup><a href=#n1>[1]</a></sup></p><dl><dt id=n1>1<dd><p>1 in 5.</dl>",
      "a[^1]\n\n[^1]: 1 in 5.",
    ],
  ])("%s", writes);
});

describe("tables", () => {
  const head = "| A | B |\n| --- | --- |\n";
  const table = (rows: string) => `<table><tr><th>A<th>B${rows}</table>`;
  test.each([
    ["pipes and breaks", table("<tr><td>a|b<td><p>c<p><code>d|e</code>"), `${head}| a\\|b | c<br>\`d\\|e\` |`],
    ["no header row", "<table><tr><td>a<td>b<tr><td>c<td>d</table>", "| | |\n| --- | --- |\n| a | b |\n| c | d |"],
    ["a bold first row as the header", "<table><tr><td><b>A</b><td><b>B</b><tr><td>c<td>d</table>", `${head}| c | d |`],
    ["spans", table("<tr><td rowspan=2>a<td>b<tr><td>c<tr><td colspan=2>d"), `${head}| a | b |\n| a | c |\n| d | |`],
    [
      "two header rows as one",
      "<table><thead><tr><th rowspan=2>Day<th colspan=2>Fare<tr><th>Adult<th>Child<tbody><tr><td>Mon<td>5<td>2</table>",
      "| Day | Fare Adult | Fare Child |\n| --- | --- | --- |\n| Mon | 5 | 2 |",
    ],
    [
      "a caption and a footer",
      "<table><caption>Cap</caption><tr><th>A<th>B<tfoot><tr><td>e<td>f<tbody><tr><td>c<td>d</table>",
      `Cap\n\n${head}| c | d |\n| e | f |`,
    ],
    [
      "icons by their labels",
      table("<tr><td><svg aria-label=Yes></svg><td><i></i><span class=sr-only>No</span>"),
      `${head}| Yes | No |`,
    ],
    [
      "code after its row",
      table("<tr><td>a<td><pre>x\n y</pre><tr><td>b<td>c"),
      `${head}| a | |\n\n\`\`\`\nx\n y\n\`\`\`\n\n${head}| b | c |`,
    ],
    ["no empty columns", "<table><tr><th>A<th><th>B<tr><td>c<td> <td>d</table>", `${head}| c | d |`],
    ["a huge span", table("<tr><td colspan=999999999 rowspan=999999999>a"), `${head}| a | |`],
    [
      "a table by roles",
      "<div role=table><div role=row><span role=columnheader>A</span><span role=columnheader>B</span></div><div role=row><span role=cell>c</span><span role=cell>d</span></div></div>",
      `${head}| c | d |`,
    ],
    ["layout as prose", "<table><tr><td><p>a<td><h2>B</h2><p>c</table>", "a\n\n## B\n\nc"],
  ])("%s", writes);
});

test("anchors are offsets into the Markdown", () => {
  const { markdown, anchors } = extract(
    "<h1>T</h1><section id=s><h2>One</h2></section><a name=old></a><h2>Two</h2><dl><dt id=__proto__>Term<dd>x</dl>",
  );
  const lineAt = (offset: number) => markdown.slice(offset).split("\n")[0];
  expect(Object.entries(anchors).map(([id, offset]) => [id, lineAt(offset)])).toEqual([
    ["s", "## One"],
    ["old", "## Two"],
    ["__proto__", "**Term**"],
  ]);
});
