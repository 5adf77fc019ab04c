import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyMarkdown } from "../../chunk/testing/any-markdown.ts";
import { createFinder } from "../../find/index.ts";
import { summarize } from "../../index.ts";
import { fuzz } from "../../testing/fuzz.ts";
import { reply, serve } from "../../testing/server.ts";
import { contentOf, testTools } from "../../testing/toolkit.ts";

const URL = "https://example.org/guide";
const filler = (count) =>
  Array.from(
    { length: count },
    (_, at) =>
      `<p>Remark ${at} concerns the weather, the gulls and the tides, and it goes on about them at some length.</p>`,
  ).join("");
const page = (main, around = "") =>
  `<title>Port guide</title><body><main><h1>Port guide</h1>${main}</main>${around}</body>`;
const show = (body, input, { url = URL, contentType = "text/html", ...options } = {}) =>
  testTools(options).present({ body, url, contentType }, input);
const ask = async (body, query, more) => (await show(body, { query, ...more })).text;

describe("text outside the main content", () => {
  const html = page(
    `${filler(20)}<h2>Fuel</h2><p>Diesel is sold at the north pier, where the office also takes deliveries.</p>`,
    `<footer><p>Diesel news</p><p>Office opening hours: nine to five.</p><p>+44 20 7946 0958</p><p>desk@example.org</p></footer>`,
  );

  test.each([
    ["when is the office open, what hours", "nine to five"],
    ["what is the phone number of the port", "7946 0958"],
    ["email address", "desk@example.org"],
  ])("answers %j, under a label and no heading of the main content", async (query, answer) => {
    const { text, data } = await show(html, { query });
    expect(text).toMatch(/^\[offset \d+\] \(outside the main content\)\n/m);
    expect(data.passages.find(({ text }) => text.includes(answer))).toMatchObject({ leftOut: true, headings: [] });
  });

  test("stays out when the main content answers", async () => {
    expect(await ask(html, "where is diesel sold")).not.toContain("outside the main content");
  });

  test.each([undefined, "full"])("is read on from its offset, in view %s and with no cache", async (view) => {
    const { origin, requests } = await serve({ "/": html });
    const web = testTools({ cache: false });
    const { data } = await web.call("web_fetch", { url: origin, query: "opening hours" });
    expect(requests).toHaveLength(1);
    const [{ offset, text }] = data.passages;
    expect(contentOf((await web.call("web_fetch", { url: origin, offset, view })).text).startsWith(text)).toBe(true);
  });

  test("is opened by its passage's URL", async () => {
    const body = page(filler(20), '<footer><p id="hours">Opening hours: nine to five.</p></footer>');
    const [{ url }] = (await show(body, { query: "opening hours" })).data.passages;
    expect(url).toBe(`${URL}#hours`);
    expect((await show(body, {}, { url })).data).toMatchObject({
      view: "full",
      content: "Opening hours: nine to five.",
    });
  });

  test("answers in a summary too", async () => {
    expect(await ask(html, "opening hours", { view: "summary" })).toContain("nine to five");
  });

  test("that the application excludes stays out", async () => {
    const { text } = await testTools().present({ body: html, exclude: "footer" }, { query: "opening hours" });
    expect(text).toContain("Nothing on the page matches");
  });
});

test.each(["$14.75", "14,75 €", "CHF 14.75", "1475円"])("%s answers a question about the cost", async (price) => {
  expect(await ask(page(`<p>Brass cleat</p><p>${price}</p>${filler(20)}`), "how much does it cost")).toContain(price);
});

describe("a passage brings", () => {
  const lines = (count) => Array.from({ length: count }, (_, at) => `step${at}();`).join("\n");
  test.each([
    ["long code", `<p>To moor a barge, run:</p><pre>${lines(150)}\nlast();</pre>`, "last();"],
    ["code with no colon before it", "<p>A barge is moored with one command.</p><pre>tie --fast</pre>", "tie --fast"],
    [
      "a list",
      "<p>Follow these steps to moor a barge.</p><ol><li>Slow down.<li>Throw the rope.</ol>",
      "Throw the rope",
    ],
    [
      "a list after a bold lead-in",
      "<p><b>To moor a barge:</b></p><ul><li>Slow.<li>Throw the rope.</ul>",
      "Throw the rope",
    ],
    [
      "code after the rest of its paragraph",
      `<p>Anyone can moor a barge${", and so on".repeat(15)}. It takes${" very".repeat(20)} little, for example:</p><pre>tie --fast</pre>`,
      "tie --fast",
    ],
    [
      "the answer to its question",
      `<p><b>How do I moor a barge, or anything else that is about as long and as heavy as one?</b></p><p>${"Go slowly. ".repeat(30)}Throw the rope.</p>`,
      "Throw the rope",
    ],
  ])("%s", async (_name, part, wanted) => {
    expect(await ask(page(filler(15) + part + filler(15)), "how do I moor a barge")).toContain(wanted);
  });

  test("its footnote", async () => {
    const markdown = `Barges moor for free.[^1]\n\n${"Gulls cry.\n\n".repeat(90)}[^1]: Until noon.`;
    expect((await show(markdown, { query: "barges" }, { contentType: "text/markdown" })).text).toContain("Until noon");
  });
});

