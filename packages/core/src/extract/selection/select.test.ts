import { describe, expect, test } from "vitest";
import { explainExtraction, extract } from "../index.ts";
import { articlePage, PARAGRAPHS, PROSE, repeat, SURROUNDINGS, sitePage } from "../testing/pages.ts";

const CONSENT =
  "<p>We and our partners use cookies to measure audiences and to select advertising, and you may object at any time.</p>";

describe.each(SURROUNDINGS)("on %s", (_, after) => {
  test.each([
    [
      "a consent banner",
      `<div id="onetrust-banner-sdk">${CONSENT.repeat(6)}<button>Accept all</button></div>`,
      "partners",
    ],
    ["a consent dialog", `<div role="dialog">${CONSENT.repeat(6)}</div>`, "partners"],
    [
      "share buttons",
      `<div class="share"><a href="/f">Share on Facebook</a> <a href="/t">Tweet this</a></div>`,
      "Facebook",
    ],
    [
      "a newsletter box",
      `<div class="newsletter"><h3>Stay in touch</h3><p>Get our best stories in your inbox every week.</p><input><button>Subscribe</button></div>`,
      "inbox",
    ],
    [
      "related stories",
      `<aside class="related"><h3>Read more</h3><ul>${repeat(4, (i) => `<li><a href="/${i}">Another story about boats</a>`)}</ul></aside>`,
      "Another story",
    ],
    ["an advertisement", `<div class="ad-slot">Advertisement</div>`, "Advertisement"],
    ["breadcrumbs", `<ol class="breadcrumb"><li><a href="/">Home</a><li>Places</ol>`, "Places"],
  ])("drops %s", (_, part, unwanted) => {
    const { markdown } = extract(articlePage(part, { after }));
    for (const text of PROSE) expect(markdown).toContain(text);
    for (const text of [unwanted, "Gift shop", "All rights reserved"]) expect(markdown).not.toContain(text);
  });

  test.each([
    ["one line of code", "<pre>ls</pre>", "```\nls\n```"],
    ["a small table", "<table><tr><th>Day<th>Open<tr><td>Mon<td>9</table>", "| Mon | 9 |"],
    ["a short list", "<p>Bring:</p><ul><li>Boots<li>A coat</ul>", "Bring:\n\n- Boots\n- A coat"],
    ["a warning", `<aside class="admonition warning"><p>Never climb the tower in a gale.</p></aside>`, "in a gale"],
    [
      "a section named like boilerplate",
      `<section id="cookies"><h2>Cookies</h2><p>We use cookies from the <a href="/b">bakery</a> for the tea that ends each tour.</p></section>`,
      "## Cookies\n\nWe use",
    ],
    ["a formula", "<math display=block><mi>x</mi></math>", "$$x$$"],
  ])("keeps %s", (_, part, wanted) => {
    expect(extract(articlePage(part, { after })).markdown).toContain(wanted);
  });

  test.each(["share-price", "ads", "h2-related", "menu-of-the-day", "filter", "promo", "footer-text"])(
    "keeps prose whose class is %s",
    (name) => {
      const part = `<p class="${name}">The keepers wound the clockwork every two hours, and wrote the weather in a book that is still here.</p>`;
      expect(extract(articlePage(part, { after })).markdown).toContain("wound the clockwork");
    },
  );

  test("keeps a product's price and stock", () => {
    const html = sitePage(
      `<div class=product><h1>Brass lamp</h1><form class=add-to-cart><div class=price>£48.00</div><p class=stock>In stock</p><button>Add to basket</button></form></div>${PARAGRAPHS}`,
      { after },
    );
    expect(extract(html).markdown).toMatch(/£48\.00\s+In stock\s+The lighthouse/);
  });

  test("keeps every entry of a listing", () => {
    const cards = repeat(
      12,
      (i) =>
        `<li class=card><h2><a href="/w${i}">Walk number ${i}</a></h2><p>A path along the cliffs, of ${i + 2} miles.</p></li>`,
    );
    expect(
      extract(sitePage(`<h1>Walks</h1><ul>${cards}</ul>`, { after })).markdown.match(/Walk number|along the cliffs/g),
    ).toHaveLength(24);
  });

  test("keeps a table of contents that is the whole page", () => {
    const html = sitePage(`<h1>Contents</h1><ul>${repeat(40, (i) => `<li><a href="/c${i}">Chapter ${i}</a>`)}</ul>`, {
      after,
    });
    expect(extract(html).markdown.match(/Chapter/g)).toHaveLength(40);
  });

  test("keeps a long manual to its end", () => {
    const section = (i: number) => `<h2>Step ${i}</h2><p>Stage ${i}. ${PROSE[i % 3]}</p><pre>run --step ${i}</pre>`;
    const html = sitePage(
      `<h1>Manual</h1>${repeat(400, (i) => `<section class="part-${i}">${section(i)}</section>`)}`,
      { after },
    );
    expect(extract(html).markdown.match(/## Step|Stage \d|run --step/g)).toHaveLength(1200);
  });

  test("keeps the short entries at the end of a manual", () => {
    const entries = repeat(30, (i) => `<p><code>FLAG_${i}</code></p>`);
    const html = sitePage(`<h1>Visiting</h1>${PARAGRAPHS}${entries}<h2>See also</h2><p><a href="/x">Other flags</a>`, {
      after,
    });
    expect(extract(html).markdown.match(/FLAG_|See also|Other flags/g)).toHaveLength(32);
  });

  test("keeps the list of links that a sentence leads up to", () => {
    const links = repeat(30, (i) => `<li><a href="/form/${i}">Form ${i}</a></li>`);
    const body = `${PARAGRAPHS}<p>The harbour office accepts the following forms:</p><ul>${links}</ul>${PARAGRAPHS}`;
    expect(extract(`<h1>Forms</h1>${body}${after}`).markdown).toContain("- [Form 29](/form/29)");
  });

  test("keeps a long list of single words under prose", () => {
    const html = sitePage(`<h1>Visiting</h1>${PARAGRAPHS}<ol>${repeat(150, (i) => `<li>WORD${i}`)}</ol>`, { after });
    expect(extract(html).markdown.match(/WORD/g)).toHaveLength(150);
  });

  test("keeps a long text without code to its end", () => {
    const html = sitePage(`<h1>Visiting</h1>${repeat(600, (i) => `<p>Day ${i}. ${PROSE[i % 3]}</p>`)}`, { after });
    expect(extract(html).markdown.match(/Day \d/g)).toHaveLength(600);
  });

  test("keeps all of a very short page", () => {
    expect(extract(sitePage("<h1>Closed</h1><p>Back on Monday.</p>", { after })).markdown).toBe(
      "# Closed\n\nBack on Monday.",
    );
  });
});

test("keeps a section of a plain page whose class sounds like boilerplate", () => {
  const html = sitePage(`${PARAGRAPHS}<div class=actions><h2>Actions</h2><p>Pull the red lever.</p></div>`);
  expect(extract(html).markdown).toContain("## Actions\n\nPull the red lever.");
});

test("drops the menu of a plain page that has no landmarks", () => {
  const html = `<div><a href="/">Home</a> <a href="/news">News</a></div><h1>Visiting</h1>${PARAGRAPHS}`;
  expect(extract(html).markdown).toBe(["# Visiting", ...PROSE].join("\n\n"));
});

test("keeps a page that is nothing but navigation", () => {
  expect(extract(`<nav><a href="https://a.example/x">One</a></nav>`).markdown).toBe("[One](https://a.example/x)");
});

test("says when much was left out, and the full view has it", () => {
  const html = articlePage("", {
    after: `<aside class=sidebar>${repeat(30, (i) => `<p>Notice ${i}: the ferry office has moved to the other side of the quay for now.</p>`)}</aside>`,
  });
  expect(extract(html)).toMatchObject({ muchOmitted: true, markdown: expect.not.stringContaining("Notice 29") });
  expect(extract(html, { view: "full" })).toMatchObject({
    muchOmitted: false,
    markdown: expect.stringContaining("Notice 29"),
  });
  expect(extract(articlePage("")).muchOmitted).toBe(false);
});

test("says so when it leaves out text that it is unsure of", () => {
  const boxes = repeat(
    8,
    (i) =>
      `<div class="tile"><h3><a href="/${i}">Room ${i}</a></h3><p>Sleeps ${i + 1}, with a view of the sea.</p></div>`,
  );
  const html = sitePage(`<h1>Visiting</h1><p>${PROSE[0]}</p>`, { after: `<aside>${boxes}</aside>` });
  expect(extract(html)).toMatchObject({ muchOmitted: true, markdown: expect.not.stringContaining("Sleeps 8") });
});

test("explains what became of each block", () => {
  const verdicts = explainExtraction(articlePage(""));
  expect(verdicts.find(({ text }) => text === "Gift shop")).toEqual({
    text: "Gift shop",
    path: "header.site-header > nav > ul > li",
    kept: false,
    score: expect.any(Number),
    reason: expect.stringMatching(/^scored under 0\.\d\d \(header\)$/),
  });
  expect(verdicts.filter(({ kept }) => kept)).toHaveLength(4);
});
