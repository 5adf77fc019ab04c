import { describe, expect, test } from "vitest";
import { extract } from "../../index.ts";
import { articlePage, PARAGRAPHS, repeat, SURROUNDINGS, sitePage } from "../../testing/pages.ts";

/** Makes the main landmark itself busy. */
const GALLERY = repeat(6, (i) => `<div class="thumb-${"abcdef"[i]}"><button>View ${i}</button></div>`);
const OTHER_PRODUCTS = `<section class="related"><h2>You may also like</h2>${repeat(4, (i) => `<div class="tile"><a href="/p/${i}">Storm lantern ${i}</a><div>$7${i}.00</div><div>3.${i} stars</div></div>`)}</section>`;

describe.each(SURROUNDINGS)("on %s", (_, after) => {
  const read = (main) => extract(sitePage(main + GALLERY, { after })).markdown;

  test.each([
    [
      "in a side column",
      `<h1>Brass lamp</h1><div>${PARAGRAPHS}</div><aside class="sidebar"><div>48,00 €</div><div>Only 3 left</div><div><a href="#r">4.6 out of 5</a></div><button>Add to basket</button></aside>`,
      ["48,00 €", "Only 3 left", "4.6 out of 5"],
    ],
    [
      "above the title",
      `<div class="x1"><p>USD 48.00</p></div><h1>Brass lamp</h1><div class="x2">Sold out</div><div class="x3"><div>4.6</div><div>(120 reviews)</div></div>${PARAGRAPHS}`,
      ["USD 48.00", "Sold out", "4.6\n\n(120 reviews)"],
    ],
    [
      "after many options",
      `<h1>Brass lamp</h1>${repeat(20, (i) => `<div><label>Shade ${i}</label></div>`)}<div class="cta"><div>Was £60</div><div>Now £48</div><div class="availability">Ships in 2 weeks</div><button>Add to cart</button></div>${PARAGRAPHS}<div class="reviews"><div>Rated 4.6/5</div></div>`,
      ["Was £60\n\nNow £48", "Ships in 2 weeks", "4.6/5"],
    ],
    [
      "as labels and values",
      `<h1>Brass lamp</h1><div class="actions"><div><div>Members</div><div>449 kr</div></div><div><div>Delivery</div><div>59 kr</div></div></div>${PARAGRAPHS}`,
      ["Members\n\n449 kr", "Delivery\n\n59 kr"],
    ],
  ])("keeps an offer %s, and not those of other products", (_, product, facts) => {
    const markdown = read(product + OTHER_PRODUCTS);
    for (const fact of facts) expect(markdown).toContain(fact);
    expect(markdown).not.toMatch(/\$7\d|3\.\d stars/);
  });

  test.each([
    ["a field's label", "<div><label>Host</label><div><input readonly value=db-7></div></div>", "Host\n\ndb-7"],
    ["a long label", "<p><label>Address of the tide feed <input readonly value=t8></label></p>", "tide feed t8"],
    [
      "a question on a button, and its folded answer",
      '<div><button>Can I bring a dog?</button><div style="display:none"><p>Dogs travel free of charge on the open deck.</p></div></div>',
      "Can I bring a dog?\n\nDogs travel free",
    ],
    [
      "an ingredient that is ticked off",
      "<h2>Ingredients</h2><ul><li>2 cups flour<li>1 tsp salt<li><button role=checkbox>3 eggs</button></ul>",
      "- 3 eggs",
    ],
    [
      "a path with a break before it",
      "<div><button><b>POST</b><a href=#r>&#8203;/refunds</a></button></div>",
      "/refunds",
    ],
  ])("keeps %s", (_, part, text) => {
    expect(extract(articlePage(part, { after })).markdown).toContain(text);
  });

  test("keeps each price of a listing with its name", () => {
    const card = (i) =>
      `<div class="card"><h3><a href="/p/${i}">Brass lamp with shade ${i}</a></h3><div class="cart-row"><span>$${20 + i}.50</span></div></div>`;
    const markdown = read(`<h1>Lamps</h1><div class="grid">${repeat(16, card)}</div>`);
    expect(markdown.match(/shade \d+\]\(\S+\)\n\n\$\d\d\.50/g)).toHaveLength(16);
  });

  const INGREDIENTS = [
    ["225 g", "treacle"],
    ["½ tsp", "ginger"],
    ["3", "eggs"],
  ];
  const each = (line) => INGREDIENTS.map(([amount, name]) => line(amount, name)).join("");
  test.each([
    [
      "checkboxes' labels",
      `<h2>Ingredients</h2><div><button>1x</button><button>2x</button></div><ul>${each((amount, name) => `<li><label><input type=checkbox>${amount} ${name}</label>`)}</ul>`,
    ],
    [
      "boxes in a side column",
      `<div class="sidebar"><div>What you'll need</div>${each((amount, name) => `<div class="r"><div>${amount}</div><div><a href="/shop">${name}</a></div></div>`)}</div>`,
    ],
    [
      "a list that only its class names",
      `<aside><ul class="recipe-ingredients">${each((amount, name) => `<li>${amount} <a href="/shop">${name}</a>`)}</ul></aside>`,
    ],
    [
      "links in a list that nothing names",
      `<div class="promo"><ul>${each((amount, name) => `<li><a href="/shop">${amount} ${name}</a>`)}</ul></div>`,
    ],
    [
      "a German table",
      `<div class="widget"><h3>Zutaten</h3><table>${each((amount, name) => `<tr><td>${amount}<td><a href="/shop">${name}</a>`)}</table></div>`,
    ],
  ])("keeps a recipe whose ingredients are %s", (_, list) => {
    const times = `<div class="meta"><div>Prep time</div><div>15 min</div></div>`;
    const steps = "<h2>Method</h2><ol><li>Mix.<li>Bake.</ol>";
    const markdown = read(`<h1>Ginger cake</h1>${PARAGRAPHS}<div>${times}${list}${steps}</div>`);
    for (const [amount, name] of INGREDIENTS) expect(markdown).toMatch(new RegExp(`${amount}[\\s|[]+${name}`));
    expect(markdown).toContain("Prep time\n\n15 min");
    expect(markdown).toContain("1. Mix.\n2. Bake.");
    expect(markdown).not.toContain("2x");
  });

  test("does not take a menu of ingredients for a recipe", () => {
    const menu = `<aside><h3>Browse by ingredient</h3><ul>${repeat(5, (i) => `<li><a href="/i/${i}">Spice ${i}</a>`)}</ul></aside>`;
    expect(read(`<h1>Ginger cake</h1>${PARAGRAPHS}${menu}`)).not.toContain("Spice");
  });

  test.each([
    [
      "buttons",
      (method, path) =>
        `<div class="op"><button class="op-control" aria-expanded="false"><span>${method}</span><div><span><a href="#/op">${path}</a></span><div>Act on charges</div></div></button></div>`,
    ],
    [
      "badges and links",
      (method, path) =>
        `<div class="tools"><div class="badge">${method.toLowerCase()}</div><div><a href="/ref">${path}</a></div><div>Act on charges</div></div>`,
    ],
  ])("keeps an API's endpoints that are %s", (_, row) => {
    const markdown = read(`<h1>Payments</h1>${PARAGRAPHS}${row("POST", "/charges")}${row("GET", "/charges/{id}")}`);
    expect(markdown).toMatch(/POST\s+\[?\/charges\S*\s+Act on charges\s+GET\s+\[?\/charges\/\{id\}/i);
  });

  test("keeps a value whose term is kept", () => {
    const list = `<dl><dt>Opening price of the day's trading</dt><dd class="share">14.75</dd></dl>`;
    expect(extract(articlePage(list, { after })).markdown).toContain("trading**\n: 14.75");
  });
});
