import { expect, test } from "vitest";
import { tokenize } from "./tokens.ts";

test("a sink that tokenizes another text keeps its own token", () => {
  const words = [];
  tokenize("harbour dues", (letters, start, end) => {
    tokenize("something else", () => {});
    words.push(String.fromCharCode(...letters.subarray(start, end)));
  });
  expect(words).toEqual(["harbour", "dues"]);
});
