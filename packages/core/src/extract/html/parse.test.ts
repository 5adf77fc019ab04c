import { expect, test } from "vitest";
import { parseHtml } from "./parse.ts";
import { selectAll } from "./select.ts";
import { attribute, type Node, textOf } from "./tree.ts";

const show = (node: Node): string =>
  typeof node === "string" ? node : `${node.tag}(${node.children.map(show).join("")})`;
const body = (html: string) => show(parseHtml(html).children[1]).slice("body(".length, -1);

test.each([
  ["upper-case tags", "<P>a<B>b</b></P>", "p(ab(b))"],
  ["unclosed paragraphs", "<p>a<p>b<div>c</div>", "p(a)p(b)div(c)"],
  ["unclosed items", "<ul><li>a<ul><li>b</ul><li><p>c<li>d</ul>", "ul(li(aul(li(b)))li(p(c))li(d))"],
  ["unclosed terms", "<dl><dt>a<dd><p>b<dt>c</dl>", "dl(dt(a)dd(p(b))dt(c))"],
  ["unclosed cells", "<table><td>a<td><b>b<tr><th>c</table>d", "table(tbody(tr(td(a)td(b(b)))tr(th(c))))d"],
  ["crossed formatting", "<b>a<i>b</b>c</i>d", "b(ai(b))i(c)d"],
  ["formatting crossed with a block", "<b>a<p>b</b>c</p>", "b(a)p(b(b)c)"],
  ["a link inside a link", "<a>a<a>b</a>", "a(a)a(b)"],
  ["a heading closed at another level", "<h2>a</h3>b", "h2(a)b"],
  ["a stray end tag in a cell", "<div><table><tr><td>a</div>b</table></div>", "div(table(tbody(tr(td(ab)))))"],
  ["content after the end", "<body>a</body></html><p>b", "ap(b)"],
  ["markup inside a script", "a<script>if (a<b) '<p>'</SCRIPT >b", "ascript(if (a<b) '<p>')b"],
  ["an unclosed title", "<title>a<p>b", "p(b)"],
  ["comments", "a<!-- <p> -->b<!-->c<?php x ?>d", "abcd"],
  ["a bare less-than sign", "1 < 2 &amp; 3 <4 &copy", "1 < 2 & 3 <4 ©"],
  ["self-closing tags", "<svg><path/><g/></svg><div/>a", "svg(path()g())div(a)"],
  ["an unclosed drawing", "<svg><g><p>a", "svg(g())p(a)"],
])("repairs %s", (_, html, tree) => {
  expect(body(html)).toBe(tree);
});

test("reads attributes however they are quoted", () => {
  const [link] = selectAll(
    parseHtml(`<a HREF=/a?b=1&copy=2 title = 'x > "y"' id="1" id="2" hidden>z</a>`),
    "body > a[hidden]",
  );
  expect(["href", "title", "id", "hidden"].map((name) => attribute(link, name))).toEqual([
    "/a?b=1&copy=2",
    'x > "y"',
    "1",
    "",
  ]);
});

test("keeps text in order, and selectors working, at any depth", () => {
  const numbers = Array.from({ length: 20_000 }, (_, i) => `${i} `);
  const root = parseHtml(`${numbers.map((text) => `<div>${text}`).join("")}<p id=last>end</p>`);
  expect(textOf(root)).toBe(`${numbers.join("")}end`);
  expect(selectAll(root, "body div > #last")).toHaveLength(1);
});
