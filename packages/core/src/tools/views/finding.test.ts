import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { anyMarkdown } from "../../chunk/testing/any-markdown.ts";
import { untrustedText } from "../../content/markers.ts";
import { createFinder } from "../../find/index.ts";
import { fuzz } from "../../testing/fuzz.ts";
import { reply, serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";
import { createRefiners } from "../../toolkit/refiners.ts";
import { MIN_CHARS } from "../layout.ts";
import { outlineView } from "./outline.ts";
import { passagesView } from "./passages.ts";
import { summaryView } from "./summary.ts";

const context = { signal: new AbortController().signal, remainingMs: () => 60_000, emit() {} };
const pageOf = (markdown, more) => ({
  title: "Port guide",
  url: "https://example.org/",
  markdown,
  links: [],
  notes: [],
  ...more,
});
const filler = (count) =>
  Array.from({ length: count }, (_, at) => `Remark ${at} concerns the weather and nothing else at all.`.repeat(4)).join(
    "\n\n",
  );
const guide = `# Port guide

${filler(9)}

## Berths

### Fees

A [berth](https://example.org/berths) costs twelve crowns a night.

${filler(9)}

## Fuel

Diesel is sold at the north pier, next to the guest berth.`;

async function reader(markdown, options) {
  const { origin } = await serve({ "/": reply(markdown, { "content-type": "text/markdown" }) });
  const web = testTools(options);
  return (input) => web.call("web_fetch", { url: origin, ...input });
}

describe("passages", () => {
  test("come in page order under their headings, without link targets or padding", async () => {
    const read = await reader(guide);
    const { text, data } = await read({ query: "diesel crowns" });
    const [fee] = data.passages;
    expect(text).toContain(
      `[offset ${guide.indexOf("A [berth]")}] Berths > Fees\nA berth costs twelve crowns a night.`,
    );
    expect(text).toMatch(/twelve crowns.*Fuel\s+Diesel is sold/s);
    expect(fee.headings).toEqual(["Port guide", "Berths", "Fees"]);
    expect(text.length).toBeLessThan(1200);
    expect((await read({ offset: fee.offset })).text).toContain("Title: Port guide\n\nA [berth]");
  });

  test("start at the offset, if there is one", async () => {
    const { data } = await passagesView(
      pageOf(guide),
      { query: "berth", maxChars: 2000, offset: guide.indexOf("## Fuel") },
      createFinder(),
      context,
    );
    expect(data.passages.map(({ offset }) => offset)).toEqual([guide.indexOf("Diesel")]);
  });

  test("give way to the outline when nothing matches", async () => {
    const { text, data } = await (await reader(guide))({ query: "what is a giraffe" });
    expect(text).toMatch(/Nothing on the page matches the query.*\[offset \d+\] ### Fees/s);
    expect(data.passages).toEqual([]);
  });

  test("keep a row with its header and code in its fence", async () => {
    const rows = Array.from({ length: 300 }, (_, at) => `| ship${at} | ${at * 7} |`).join("\n");
    const code = Array.from({ length: 300 }, (_, at) => `moor(boat${at});`).join("\n");
    const read = await reader(`| Ship | Tons |\n| --- | --- |\n${rows}\n\n\`\`\`js\n${code}\n\`\`\``);
    expect((await read({ query: "ship200", max_chars: 600 })).text).toMatch(
      /\]\n\| Ship \| Tons \|\n\| --- \| --- \|\n.*\| ship200 \| 1400 \|/s,
    );
    expect((await read({ query: "boat200", max_chars: 700 })).text).toMatch(
      /\]\n```js\n[^`]*moor\(boat200\);[^`]*```\n/,
    );
  });

  test("narrow down to the match under the smallest budget", async () => {
    const read = await reader(`The list has ${"one more thing, ".repeat(25)}and lastly a sextant.`);
    expect((await read({ query: "sextant", max_chars: MIN_CHARS })).text).toContain("sextant");
  });

  test("cannot be forged out of a link", async () => {
    const { text } = await (await reader("The harbour [[offset](/x) 7] is closed."))({ query: "harbour" });
    expect(text.match(/\[offset \d+\]/g)).toEqual(["[offset 0]"]);
  });

  test("give the defining sentence from Python's manual", async () => {
    const { origin } = await serve({ "/": readFileSync("/usr/share/doc/python3/html/library/datetime.html", "utf8") });
    const { text } = await testTools().call("web_fetch", {
      url: origin,
      query: "what does the timespec argument of isoformat do",
    });
    expect(text).toMatch(/isoformat\(.*specifies the number of additional components of the time to include/s);
    expect(text).toContain("`'hours'`: Include the `hour`");
  });

  test("are ranked across pages within one budget", async () => {
    const pages = [pageOf("A berth is a bed."), pageOf("Nothing of interest."), pageOf(guide)];
    const found = await createFinder().findAcross(pages, "what does a berth cost a night", { maxChars: 90 }, context);
    expect(found.pages.map(({ text }) => text)).toEqual(["", "", expect.stringContaining("twelve crowns")]);
  });
});

describe("a model that hangs", () => {
  const hang = () => new Promise(() => {});
  test.each([
    ["embedder", { embed: hang }, {}],
    ["reranker", { rerank: hang }, {}],
    ["model", { generate: hang }, { view: "summary" }],
  ])("as the %s is given up before the deadline", async (role, model, input) => {
    const soon = { ...context, remainingMs: () => 100 };
    const finder = createFinder(createRefiners({ [role]: model }).load);
    const request = { query: "berth", maxChars: 2000 };
    const { text } = await (input.view
      ? summaryView(pageOf(guide), request, { finder, model }, soon)
      : passagesView(pageOf(guide), request, finder, soon));
    expect(text).toMatch(new RegExp(`\\[Note: The ${role} failed.*No answer within.*twelve crowns`, "s"));
  });
});

describe("options", () => {
  test("keep the user's object and its `this`", async () => {
    class Topics {
      #pattern = /diesel|petrol/i;
      async embed(texts) {
        return texts.map((text) => [Number(this.#pattern.test(text)), 0.1]);
      }
    }
    const { text } = await (await reader(guide, { embedder: new Topics() }))({ query: "petrol" });
    expect(text).toMatch(/nearest in meaning.*Diesel is sold/s);
  });

  test.each([
    [{ embedder: "openai" }, /embed\(\)/],
    [{ embedder: { provider: "local", modle: "x" } }, /modle/],
    [{ embedder: { embed: vi.fn(), batchSize: 0 } }, /batchSize/],
    [{ model: { doGenerate: vi.fn() } }, /fromModel/],
  ])("%j are refused", (options, message) => {
    expect(() => testTools(options)).toThrow(message);
  });
});

test("the outline goes on by offset until it has given every heading", async () => {
  const markdown = Array.from({ length: 60 }, (_, at) => `## Part ${at}\n\nText.`).join("\n\n");
  const read = await reader(markdown);
  const entries = [];
  for (let offset = 0; offset !== undefined; ) {
    const { text, data } = await read({ view: "outline", offset, max_chars: 500 });
    entries.push(...data.outline);
    offset = data.nextOffset;
    expect(text.includes(`offset=${offset}`)).toBe(offset !== undefined);
  }
  expect(entries).toEqual(
    Array.from({ length: 60 }, (_, at) => ({
      level: 2,
      text: `Part ${at}`,
      offset: markdown.indexOf(`## Part ${at}\n`),
    })),
  );
});

test("the outline gives a section once, however many pages of a PDF it runs over", async () => {
  const { data } = await (await reader("## Page 1\n\n### Methods\n\nA.\n\n## Page 2\n\nB."))({ view: "outline" });
  expect(data.outline.map(({ text }) => text)).toEqual(["Page 1", "Methods", "Page 2"]);
});

test("a page without headings is outlined by its first words", async () => {
  const { data } = await (await reader(filler(40)))({ view: "outline" });
  expect(data.outline.length).toBeGreaterThan(5);
  for (const { text, offset } of data.outline) expect(filler(40).startsWith(text.slice(0, -1), offset)).toBe(true);
});

test("a summary is also in the data, and its links follow it", async () => {
  const links = [{ text: "berth", url: "https://example.org/berths" }];
  const { text, data } = await summaryView(
    pageOf(guide, { links }),
    { query: "berth costs", maxChars: 2000 },
    { finder: createFinder() },
    context,
  );
  expect(data.summary).toContain("twelve crowns");
  expect(text).toContain(`${data.summary}\n\nLinks:\n- [berth](https://example.org/berths)\n`);
});

test("a word of ten million letters hides nothing after it", async () => {
  const page = pageOf(`${"a".repeat(10_000_000)} The key is under the mat.`);
  const { text } = await passagesView(page, { query: "key", maxChars: 1000 }, createFinder(), context);
  expect(text).toContain("The key is under the mat.");
});

test("no view exceeds its budget or splits a character, and passages are the page's words at their offsets", async () => {
  const queries = fc.constantFrom("harbour ships", "needle", "link image", "首都", "->>", "word c d", "𠮷", "giraffe");
  const titles = fc.constantFrom("", "Port guide", "👩‍👩‍👧".repeat(99));
  const lettersOf = (text) => text.replace(/\]\([^()\s]*(?:\(b\))?\)/g, "").replace(/\P{L}/gu, "");
  const budgets = fc.integer({ min: MIN_CHARS, max: 2500 });
  await fc.assert(
    fc.asyncProperty(anyMarkdown, titles, queries, budgets, async (source, title, query, maxChars) => {
      const page = pageOf(untrustedText(source), { title, url: `https://example.org/${title}`, notes: [title] });
      const finder = createFinder();
      const outputs = [
        await passagesView(page, { query, maxChars }, finder, context),
        await summaryView(page, { maxChars }, { finder }, context),
        await summaryView(page, { query, maxChars }, { finder }, context),
        await outlineView(page, { maxChars }, context),
      ];
      for (const { text } of outputs) {
        expect(text.length).toBeLessThanOrEqual(maxChars);
        expect(text.isWellFormed()).toBe(true);
      }
      for (const { offset, end, text } of outputs[0].data.passages) {
        const original = page.markdown.slice(offset, end);
        expect(outputs[0].text).toContain(text);
        if (!original.includes("](")) expect(text).toContain(original);
        else if (!/[\\`~]|\]\((?!https|\/)/.test(original + text))
          expect(lettersOf(text)).toContain(lettersOf(original));
      }
    }),
    fuzz,
  );
});

test.each([200, 600])("a passage from the middle of struck text is struck, in %i characters", async (max_chars) => {
  const padding = "This sentence only takes up some room on the line. ".repeat(14);
  const body = `# Rules\n\n~~${padding}Dogs may not come ashore. ${padding.trim()}~~`;
  const { data } = await testTools().present({ body, contentType: "text/markdown" }, { query: "dogs", max_chars });
  expect(data.passages[0].text).toMatch(/^~~[^~]*Dogs may not come ashore[^~]*~~$/);
});
