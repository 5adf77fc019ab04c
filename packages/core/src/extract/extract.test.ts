import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fuzz } from "../testing/fuzz.ts";
import { extract } from "./index.ts";
import { articlePage, PROSE } from "./testing/pages.ts";

const url = "https://example.com/visiting";

describe("options", () => {
  const html = articlePage(`<div class=fares><p>Adults £5</p><p class=old>Was £4</p></div>`);

  test("include gives just what it matches, even boilerplate", () => {
    expect(extract(html, { include: [".fares", ".fares p", "footer p"], exclude: ".old" }).markdown).toBe(
      "Adults £5\n\nCopyright Gull Rock Trust. All rights reserved.",
    );
  });

  test("include that matches nothing loses nothing, and says so", () => {
    expect(extract(html, { include: ".absent" })).toEqual({
      ...extract(html),
      notes: [expect.stringMatching(/include/)],
    });
  });

  test("exclude applies to the full view too", () => {
    const { markdown } = extract(html, { view: "full", exclude: ["article > p"] });
    expect(markdown).toContain("Gift shop");
    expect(markdown).not.toContain(PROSE[0]);
  });

  test.each([
    [{ include: "p[" }, /"p\[" is not a CSS selector/],
    [{ exclude: [":nonsense"] }, /":nonsense" is not a CSS selector/],
    [{ exclude: [7] }, /exclude must be a CSS selector/],
    [{ view: "outline" }, /no view "outline"/],
  ])("%j is refused", (options, message) => {
    expect(() => extract(html, options as never)).toThrow(
      expect.objectContaining({ code: "invalid_input", message: expect.stringMatching(message) }),
    );
  });
});

test("lists each link once, the content's first", () => {
  const { links } = extract(
    articlePage(`<p>See the <a href="/shop?utm_medium=a">shop</a> and <a href="#top">the top</a>.</p>`),
    { url },
  );
  expect(links.map((link) => `${link.text} ${link.url}`)).toEqual([
    "shop https://example.com/shop",
    "Gull Rock https://example.com/",
    "All the news https://example.com/news",
    "Privacy notice https://example.com/privacy",
  ]);
});

describe("HTML as people save it gives the same result", () => {
  const clean = articlePage(
    "<ul><li>Café</li><li>Shop</li></ul><pre>a\n  b</pre><table><tr><th>A</th><th>B</th></tr><tr><td>1</td><td>2</td></tr></table>",
  );
  test.each([
    ["upper-case tags", clean.replace(/<\/?\w+| (?:class|href)=/g, (tag) => tag.toUpperCase())],
    ["no optional end tags", clean.replace(/<\/(?:p|li|td|th|tr)>/g, "")],
    ["no head or body", clean.replace(/<\/?(?:head|body)>/g, "")],
    ["a BOM and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["a legacy charset", Buffer.from(clean.replace("<head>", "<head><meta charset=iso-8859-1>"), "latin1")],
  ])("%s", (_, html) => {
    expect(extract(html, { url })).toEqual(extract(clean, { url }));
  });
});

// Work that grew with the square of any of these would take hours.
describe("extreme pages", { timeout: 120_000 }, () => {
  test.each([
    ...[
      "div",
      "b",
      "blockquote",
      "ul><li",
      "table><tr><td",
      "sup",
      "a href=#x",
      "code",
      "x-y><template shadowrootmode=open",
    ].map((tag) => [`50,000 nested <${tag}>`, () => `${`<${tag}>`.repeat(50_000)}<p>end`]),
    ["a million siblings", () => `${"<span>a</span>".repeat(1_000_000)}<p>end`],
    ["120,000 paragraphs", () => `${"<p>a".repeat(120_000)}<p>end`],
    ["stray end tags", () => `${"<div>".repeat(200)}${"</b></li>".repeat(50_000)}<p>end`],
    ["spans over a long table", () => `<table>${"<tr><td colspan=1000 rowspan=0>a<td>b".repeat(10_000)}</table><p>end`],
    ["a 10 MB word", () => `<h1>${"a".repeat(1e7)}</h1><p>end`],
    [
      "a 10 MB attribute",
      () =>
        `<a ${["class", "href", "style", "id"].map((name) => `${name}="${"a".repeat(2.5e6)}"`).join(" ")}>a</a><p>end`,
    ],
    [
      "long runs of signs",
      () =>
        `${[..." \n*_`$[<&#"].map((sign) => `<p>a${sign.repeat(2e5)} b<pre>${sign.repeat(2e5)} b</pre>`).join("")}<p>end`,
    ],
    ["unclosed titles", () => `${"<title>a".repeat(100_000)}<p>end`],
    [
      "a chain of segments",
      () =>
        `<template id=P:0></template>${Array.from({ length: 20_000 }, (_, i) => `<div hidden id=S:${i}><template id=P:${i + 1}></template></div>`).join("")}<p>end`,
    ],
  ] as [string, () => string][])("%s", (_, page) => {
    const html = page();
    const { markdown } = extract(html, { url });
    expect(markdown.slice(-20)).toContain("end");
    expect(markdown.length).toBeLessThan(html.length * 3);
  });
});

test("extract never throws, and its text and anchors are sound", { timeout: 3_600_000 }, async () => {
  const tags =
    "a b br button code dd dl dt div h1 h2 img li main math mfrac msup nav noscript ol p pre script slot span style sup svg table td template th title tr ul";
  const attributes = [
    ..."hidden id=S:0 id=B:0 id=n href=#n href=//[ href=/a colspan=3 rowspan=0 start=-1 alt=x shadowrootmode=open".split(
      " ",
    ),
    ..."role=tablist role=table role=row class=katex class=line class=cookie type=application/ld+json type=math/tex /".split(
      " ",
    ),
    "",
  ];
  const tag = fc.constantFrom(...tags.split(" "));
  const token = fc.oneof(
    fc.tuple(tag, fc.constantFrom(...attributes)).map(([name, attribute]) => `<${name} ${attribute}>`),
    tag.map((name) => `</${name}>`),
    fc.constantFrom("<!--$?-->", "<!--/$-->", "&#xd800;", "&#27;", "\ud83d", "1", "null", PROSE[0]),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const page = fc.oneof(
    fc.array(token, { maxLength: 80, size: "max" }).map((tokens) => tokens.join("")),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.property(
      page,
      fc.constantFrom("main", "full"),
      fc.constantFrom(url, undefined, "nonsense"),
      (html, view, address) => {
        const { markdown, anchors } = extract(html, { url: address, view });
        expect(markdown.isWellFormed()).toBe(true);
        expect(markdown).not.toContain("\u001b");
        for (const offset of Object.values(anchors)) expect(offset).toBeLessThan(markdown.length);
      },
    ),
    fuzz,
  );
});

test("a cell may span more than a hundred columns", () => {
  const html = `<table><tr><th colspan=149>Days<th>Total<tr>${"<td>1".repeat(149)}<td>149</table>`;
  const [header, , row] = extract(html, { view: "full" }).markdown.split("\n");
  expect(header.split("|").indexOf(" Total ")).toBe(row.split("|").indexOf(" 149 "));
});
