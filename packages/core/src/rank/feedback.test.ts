import { expect, test } from "vitest";
import { feedbackScores } from "./feedback.ts";
import { indexTexts } from "./lexical-index.ts";

test("a text scores by the rare words that it shares with the best others, in any index", () => {
  const common = Array.from({ length: 100 }, () => "boats");
  const first = indexTexts(["zinc corrodes", "boats and gulls", ...common]);
  const second = indexTexts(["boats need zinc", "a lone walrus"]);
  const ranked = [first, second].flatMap((index) => [0, 1].map((text) => ({ index, text })));
  const scores = feedbackScores(ranked, [first, second]);
  expect(scores.map((score) => score > 0)).toEqual([true, false, true, false]);
});
