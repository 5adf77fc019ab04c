import { expect, test } from "vitest";
import { extract } from "../index.ts";
import { articlePage } from "../testing/pages.ts";

const script = (json) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;
const read = (json, part = "") => extract(articlePage(part, { head: script(json) })).markdown;
const product = (fields) => ({ "@type": "Product", name: "Visiting", ...fields });
const offer = (price, more = {}) => ({ "@type": "Offer", price, priceCurrency: "GBP", ...more });

test.each([
  [
    { offers: offer(14.7, { availability: "https://schema.org/OutOfStock" }) },
    "Price: 14.70 GBP. Availability: out of stock.",
  ],
  [{ offers: [offer("1,299.00"), offer("999,50")] }, "Price: 999.50 to 1299 GBP."],
  [{ offers: { lowPrice: 5, highPrice: 9, priceCurrency: "EUR" } }, "Price: 5 to 9 EUR."],
  [{ hasVariant: [{ offers: offer(8) }, { offers: offer(21) }] }, "Price: 8 to 21 GBP."],
  [{ offers: { priceSpecification: [offer(26, { priceType: "StrikethroughPrice" }), offer(19)] } }, "Price: 19 GBP."],
  [{ aggregateRating: { ratingValue: "4.6333", reviewCount: 120 } }, "Rating: 4.63 out of 5 from 120 reviews."],
  [{ aggregateRating: { ratingValue: 8.1 } }, "Rating: 8.1."],
  [{ name: "Paint kit", offers: offer(3) }, "Price of Paint kit: 3 GBP."],
])("states the facts of %j", (fields, facts) => {
  expect(read(product(fields))).toContain(`${facts} (From the page's structured data.)`);
});

test("reads facts from microdata and from Open Graph", () => {
  const microdata = `<div itemscope itemtype="https://schema.org/Product"><div itemprop=offers itemscope>
    <meta itemprop=price content=14.75><meta itemprop=priceCurrency content=USD></div></div>`;
  expect(extract(articlePage(microdata)).markdown).toContain("Price: 14.75 USD.");
  const head =
    '<meta property="product:price:amount" content="9"><meta property="product:price:currency" content="EUR">';
  expect(extract(articlePage("", { head })).markdown).toContain("Price: 9 EUR.");
});

test.each([
  [
    "a price that the text gives",
    product({ offers: offer(14.75) }),
    "<p>A ticket for the whole day costs £14.75 at the gate.</p>",
  ],
  ["a price of nothing", product({ offers: offer(0) }), ""],
  ["the products of a listing", ["Mug", "Cap"].map((name) => product({ name, offers: offer(5) })), ""],
  [
    "the rating of the site's owner",
    { "@type": "Organization", name: "Trust", aggregateRating: { ratingValue: 4.9 } },
    "",
  ],
])("does not state %s", (_, json, part) => {
  expect(read(json, part)).not.toContain("structured data");
});

test("takes the price of the product that the page is about", () => {
  expect(read([product({ name: "Mug", offers: offer(5) }), product({ offers: offer(12) })])).toContain(
    "Price: 12 GBP.",
  );
});

test("keeps anchors pointing at their sections", () => {
  const page = articlePage("<h2 id=tours>Tours</h2>", { head: script(product({ offers: offer(5) })) });
  const { markdown, anchors } = extract(page);
  expect(markdown.slice(anchors.tours)).toMatch(/^## Tours/);
});

const recipe = {
  "@type": "Recipe",
  name: "Ginger cake",
  cookTime: "PT1H5M",
  recipeIngredient: ["225 g black treacle", "1/2 cup flour"],
  recipeInstructions: [{ name: "Batter", itemListElement: [{ text: "Melt the treacle." }, { text: "Stir." }] }],
};

test("adds a recipe that only the markup has", () => {
  expect(read({ "@graph": [recipe] })).toContain(
    "## Ginger cake\n\nCooking: 1 h 5 min.\n\n### Ingredients\n\n- 225 g black treacle\n- 1/2 cup flour\n\n### Steps\n\n1. Batter: Melt the treacle.\n2. Stir.",
  );
  const shown =
    "<p>Take 225g black treacle and ½ cup flour, which is all that you need. Batter: melt the treacle. Stir.</p>";
  expect(read(recipe, shown)).not.toContain("structured data");
});

test("adds answers that only the markup has", () => {
  const question = {
    "@type": "Question",
    name: "Is it open?",
    acceptedAnswer: { text: "<p>From May.</p>", upvoteCount: 12, author: { name: "teal7" } },
    suggestedAnswer: [{ text: "Never.", upvoteCount: -3 }],
  };
  expect(read({ "@type": "QAPage", mainEntity: question })).toContain(
    "## Is it open?\n\n### Accepted answer by teal7, score 12\n\nFrom May.\n\n### Answer, score -3\n\nNever.",
  );
});

test("gives a player's description, but not that of an empty shell", () => {
  const head = '<meta name="description" content="How to tie a bowline.">';
  expect(extract(`${head}<audio controls src="/a.mp3"></audio>`).markdown).toBe(
    "How to tie a bowline.\n\n[Audio](/a.mp3)",
  );
  const video = '<meta property="og:video" content="/v.mp4">';
  expect(extract(`${head}${video}<div class="player"></div>`).markdown).toBe("How to tie a bowline.");
  expect(extract(`${head}<div id="root"></div><script src="/app.js"></script>`).markdown).toBe("");
});