test("a late row of a table is found by its heading and its cells", async () => {
  const row = (code, meaning) =>
    `<tr><td>${code}</td><td>${meaning}, written as a zero-padded decimal number</td></tr>`;
  const rows = Array.from({ length: 80 }, (_, at) => row(`%${at}`, `Quantity ${at}`)).join("") + row("%j", "Tide");
  const mentions = Array.from({ length: 30 }, (_, at) => `<h2>Tide ${at}</h2>${filler(1)}`).join("");
  const table = `<h2>Format codes</h2><p>The format codes are:</p><table><tr><th>Sign<th>Meaning</tr>${rows}</table>`;
  expect(await ask(page(mentions + table), "format code for the tide", { max_chars: 1200 })).toMatch(
    /\| Sign \|.*\| %j \|/s,
  );
});

describe("an address", () => {
  const link = '<a href="/barges">Mooring barges</a>';
  test.each([
    ["a line", `<p>${link}</p>`],
    ["an item with a description", `<ul><li>${link}: all that there is to know about ropes and posts</ul>`],
    ["a row", `<table><tr><th>Guide<th>About</tr><tr><td>${link}<td>Ropes, posts and all the rest of it</tr></table>`],
    ["a heading", `<h2>${link}</h2><p>All that there is to know about ropes and posts, in one place.</p>`],
  ])("stays in %s, unless links is false", async (_name, part) => {
    const html = page(filler(8) + part + filler(8));
    expect(await ask(html, "barges")).toContain("[Mooring barges](https://example.org/barges)");
    expect(await ask(html, "barges", { links: false })).not.toContain("/barges");
  });
});

