import { expect, test } from "vitest";
import { characterBoundary } from "./text.ts";

test.each(["🇩🇪", "👩‍👩‍👧", "👍🏽", "ก็", "𝒳"])("a long run of %s is cut only between its characters", (character) => {
  const text = character.repeat(100);
  for (let index = 0; index <= text.length; index++) {
    expect(characterBoundary(text, index)).toBe(index - (index % character.length));
  }
});

test("a run of marks too long to be a character is cut where asked", () => {
  const text = `a 👩‍👩‍👧${"\u0301".repeat(300)}`;
  expect(characterBoundary(text, 20)).toBe(2);
  for (let index = 67; index < 200; index++) expect(characterBoundary(text, index)).toBe(index);
});
