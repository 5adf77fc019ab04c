import { expect, test } from "vitest";
import { extract, extractData } from "./index.ts";

const NAMES = ["Alder", "Birch", "Cairn", "Dale"];
const tablesOf = (html) => extractData(`<main>${html}</main>`, { url: "https://example.com/" }).tables;
const each = (card, names = NAMES) => names.map((name) => card(name, NAMES.indexOf(name))).join("");

const product = (name, n) => `<li class="col item-${n}"><article class="pod">
  <div><a href="/p/${name}"><img src="/${n}.jpg" alt="${name} coat"></a></div>${n === 2 ? '<p class="badge">New</p>' : ""}
  <h3><a href="/p/${name}" title="${name} coat in oilskin">${name} coat in ...</a></h3>
  <p class="price_color">${n === 1 ? "<del>£30.00</del> " : ""}£1${n}.99</p>
  <p class="${n % 2 ? "availability outofstock" : "instock availability"}">${n % 2 ? "Unavailable" : "In stock"}</p>
  <p>Colour: Navy</p>
  ${n % 2 ? '<span class="btn disabled">Add to cart</span>' : '<form><button class="btn">Add to cart</button></form>'}
</article></li>`;

test("a listing's cards are a table, in which each value stays with its card", () => {
  expect(tablesOf(`<ol>${each(product)}</ol>`)).toEqual([
    {
      columns: ["name", "url", "price", "availability", "Colour", "badge"],
      rows: [
        ["Alder coat in oilskin", "https://example.com/p/Alder", "£10.99", "In stock", "Navy", ""],
        ["Birch coat in oilskin", "https://example.com/p/Birch", "~~£30.00~~ £11.99", "Unavailable", "Navy", ""],
        ["Cairn coat in oilskin", "https://example.com/p/Cairn", "£12.99", "In stock", "Navy", "New"],
        ["Dale coat in oilskin", "https://example.com/p/Dale", "£13.99", "Unavailable", "Navy", ""],
      ],
    },
  ]);
});

test("cards in the rows of a grid, or on one line each, make one table", () => {
  const card = (name, n) => `<div class="tile"><a href="/${name}">${name}</a> <span>${n + 5},50 Kč</span></div>`;
  const grid = [NAMES.slice(0, 2), NAMES.slice(2)].map((names) => `<div class="band">${each(card, names)}</div>`);
  const rows = NAMES.map((name, n) => [name, `https://example.com/${name}`, `${n + 5},50 Kč`]);
  expect(tablesOf(grid.join(""))).toEqual([{ columns: ["name", "url", "price"], rows }]);
});

test("a saving is not taken for the price", () => {
  const card = (name, n) => `<div><h2>${name}</h2><p class="saving">£2</p><p class="amount">£${n + 20}</p></div>`;
  const [{ columns, rows }] = tablesOf(each(card));
  expect([columns, rows[0]]).toEqual([
    ["name", "price", "saving"],
    ["Alder", "£20", "£2"],
  ]);
});

test("teasers need no price, and lose their second link", () => {
  const card = (name, n) =>
    `<article><h2><a href="/${name}">${name}</a></h2><p class="post-date">${n + 1} May</p><p><a href="/${name}">Read more</a></p></article>`;
  const [{ columns, rows }] = tablesOf(each(card));
  expect([columns, rows[1]]).toEqual([
    ["name", "url", "date"],
    ["Birch", "https://example.com/Birch", "2 May"],
  ]);
});

test.each([
  ["a menu", `<ul>${each((name) => `<li><a href="/${name}">${name}</a></li>`)}</ul>`],
  ["sections", each((name) => `<section><h2><a href="#${name}">${name}</a></h2><p>About the ${name}.</p></section>`)],
  [
    "a list with links in its sentences",
    `<ul>${each((name) => `<li>See <a href="/${name}">${name}</a> too.</li>`)}</ul>`,
  ],
  ["paragraphs that name prices", each((name, n) => `<p>The ${name} costs £${n + 5} at the gate.</p>`)],
])("%s is no listing", (_name, html) => {
  expect(tablesOf(html)).toEqual([]);
});

test("a button is dropped whether it works or not", () => {
  const { markdown } = extract(`<title>Coats</title><main><h1>Coats</h1><ol>${each(product)}</ol></main>`);
  expect(markdown).toContain("Unavailable");
  expect(markdown).not.toContain("Add to cart");
});
