import { expect, test } from "vitest";
import { indexTexts } from "./lexical-index.ts";
import { topicMatches } from "./topics.ts";

const gap = Array.from({ length: 20 }, () => "calm");

test("of two words that are as rare, the one that comes in a burst counts for more", () => {
  const texts = ["anode", "anode", "anode", ...[1, 2, 3].flatMap(() => [...gap, "nice"])];
  const index = indexTexts(texts);
  const places = [0, texts.length - 1].map((text) => ({ index, text }));
  const [topic, passing] = topicMatches(places, [index], "nice anode");
  expect(topic.inText).toBeCloseTo(passing.inText);
  expect(topic.nearby).toBeGreaterThan(3 * passing.nearby);
});

test("a word counts for less with each text that lies between, and for nothing far away", () => {
  const index = indexTexts(["anode", ...gap]);
  const places = [0, 1, 2, 20].map((text) => ({ index, text }));
  const matches = topicMatches(places, [index], "anode");
  expect(matches.map(({ inText }) => inText)).toEqual([1, 0, 0, 0]);
  expect(matches.map(({ nearby }) => nearby.toFixed(2))).toEqual(["1.00", "0.85", "0.72", "0.00"]);
});
