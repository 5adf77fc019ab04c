// Facts stay with what they are about.
import { describe, expect, test } from "vitest";
import { chunk } from "../chunk/index.ts";
import { extract } from "./index.ts";
import { articlePage, htmlToMarkdown, PARAGRAPHS, PROSE, repeat, SURROUNDINGS, sitePage } from "./testing/pages.ts";

describe.each(SURROUNDINGS)("on %s", (_, after) => {
  const read = (main, path = "page") =>
    extract(sitePage(`<h1>Visiting</h1>${main}`, { after }), { url: `https://example.com/${path}` });

  const SIZES = [
    ["Small", "129 zł", "Dostępny"],
    ["Medium", "249 zł", "Dostępny"],
    ["Large", "399 zł", "Wyprzedany"],
  ];
  test.each([
    [
      "labels",
      (n, p, s) => `<label><input type=radio><span class=n>${n}</span><span class=p>${p}</span> <i>${s}</i></label>`,
    ],
    ["labels beside inputs", (n, p, s) => `<input type=radio id=${n}><label for=${n}>${n} ${p} ${s}</label>`],
    [
      "labels in boxes",
      (n, p, s) => `<div class=o><input type=radio><label><div>${n}</div><div>${p}</div><div>${s}</div></label></div>`,
    ],
    ["buttons", (n, p, s) => `<button type=button><b>${n}</b> ${p} (${s})</button>`],
    ["boxes", (n, p, s) => `<div class=variant-row><div>${n}</div><div>${p}</div><div>${s}</div></div>`],
    [
      "options",
      (n, p, s) => `${n === "Small" ? "<select>" : ""}<option>${n} ${p} ${s}${n === "Large" ? "</select>" : ""}`,
    ],
  ])("each variant keeps its price and stock, as %s", (_, choice) => {
    const { markdown } = read(`<form><div>${SIZES.map((size) => choice(...size)).join("")}</div></form>${PARAGRAPHS}`);
    for (const size of SIZES) expect(markdown).toMatch(new RegExp(size.join("[\\s*(|]+")));
  });

  const NAMES = ["wren", "teal", "coot", "gull", "tern"];
  const post = (i, attributes = "", replies = "") =>
    `<div class="comment" ${attributes}><div class="head"><a class="author" href="/u/${i}">${NAMES[i]}</a></div><div class="body"><p>${PROSE[i % 3]}</p></div>${replies}</div>`;
  const flat = (attributes) => [0, 1, 2, 1, 0].map((depth, i) => post(i, attributes(depth))).join("");
  const item = (i, replies) => `<li>${post(i)}${replies ? `<ul>${replies}</ul>` : ""}</li>`;
  test.each([
    ["nesting", post(0, "", post(1, "", post(2)) + post(3)) + post(4)],
    ["lists", `<ul>${item(0, item(1, item(2)) + item(3))}${item(4)}</ul>`],
    [
      "a box of replies",
      `${post(0)}<div class=replies>${post(1)}<div class=replies>${post(2)}</div>${post(3)}</div>${post(4)}`,
    ],
    ["an attribute", flat((depth) => `data-depth=${depth}`)],
    ["a margin", flat((depth) => `style="margin-left: ${depth * 1.5}em"`)],
  ])("a reply names the post that it answers, by %s", (_, posts) => {
    expect(read(`<div>${posts}</div>`, "forum/7").markdown.match(/(?<=### ).*/g)).toEqual([
      "wren",
      "teal (reply to wren)",
      "coot (reply to teal)",
      "gull (reply to wren)",
      "tern",
    ]);
  });

  test("a post in a wrapper of its own is no reply", () => {
    const posts = `${post(0)}${post(1)}<div class=pinned>${post(2)}</div>${post(3)}`;
    expect(read(`<div>${posts}</div>`, "forum/7").markdown).not.toContain("reply to");
  });

  test.each([
    ["a heading under the price", (i) => `<p>£${i}0.50</p><h3><a href="/p/${i}">Lamp ${i}</a></h3>`],
    ["no heading", (i) => `<p><a href="/p/${i}">Lamp ${i}</a></p><p>£${i}0.50</p>`],
  ])("no chunk mixes cards with %s", (_, card) => {
    const page = read(`<div>${repeat(8, (i) => `<div class=card>${card(i + 1)}</div>`)}</div>`);
    for (const pack of [false, true]) {
      const priced = chunk(page, { pack }).filter(({ text }) => text.includes("£"));
      const numbers = priced.map(({ headings, standalone }) =>
        `${headings} ${standalone}`.match(/(?<=£|Lamp )\d/g).join(""),
      );
      expect(numbers).toEqual(["11", "22", "33", "44", "55", "66", "77", "88"]);
    }
  });
});

describe("structured data", () => {
  const offer = (price, stock, more) => ({
    price,
    priceCurrency: "GBP",
    availability: `https://schema.org/${stock}`,
    ...more,
  });
  const read = (fields, query = "", part = "") => {
    const head = `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", name: "Visiting", ...fields })}</script>`;
    return extract(articlePage(part, { head }), { url: `https://example.com/lamp${query}` }).markdown;
  };
  const hasVariant = [
    { name: "Small", sku: "L1", url: "/lamp?size=s", offers: offer(29, "InStock") },
    { name: "Large", sku: "L2", url: "/lamp?size=l", offers: offer(74, "OutOfStock") },
  ];

  test.each(["?size=l&ref=mail", "?sku=L2"])("gives the variant that %s names, although another is shown", (query) => {
    expect(read({ hasVariant }, query, "<p>£29.00</p><p>In stock</p>")).toContain(
      "Price of Large: 74 GBP. Availability of Large: out of stock.",
    );
  });

  test("gives each variant by name when the address names none", () => {
    expect(read({ hasVariant })).toContain("Variants: Small: 29 GBP, in stock; Large: 74 GBP, out of stock.");
  });

  test.each([
    ["<p>Spare wicks are in stock.</p>", true],
    ["<p>The blue one is sold out, as it always is.</p>", true],
    ["<p>Availability: Sold out</p>", false],
  ])("beside %s, says that the product is out of stock: %s", (part, isSaid) => {
    expect(read({ offers: offer(5, "OutOfStock") }, "", part).includes("Availability: out of stock.")).toBe(isSaid);
  });
});

test.each([
  [
    "between its paragraphs",
    articlePage('<div class="box"><b class="author">Port Office</b> <time datetime="2019-03-02">Then</time></div>'),
  ],
  [
    "at its top",
    sitePage(
      `<h1>Visiting</h1><div class="social-embed"><b class="author">Port Office</b> <time datetime="2019-03-02">Then</time></div>${PARAGRAPHS}`,
    ),
  ],
])("a post that an article quotes %s gives it neither date nor author", (_, html) => {
  const { date, author } = extract(html);
  expect([date, author]).toEqual([undefined, undefined]);
});

test("a table inside a cell keeps its rows and cells apart", () => {
  const inner = "<table><tr><th>Length<th>Fee<tr><td>8 m<td>21<tr><td>Any:<td><td>34</table>";
  expect(htmlToMarkdown(`<table><tr><th>Basin<th>Charges<tr><td>North<td>${inner}</table>`)).toContain(
    "| North | Length; Fee<br>8 m; 21<br>Any: 34 |",
  );
});
