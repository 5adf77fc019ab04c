import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withoutLinkTargets } from "../document/index.ts";
import { extract } from "../extract/index.ts";
import { fuzz } from "../testing/fuzz.ts";
import { chunk } from "./index.ts";
import { anyMarkdown } from "./testing/any-markdown.ts";

const texts = (markdown, maxChars) => chunk(markdown, { maxChars }).map(({ text }) => text);

describe("headings", () => {
  test("give each chunk its path, and no chunk crosses one", () => {
    const chunks = chunk(
      "Intro.\n\n# Guide\n\n## Install\n\nRun it.\n\n### [Linux](https://x.org/l)\n\nUse apt.\n\n## Use ##\n\nCall it.",
    );
    expect(chunks.map(({ text, headings }) => [text, headings])).toEqual([
      ["Intro.", []],
      ["Run it.", ["Guide", "Install"]],
      ["Use apt.", ["Guide", "Install", "Linux"]],
      ["Call it.", ["Guide", "Use"]],
    ]);
  });

  test("may be underlined, and lines may end in CRLF", () => {
    expect(chunk("\ufeffGuide\r\n=====\r\n\r\nSetup\r\n-----\r\nRun it.\r\n")).toMatchObject([
      { text: "Run it.", headings: ["Guide", "Setup"] },
    ]);
  });

  test("with nothing under them are content", () => {
    expect(texts("# News\n\n## Storm nears\n\n## Rates fall")).toEqual(["## Storm nears", "## Rates fall"]);
  });

  test("of a note's box do not end the section, but others of that name do", () => {
    const pathOf = (html) => chunk(extract(`<h3>Locks</h3><p>A.</p>${html}`, { view: "full" })).at(-1).headings;
    expect(pathOf("<div class=note><h3>Note</h3><p>B.</p></div>")).toEqual(["Locks"]);
    expect(pathOf("<h3>Warning</h3><p>B.</p>")).toEqual(["Warning"]);
  });

  test("count inside list items", () => {
    expect(chunk("1. ### Install\n\n   Run it.\n2. ### Configure\n\n   Edit it.").at(-1).headings).toEqual([
      "Configure",
    ]);
  });

  test("named like a page are pages only in a document that opens with one", () => {
    expect(chunk("## Cats\n\n### Food\n\nFish.\n\n## Page 2\n\nDogs.").at(-1).headings).toEqual(["Page 2"]);
  });

  test("are not looked for in code", () => {
    expect(chunk("```sh\n# comment\nls\n```\n\nAfter.").map(({ headings }) => headings)).toEqual([[], []]);
  });
});

test.each([
  ["English", ["Dr. Smith met J. Doe, e.g. at 5 p.m. today.", "They paid $3.50 for the tea they had."], " ", 50],
  ["footnoted", ["The bridge opened in 1932.[4]", "It was widened in the year 1958."], " ", 40],
  ["hard-wrapped", ["This sentence was\nwrapped by hand.", "So was this one,\na little later."], " ", 45],
  ["Chinese", ["北京是中国的首都，历史悠久。", "上海是中国最大的城市之一。"], "", 20],
  ["Hindi", ["दिल्ली भारत की राजधानी है।", "मुंबई सबसे बड़ा शहर है।"], " ", 35],
  ["Arabic", ["ما هي عاصمة مصر اليوم؟", "القاهرة هي العاصمة الآن."], " ", 35],
  ["Thai", ["กรุงเทพเป็นเมืองหลวงของไทย", "เชียงใหม่อยู่ทางภาคเหนือ"], " ", 35],
])("%s text is split between sentences", (_, sentences, space, maxChars) => {
  expect(texts(sentences.join(space), maxChars)).toEqual(sentences);
});

