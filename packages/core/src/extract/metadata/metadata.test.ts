import { expect, test } from "vitest";
import { extract } from "../index.ts";
import { articlePage, PARAGRAPHS, PROSE } from "../testing/pages.ts";
import { parseDate } from "./dates.ts";

const url = "https://example.com/news/visiting";
const jsonLd = (data: unknown) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

test("reads what the head declares", () => {
  const head = `<meta name=author content="By A. Keeper"><meta property="article:published_time" content="2031-03-04T23:30:00-08:00">
    <meta name=Description content="Tours &amp; times"><link rel=canonical href="/visiting?utm_source=x"><link rel=next href="?page=2">`;
  expect(extract(articlePage("", { head }), { url })).toMatchObject({
    title: "Visiting",
    author: "A. Keeper",
    date: "2031-03-04",
    language: "en",
    description: "Tours & times",
    canonicalUrl: "https://example.com/visiting",
    nextUrl: `${url}?page=2`,
  });
});

test("reads JSON-LD, following references and passing over broken scripts", () => {
  const graph = [
    { "@type": ["NewsArticle"], author: [{ "@id": "#a" }, "Bee"], datePublished: "2030-01-02" },
    { "@id": "#a", name: "Ay" },
  ];
  const head = `<script type="application/ld+json">{oops</script>${jsonLd({ "@graph": graph })}`;
  expect(extract(articlePage("", { head }))).toMatchObject({ author: "Ay, Bee", date: "2030-01-02" });
});

test("falls back on the byline and the pager", () => {
  const html = `<h1>T</h1><p class=byline>By <a href=/k>A. Keeper</a> <time>4 March 2031</time></p>${PARAGRAPHS}<a href=2>Next »</a>`;
  expect(extract(html, { url })).toMatchObject({
    title: "T",
    author: "A. Keeper",
    date: "2031-03-04",
    nextUrl: "https://example.com/news/2",
  });
});

test("leaves out the fields that a page does not give", () => {
  const { structure: _, ...fields } = extract("<p>Hi</p>");
  expect(fields).toStrictEqual({ title: "", markdown: "Hi", links: [], anchors: {}, muchOmitted: false });
});

test.each([
  ["<title>Tides | Gull Rock</title><h1>Gull Rock</h1><h1>Tides</h1>", "Tides"],
  ["<title>Tides</title><h1>Welcome</h1>", "Tides"],
  ["<title>Tides - Gull Rock</title><meta property=og:site_name content='Gull Rock'>", "Tides"],
  ["<svg><title>Icon</title></svg><h1>Tides</h1>", "Tides"],
])("finds the title of %s", (html, title) => {
  expect(extract(html).title).toBe(title);
});

test.each([
  ["Sept. 5th, 2024", "2024-09-05"],
  ["5. März 2024", "2024-03-05"],
  ["05.03.2024", "2024-03-05"],
  ["2024年3月5日", "2024-03-05"],
  ["03/05/2024", undefined],
  ["2024-02-31", undefined],
])("reads the date %s", (text, date) => {
  expect(parseDate(text)).toBe(date);
});

test.each([
  ["JSON-LD", jsonLd({ "@type": "Article", articleBody: PROSE.join("\n") })],
  [
    "application state",
    `<script type="application/json">${JSON.stringify({ props: { post: { body: PARAGRAPHS }, i18n: { text: PROSE[0].repeat(2) } } })}</script>`,
  ],
  [
    "a data attribute",
    `<div data-state='${JSON.stringify({ topic: JSON.stringify({ posts: PROSE.map((cooked) => ({ cooked })) }) })}'></div>`,
  ],
])("falls back on %s where the markup is empty", (_, data) => {
  expect(extract(`<div id=root></div>${data}`).markdown).toBe(PROSE.join("\n\n"));
});

test("ignores embedded data where the markup has the content", () => {
  const head = jsonLd({ "@type": "Article", articleBody: "Only in the data. ".repeat(200) });
  expect(extract(articlePage("", { head })).markdown).not.toContain("Only in the data");
});

const bylined = (byline, head = "") =>
  extract(`${head}<article><h1>Tides</h1>${byline}<p>${"High water comes twice a day. ".repeat(9)}</p></article>`, {
    url: "https://www.quay.example/tides",
  });

test.each([
  ["<p class=byline>Posted on <a href=/2031>2 May 2031</a> by <a href=/x>Ada Wren</a></p>", "Ada Wren"],
  ["<p class=byline>By Ada Wren May 2, 2031</p>", "Ada Wren"],
  ["<p class=byline><a href=/money>Personal finance</a> <a href=/author/ada>Ada Wren</a></p>", "Ada Wren"],
  ["<meta name=author content=quay.example><p class=author>Élise Wren | Harbour desk</p>", "Élise Wren"],
  ["<p class=byline><span>Text und Interview: Ada Wren</span><span>30 June</span></p>", "Ada Wren"],
  ["<p class=author>August 4, 2031</p>", undefined],
  ["<p class=byline>Posted on</p>", undefined],
  ["<p class=byline>Photo by Ada Wren</p>", undefined],
  ["<p class=author-bio>Ada has sailed for years.</p><p class=author><a href=/f>Follow</a></p>", undefined],
  ['<meta name=author content="{{author}}">', undefined],
  ['<p itemscope itemtype="https://schema.org/Review"><meta itemprop=author content=teal7></p>', undefined],
])("the author in %s is %s", (byline, author) => {
  expect(bylined(byline).author).toBe(author);
});

test.each([
  ["<p class=meta>Updated <time>2031-06-01</time>, published <time>2031-05-02</time></p>", "2031-05-02"],
  ["<p class=date>Published 2 May 2031, updated 1 June 2031</p>", "2031-05-02"],
  ["<p class=date>Last updated: June 1, 2031</p>", undefined],
  ["<p>Joined <time datetime=2020-01-05>long ago</time></p>", undefined],
  ["<p class=meta>Market 5, 2031 edition</p>", undefined],
  ['<meta name=date content="1970-01-01T00:00:00Z">', undefined],
])("the date in %s is %s", (byline, date) => {
  expect(bylined(byline).date).toBe(date);
});
