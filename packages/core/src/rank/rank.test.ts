import { describe, expect, test, vi } from "vitest";
import { chunk } from "../chunk/index.ts";
import { rank } from "./index.ts";

const order = async (items, query, options) => (await rank(items, query, options)).map(({ index }) => index);

test.each([
  ["inflections", "installing plugins", "Prices rose sharply.", "Install each plugin by hand."],
  ["misspellings", "authentciation", "Authors are listed.", "Authentication needs a token."],
  ["synonyms", "delete a cache folder", "The cache is fast.", "Remove the cache directory."],
  ["initials", "pacific gas electric budget", "The city budget grew.", "The PGE budget grew."],
  ["accents and case", "CAFE zurich", "A hotel in Bern.", "Ein Café in Zürich."],
  ["ligatures", "final strasse", "A first road.", "The ﬁnal Straße."],
  ["German compounds", "Versicherung", "Die Sicherheit zählt.", "Die Krankenversicherung zahlt."],
  ["Russian cases", "столица", "Город на реке.", "Он живёт в столице."],
  ["Chinese", "中国的首都是什么", "上海是一个港口。", "北京是中国的首都。"],
  ["a Chinese word of one character", "猫是什么", "狗是动物。", "这只猫很小。"],
  ["Japanese", "タワーの高さ", "京都の寺は古い。", "東京タワーの高さは333メートルです。"],
  ["Korean", "서울 인구", "부산은 항구입니다.", "서울의 인구는 많습니다."],
  ["Thai", "เมืองหลวงคืออะไร", "ข้าวผัดอร่อยมาก", "กรุงเทพเป็นเมืองหลวงของไทย"],
  ["Arabic with article and vowel signs", "مكتبة", "ذهب إلى السوق.", "قرأ بِالْمَكْتَبَةِ طويلا."],
  ["snake case", "max_chars", "The max is ten chars.", "Set max\\_chars to ten."],
  ["camel case by its parts", "foo bar", "Nothing to see.", "Call fooBar() once."],
  ["camel case for snake case", "maxChars", "The max is ten chars.", "Set `max_chars` to ten."],
  ["operators", "what does ->> do?", "`a -> b` gives JSON.", "`a ->> b` gives text."],
  ["an operator alone", "||", "`a | b` is a union.", "| `a \\|\\| b` | joins |"],
  ["C++", "C++ compiler", "A C compiler.", "A C++ compiler."],
  ["emoji", "🚀", "Done 😀", "Launch 🚀"],
  [
    "quoted phrases",
    '"to be or not"',
    "Not to be, or to be.",
    "He asked whether to be or not to be, and went on for a while.",
  ],
  ["curly quotes", "“red house”", "The house is red, a red red.", "A long walk leads to the red house on the hill."],
  ["a year for a question of when", "when did the bridge open", "The bridge opened.", "The bridge was opened in 1932."],
])("finds %s", async (_, query, other, wanted) => {
  expect((await order([other, wanted], query))[0]).toBe(1);
});

test("leaves out what shares only stop words or a look with the query", async () => {
  const items = ["What is the time of the break?", "The bread is in the oven."];
  expect(await order(items, "where is the oven")).toEqual([1]);
  expect(await order(items, "what is the giraffe")).toEqual([]);
  expect(await order(items.slice(0, 1), "bread")).toEqual([]);
  expect(await order(items, " ?")).toEqual([]);
  expect(await order([], "bread")).toEqual([]);
});

test("ranks chunks by their headings and not by their link targets", async () => {
  const chunks = chunk("# Shop\n\n## News\n\nSee [this](https://x.org/refunds).\n\n## Refunds\n\nWithin thirty days.");
  expect(await rank(chunks, "refunds")).toEqual([{ item: chunks[1], index: 1, score: expect.any(Number) }]);
});

test("bad input is named", async () => {
  await expect(rank("text", "query")).rejects.toMatchObject({ code: "invalid_input" });
  await expect(rank([null], "query")).rejects.toThrow(/list of strings or chunks/);
  await expect(rank(["a"], "a", { limit: 0 })).rejects.toThrow(/limit/);
});

describe("with models", () => {
  const items = [
    "The vet opens at nine.",
    "A puppy needs daily walks.",
    "Rain is expected.",
    "The vet is closed on Sundays.",
  ];
  const byTopic = (texts) => texts.map((text) => [Number(/puppy|hound/.test(text)), Number(/vet/.test(text)), 0.1]);

  test("the embedder finds what shares no word, beside what does", async () => {
    const embedder = { embed: async (texts) => byTopic(texts) };
    expect(await order(items, "hound", { embedder })).toEqual([1]);
    expect((await order(items, "hound rain", { embedder })).sort()).toEqual([1, 2]);
  });

  test("texts are embedded once, in batches of the embedder's size", async () => {
    const embedder = { batchSize: 1, embed: vi.fn(async (texts) => byTopic(texts)) };
    await rank(items, "hound", { embedder });
    await rank([...items], "vet", { embedder });
    const calls = embedder.embed.mock.calls.map(([texts, { kind }]) => `${texts.length} ${kind}`);
    expect(calls).toEqual(["1 query", ...Array(4).fill("1 passage"), "1 query"]);
  });

  test("of very many texts a bounded number is embedded, with those that match among them", async () => {
    const many = Array.from({ length: 5000 }, (_, at) => (at === 4321 ? "The vet." : `Entry ${at}.`));
    const embedder = { embed: vi.fn(async (texts) => byTopic(texts)) };
    await rank(many, "vet", { embedder });
    const embedded = embedder.embed.mock.calls.flatMap(([texts]) => texts);
    expect(embedded.length).toBeLessThanOrEqual(513);
    expect(embedded).toContain("The vet.");
  });

  test("the reranker reorders, on any scale", async () => {
    const reranker = { rerank: async (_, texts) => texts.map((text) => (text.includes("Sundays") ? -0.001 : -0.002)) };
    expect(await order(items, "vet opens")).toEqual([0, 3]);
    expect(await order(items, "vet opens", { reranker })).toEqual([3, 0]);
  });

  test.each([
    ["embedder", { embed: () => Promise.reject(new Error("quota used up")) }, /quota used up/],
    ["embedder", { embed: async () => [] }, /one vector for each/],
    ["embedder", { embed: async (texts) => texts.map(() => [Number.NaN]) }, /vectors of numbers/],
    ["embedder", { embed: async (texts) => texts.map(() => "0.5") }, /vectors of numbers/],
    ["embedder", { embed: async (texts) => texts.map((text) => Array(text.length).fill(1)) }, /different lengths/],
    ["reranker", { rerank: async () => null }, /one number for each/],
    ["reranker", { rerank: async (_, texts) => texts.map(() => "high") }, /one number for each/],
  ])("a broken %s leaves the lexical order and a note (%#)", async (role, model, reason) => {
    const onNote = vi.fn();
    expect(await order(items, "vet opens", { [role]: model, onNote })).toEqual([0, 3]);
    expect(onNote.mock.calls).toEqual([[expect.stringMatching(reason)]]);
  });

  test("cancelling rejects, even if the model never answers", async () => {
    const controller = new AbortController();
    const embedder = { embed: () => new Promise(() => controller.abort(new Error("stop"))) };
    await expect(rank(items, "vet", { embedder, signal: controller.signal })).rejects.toThrow("stop");
  });
});