test("every part of a long code block is fenced, with its indentation", () => {
  const lines = Array.from({ length: 30 }, (_, at) => `    step(${at}); // \`\`\``);
  const chunks = chunk(`\`\`\`\`js\n${lines.join("\n")}\n\`\`\`\``, { maxChars: 100 });
  expect(chunks.length).toBeGreaterThan(5);
  for (const { standalone } of chunks) expect(standalone).toMatch(/^````js\n {4}step[\s\S]*\/\/ ```\n````$/);
});

test("a fence that is never closed is closed", () => {
  expect(chunk("```\nlet a;")[0].standalone).toBe("```\nlet a;\n```");
});

test("every row comes with its table's header", () => {
  const rows = Array.from({ length: 20 }, (_, at) => `| item ${at} | ${at * 3} |`);
  const chunks = chunk(`| Name | Price |\n| --- | --- |\n${rows.join("\n")}`, { maxChars: 60 });
  const shown = chunks.map(({ standalone }) => standalone.split("\n"));
  expect(shown.length).toBeGreaterThan(3);
  for (const lines of shown) expect(lines.slice(0, 2)).toEqual(["| Name | Price |", "| --- | --- |"]);
  expect(shown.flatMap((lines) => lines.slice(2))).toEqual(rows);
});

test("a definition carries its term, until the indentation ends", () => {
  const markdown =
    "## API\n\n`class Box`\n: A box.\n\n  `open(lid)`\n  : Opens it.\n\n  Boxes nest.\n\n**size**\n: Its size.\n\nThat is all.";
  expect(chunk(markdown).map(({ headings }) => headings.join(" > "))).toEqual([
    "API > `class Box`",
    "API > `class Box` > `open(lid)`",
    "API > `class Box`",
    "API > size",
    "API",
  ]);
});

test("link targets do not count towards a chunk's size", () => {
  const markdown = `See [the guide](https://x.org/${"a".repeat(300)}) first. Then start.`;
  expect(chunk(markdown, { maxChars: 40 })).toMatchObject([
    { text: markdown, standalone: "See the guide first. Then start." },
  ]);
});

test.each([
  ["[a](https://x.org/b_(c)) d", "a d"],
  ['[![logo](/l.png "Logo")](/home)', "logo"],
  ["[a](<my file.md>) and [b](b.md)", "a and b"],
  ["note[1](#fn1)", "note1"],
  ["`[a](/b)` and handlers[name](event)", "`[a](/b)` and handlers[name](event)"],
  ["\\[a\\](/b)", "\\[a\\](/b)"],
])("%s reads as %s", (markdown, expected) => {
  expect(withoutLinkTargets(markdown)).toBe(expected);
});

test("JSON on one line is cut between its members", () => {
  const json = JSON.stringify(Array.from({ length: 50 }, (_, id) => ({ id, name: `item number ${id}` })));
  for (const text of texts(json, 200).slice(0, -1)) expect(text).toMatch(/\},$/);
});

test("bad input is named", () => {
  expect(() => chunk({ html: "a" })).toThrow(/a page with a `markdown` string/);
  expect(() => chunk("a", { maxChars: 0 })).toThrow(/maxChars must be/);
});

test("chunks are verbatim, in order and whole characters, and lose no word", async () => {
  await fc.assert(
    fc.property(anyMarkdown, fc.integer({ min: 20, max: 300 }), (markdown, maxChars) => {
      let previousEnd = 0;
      let kept = "";
      for (const { text, start, end, headings } of chunk(markdown, { maxChars })) {
        expect(text).toBe(markdown.slice(start, end));
        expect(text.isWellFormed()).toBe(true);
        expect(start).toBeGreaterThanOrEqual(previousEnd);
        expect(end).toBeGreaterThan(start);
        previousEnd = end;
        kept += headings.join() + text;
      }
      if (markdown.includes("needle")) expect(kept).toContain("needle");
    }),
    fuzz,
  );
});

