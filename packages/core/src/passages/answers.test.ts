import { describe, expect, test } from "vitest";
import { chunkText } from "../chunk/index.ts";
import { standaloneClock } from "../rank/index.ts";
import { findAnswers } from "./answers.ts";
import { findHits } from "./hits.ts";
import { indexPage } from "./page-index.ts";

const pageOf = (markdown, evidence) => ({ markdown, title: "", ...indexPage(markdown), ...evidence });
const filler = (count) =>
  Array.from({ length: count }, (_, n) => `## Story ${n}\n\nThe harbour was calm on day ${n}.\n\n`).join("");
const search = (find, pages, query, refiners = {}) =>
  find(pages, { query, maxChars: 4000 }, refiners, standaloneClock());
const textsOf = ({ hits }) => hits.map(({ page, chunk }) => chunkText(page, chunk));
const ranked = async (...request) => textsOf(await search(...request));

test("a sentence comes before code and links that have the same words", async () => {
  const sentence = "Once a year, the anode of an outboard motor is worn enough to replace.";
  const pages = [
    pageOf("```\nreplace(anode)\n```"),
    pageOf("[Replace anode](https://example.com/anode)"),
    pageOf(`${filler(5)}${sentence}`),
  ];
  expect((await ranked(findHits, pages, "replace anode"))[0]).not.toContain(sentence);
  expect((await ranked(findAnswers, pages, "replace anode"))[0]).toContain(sentence);
});

test("code that matches best by its words stays close to the top", async () => {
  const pages = [pageOf("```\nreplace(anode)\n```"), pageOf("Replace the anode of an outboard motor once a year.")];
  const { hits } = await search(findAnswers, pages, "replace anode");
  expect(hits.find(({ page }) => page === pages[0]).score).toBeGreaterThan(0.8 * hits[0].score);
});

test("a word that the pages dwell on counts for more than a rarer one that they use in passing", async () => {
  const topic = Array.from(
    { length: 4 },
    (_, n) => `Step ${n} of the work is to look closely at the anode and to note down all that is seen.\n\n`,
  );
  const pages = [pageOf(`${filler(30)}## Lunch\n\nIt was a nice meal.\n\n${filler(30)}## Hull\n\n${topic.join("")}`)];
  expect((await ranked(findHits, pages, "nice anode"))[0]).toContain("nice");
  expect((await ranked(findAnswers, pages, "nice anode"))[0]).toContain("anode");
});

test("the place that a matching link leads to is a hit, although it has no word of the query", async () => {
  const markdown = `Some boats have an anode.\n\n${filler(40)}## Zinc\n\nFit a new block every two years.`;
  const pointers = [{ offset: markdown.indexOf("## Zinc"), score: 1 }];
  expect(await ranked(findAnswers, [pageOf(markdown)], "anode")).not.toContain("Fit a new block every two years.");
  expect(await ranked(findAnswers, [pageOf(markdown, { pointers })], "anode")).toContain(
    "Fit a new block every two years.",
  );
});

test("a link that leads past the end of a page is ignored", async () => {
  const page = pageOf("Some boats have an anode.", { pointers: [{ offset: 500, score: 1 }] });
  expect(await ranked(findAnswers, [page], "anode")).toEqual(["Some boats have an anode."]);
});

test("a paragraph that several pages repeat comes once, and a short line each time", async () => {
  const paragraph = "The anode is a block of zinc that corrodes so that the propeller does not.";
  const pages = ["Launch", "Yacht"].map((name) => pageOf(`# ${name}\n\n${paragraph}\n\n## Anode\n\nDefault: zinc`));
  const texts = await ranked(findAnswers, pages, "anode");
  expect(texts.toSorted()).toEqual(["Default: zinc", "Default: zinc", paragraph]);
});

test("the best score still says how much of the query was found", async () => {
  const pages = [pageOf(`${filler(5)}Replace the anode.`), pageOf("An anode is made of zinc.")];
  const [byWords, answers] = await Promise.all([findHits, findAnswers].map((find) => search(find, pages, "anode tax")));
  expect(answers.hits[0].score).toBe(byWords.hits[0].score);
});

describe("with an embedder", () => {
  const embedder = { embed: async (texts) => texts.map((text) => (/stop|prevents/.test(text) ? [1, 0] : [0, 1])) };
  const answer = "A zinc block on the hull prevents corrosion.";
  const decoys = Array.from({ length: 30 }, (_, n) => `## Wreck ${n}\n\nRust ate the hull of wreck ${n}.\n\n`);
  const pages = [pageOf(`${decoys.join("")}## Zinc\n\n${answer}`)];

  test("meaning outweighs a word more", async () => {
    expect((await ranked(findAnswers, pages, "stop hull rust")).indexOf(answer)).toBeGreaterThan(20);
    expect((await ranked(findAnswers, pages, "stop hull rust", { embedder }))[0]).toBe(answer);
  });

  test("a query with no word of the pages is ranked by meaning alone", async () => {
    const found = await search(findAnswers, pages, "stop oxidation", { embedder });
    expect(found.wordsMatch).toBe(false);
    expect(textsOf(found)[0]).toBe(answer);
  });

  test("that fails, the order stays and a note says so", async () => {
    const failing = { embed: () => Promise.reject(new Error("No key.")) };
    const found = await search(findAnswers, pages, "hull rust", { embedder: failing });
    expect(textsOf(found)).toEqual(await ranked(findAnswers, pages, "hull rust"));
    expect(found.notes).toEqual([expect.stringContaining("The embedder failed")]);
  });
});