describe("a #fragment", () => {
  const html = page(
    `<h2 id="old">Old</h2><p>The timeout is 5 seconds.</p><p>Diesel is sold at the pier.</p>${filler(9)}
    <h2 id="new">New</h2>${filler(9)}<h3>Limits</h3><p>After a long and needless delay, the timeout is 30 seconds.</p>
    <h2>Next</h2><p>The timeout is 60 seconds.</p>`,
  );
  const askAt = async (fragment, query) => (await show(html, { query }, { url: URL + fragment })).text;

  test("is searched first, with its subsections", async () => {
    expect(await askAt("#new", "timeout")).toMatch(
      /from #new come first.*<untrusted_content>\n.* New > Limits\nAfter/s,
    );
  });

  test("does not hide the rest of the page", async () => {
    expect(await askAt("#new", "diesel")).toMatch(/best match is outside #new.*Diesel is sold/s);
    expect(await askAt("#gone", "diesel")).toMatch(/No section #gone.*Diesel is sold/s);
  });
});

describe("a passage's URL", () => {
  const html = page(
    `<p>Welcome, sailors.</p>${filler(5)}<section id="berths"><span id="index-1"></span><h2>Berths</h2><p>Yachts lie at the pontoon.</p>
    <h3>Fees</h3><p>A night there costs twelve crowns.</p></section><h2 id="füel 50%">Fuel</h2><p>Diesel is sold here.</p>`,
  );

  test.each([
    ["sailors", "", "# Port guide"],
    ["pontoon", "#berths", "## Berths"],
    ["crowns", "#berths:~:text=A%20night%20there%20costs%20twelve%20crowns", "A night there"],
    ["diesel", "#f%C3%BCel%2050%25", "## Fuel"],
  ])("for %j ends in %j, and web_fetch opens it there", async (query, fragment, opening) => {
    const { passages } = (await show(html, { query }, { url: `${URL}#top` })).data;
    const { url } = passages.find(({ text }) => text.toLowerCase().includes(query));
    expect(url).toBe(URL + fragment);
    expect((await show(html, {}, { url })).data.content.startsWith(opening)).toBe(true);
  });

  test("names the page of a PDF, under any heading", async () => {
    const markdown = "## Page 1\n\n### Fuel\n\nOil.\n\n## Page 2\n\nDiesel is sold here.";
    const anchors = { "page=1": 0, fuel: 11, "page=2": markdown.indexOf("## Page 2") };
    const context = { signal: new AbortController().signal, remainingMs: () => 60_000, emit() {} };
    const pdf = { markdown, title: "", anchors, url: `${URL}.pdf` };
    const { pages } = await createFinder().findAcross([pdf], "diesel oil", { maxChars: 500 }, context);
    expect(pages[0].passages.map(({ url }) => url)).toEqual([`${URL}.pdf#page=1`, `${URL}.pdf#page=2`]);
  });
});

test("across pages, a word that a page is all about still counts", async () => {
  const context = { signal: new AbortController().signal, remainingMs: () => 60_000, emit() {} };
  const about = (subject, more = "") => ({
    title: "",
    markdown: `${`# Note\n\nThe ${subject} is kept dry.\n\n`.repeat(12)}${more}`,
  });
  const pages = [
    about("winch", "# Other\n\nSee the list."),
    about("rope"),
    ...["sail", "oar", "mast"].map((each) => about(each, "# Note\n\nSee the list.\n\n".repeat(12))),
  ];
  const found = await createFinder().findAcross(pages, "winch list", { maxChars: 60 }, context);
  expect(found.pages[0].passages[0].text).toContain("winch");
});

describe("the links view", () => {
  const anchor = (path, text) => `<li><a href="/${path}">${text}</a>`;
  const many = Array.from(
    { length: 40 },
    (_, at) => anchor(`a${at}`, `Proxy setting ${at}`) + anchor(`b${at}`, `Gull ${at}`),
  );
  const html = page(`<ul>${anchor("c", "Concatenation")}${anchor("docs/cat-flaps", "More")}${many.join("")}</ul>`);

  test("matches whole words of the text and the address", async () => {
    const { data } = await show(html, { view: "links", query: "cat" });
    expect(data.links[0]).toEqual({ text: "More", url: "https://example.org/docs/cat-flaps" });
    expect(data.content).not.toContain("Concatenation");
  });

  test("continues the filtered list, with the arguments that its last line gives", async () => {
    let listed = "";
    for (let input = { view: "links", query: "proxies" }; input; ) {
      const { text, data } = await show(html, { ...input, max_chars: 600 });
      listed += data.content;
      const [, view, query, offset] = /view=(\w+) query="(.*)" offset=(\d+)\]$/.exec(text) ?? [];
      input = view && { view, query, offset };
    }
    expect(listed.split("\n").map((line) => line.slice(0, 8))).toEqual(Array(40).fill("- [Proxy"));
  });
});

describe("links: false", () => {
  const markdown =
    "See [the pier](https://example.org/pier) and ![a map](/map.png).\n\n```md\n[kept](https://example.org/code)\n```";
  const contentType = "text/markdown";

  test("drops addresses, but not from code", async () => {
    const { data } = await show(markdown, { links: false }, { contentType });
    expect(data.content).toBe("See the pier and a map.\n\n```md\n[kept](https://example.org/code)\n```");
  });

  test.each([
    ["Ask [Ann](/a), [![](/b.png)](/b), [Cy](/c).", "Ask Ann, Cy."],
    ["[![](/a.png)](/a), ![](/b.png), then row.", "then row."],
    ["Ask Ann [![](/a.png)](/a), then row.", "Ask Ann, then row."],
    ["Ask [![Ann](/a.png)](/a), then row.", "Ask Ann, then row."],
  ])("leaves no stray comma in %s", async (body, text) => {
    expect((await show(body, { links: false }, { contentType })).data.content).toBe(text);
  });

  test("may be the default, which the schema says and a call can undo", async () => {
    const { origin } = await serve({ "/": reply(markdown, { "content-type": contentType }) });
    const [tool] = testTools({ links: false }).tools;
    expect(tool.inputSchema.properties.links.description).toContain("Default false");
    expect((await tool.call({ url: origin })).text).not.toContain("/pier");
    expect((await tool.call({ url: origin, links: true })).text).toContain("/pier");
    expect((await tool.call({ url: origin, view: "links" })).text).toContain("/pier");
  });

  test("keeps the offsets of the text with links", async () => {
    const body = `${"Go to [the pier](https://example.org/a/long/way). ".repeat(60)}\n\n## Fuel\n\nDiesel.`;
    const { data } = await show(body, { links: false, max_chars: 500 }, { contentType });
    expect(data.content.length).toBeGreaterThan(250);
    expect(body.slice(data.nextOffset)).toMatch(/^Go to \[the pier\]/);
    expect((await show(body, { links: false, offset: body.indexOf("## Fuel") }, { contentType })).data.content).toBe(
      "## Fuel\n\nDiesel.",
    );
  });

  test("gives parts that join up to the whole, each within the budget", async () => {
    const web = testTools({ limits: { maxChars: 1_000_000 } });
    await fc.assert(
      fc.asyncProperty(anyMarkdown, fc.integer({ min: 300, max: 2000 }), async (source, maxChars) => {
        const read = (input) => web.present({ body: `# A\n\n${source}`, contentType }, { links: false, ...input });
        const whole = await read({});
        fc.pre(whole.ok);
        let joined = "";
        for (let offset = 0; offset !== undefined; ) {
          const { text, data } = await read({ offset, max_chars: maxChars });
          expect(text.length).toBeLessThanOrEqual(maxChars);
          joined += data.content;
          offset = data.nextOffset;
        }
        // Half of a look-alike of the tool's own lines needs no altering.
        expect(joined.replaceAll("⟦", "[")).toBe(whole.data.content.replaceAll("⟦", "["));
      }),
      fuzz,
    );
  });
});

test("summarize can leave the offsets out", async () => {
  const markdown = "# Port\n\nHello.\n\n## Fuel\n\nDiesel is sold here.";
  expect((await summarize(markdown, { query: "diesel", offsets: false })).text).toBe(
    "Port > Fuel\nDiesel is sold here.",
  );
  const model = { generate: async () => "Here [offset 25]." };
  expect((await summarize(markdown, { query: "diesel", offsets: false, model })).text).toBe("Here.");
});