describe("pack", () => {
  const packed = (markdown, maxChars) => chunk(markdown, { maxChars, pack: true });
  const prose = (sentences) => "The ferry crosses the sound twice an hour. ".repeat(sentences).trim();

  test("fills a chunk with the blocks under one heading", () => {
    const body = "Get [it](https://x.org).\n\n```sh\nnpm i [a](b)\n```\n\n- One\n- Two\n\n| A |\n| - |\n| 1 |";
    expect(packed(`# Guide\n\n${body}\n\n## Use\n\nCall it.`, 500)).toMatchObject([
      { text: body, headings: ["Guide"], standalone: body.replace("[it](https://x.org)", "it") },
      { text: "Call it.", headings: ["Guide", "Use"] },
    ]);
  });

  test.each([
    ["in a paragraph of its own", `${prose(4)}\n\nInstall it:`],
    ["at the end of a paragraph", `${prose(4)} Install it:`],
  ])("moves a lead-in %s to the chunk of its code", (_name, opening) => {
    const code = "```sh\nnpm install the-ferry-timetable\n```";
    expect(packed(`${opening}\n\n${code}`, 200).map(({ text }) => text)).toEqual([prose(4), `Install it:\n\n${code}`]);
  });

  test("cuts long code and tables so that each part reads alone", () => {
    const [lines, rows] = ["moor();\n".repeat(60), "| Ada | 12 |\n".repeat(30)];
    const chunks = packed(
      `Run this:\n\n\`\`\`js\n${lines}\`\`\`\n\n## Fleet\n\n| Ship | Tons |\n| - | - |\n${rows}`,
      200,
    );
    expect(chunks[0].text).toMatch(/^Run this:\n\n```js\nmoor/);
    for (const { standalone } of chunks) expect(standalone).toMatch(/```js\n(moor\(\);\n)+```$|^\| Ship \| Tons/);
  });

  test("never parts a definition from its term", () => {
    const chunks = packed(
      `# API\n\nmoor()\n: Ties up.\n\nsail()\n: Leaves.\n\nrow()\n: ${prose(7)}\n\nsink()\n: Ends.`,
      200,
    );
    expect(chunks[0].text).toMatch(/^moor\(\)\n: Ties up.\n\nsail\(\)/);
    expect(chunks.map(({ headings }) => headings)).toEqual([["API"], ["API", "row()"], ["API", "sink()"]]);
  });

  test("loses nothing, repeats nothing and keeps to the size", async () => {
    const marks = (text) => text.replace(/[\s>:]/g, "").length;
    await fc.assert(
      fc.property(anyMarkdown, fc.integer({ min: 20, max: 1500 }), (markdown, maxChars) => {
        const chunks = packed(markdown, maxChars);
        const pieces = chunk(markdown, { maxChars });
        const covered = new Uint8Array(markdown.length);
        for (const [at, { text, start, end }] of chunks.entries()) {
          expect(text).toBe(markdown.slice(start, end));
          expect(start).toBeGreaterThanOrEqual(chunks[at - 1]?.end ?? 0);
          covered.fill(1, start, end);
        }
        const isLost = ({ start, text }) =>
          marks(text.replace(/./gs, (each, at) => (covered[start + at] ? "" : each))) > 0;
        expect(pieces.filter(isLost)).toEqual([]);
        // Fences, table headers and the brackets of a link that was cut do not count towards the size.
        const prose = chunks.filter(({ standalone }) => !/[`~|[\]]/.test(standalone));
        for (const { standalone } of prose) expect(standalone.length).toBeLessThanOrEqual(maxChars + 1);
      }),
      fuzz,
    );
  });
});

test.each([false, true])("the chunks of a page have the URLs of their sections (pack: %s)", (pack) => {
  const markdown = "# Port\n\nHello.\n\n## Fuel\n\nDiesel.";
  const page = { markdown, url: "https://example.org/", anchors: { menu: 0, fuel: markdown.indexOf("## Fuel") } };
  expect(chunk(page, { pack }).map(({ url }) => url)).toEqual(["https://example.org/", "https://example.org/#fuel"]);
});

test("a PDF's section runs on over a page break", () => {
  const markdown = "## Page 1\n\n### Methods\n\nA.\n\n## Page 2\n\nB.\n\n## Page 3\n\n### Results\n\nC.";
  expect(chunk(markdown).map(({ text, headings }) => [text, ...headings])).toEqual([
    ["A.", "Page 1", "Methods"],
    ["B.", "Page 2", "Methods"],
    ["C.", "Page 3", "Results"],
  ]);
});

test.each([false, true])("each part of struck text stays struck, with pack: %s", (pack) => {
  const markdown =
    "~~The fee is ten crowns a night. Dogs may not come ashore at all. The gate shuts at six sharp.~~ All of that has now changed.";
  expect(chunk(markdown, { maxChars: 40, pack }).map(({ standalone }) => standalone)).toEqual([
    "~~The fee is ten crowns a night.~~",
    "~~Dogs may not come ashore at all.~~",
    "~~The gate shuts at six sharp.~~",
    "All of that has now changed.",
  ]);
});
