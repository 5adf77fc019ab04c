import { expect, test } from "vitest";
import { findRegExps, problemOf } from "./check-regexps.ts";

test("literals and built patterns are found, with the file's constants filled in", () => {
  const code = [
    "const WORD = String.raw`\\w+`;",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
    'const built = new RegExp(`${WORD}-${name}`, "g");',
    "const half = 1 / 2 / 3, literal: RegExp = /a+$/i;",
    "// Bounded input: our own name.",
    "const exempt = /b+$/;",
  ].join("\n");
  expect(findRegExps("a.ts", code)).toEqual([
    { source: "\\w+-x", flags: "g", line: 2 },
    { source: "a+$", flags: "i", line: 3 },
  ]);
});

test.each([
  [/^(a+)+$/, true],
  [/\s+$/, true],
  [/\p{L}+!/u, true],
  [/a{3,}b/, true],
  [/(?<!\\)%.*\n/, true],
  [/(?<!\s)\s+$/, false],
  [/<textarea[^>]{0,200}captcha/, false],
])("%s backtracks: %s", async (expression, backtracks) => {
  expect(await problemOf(expression)).toMatch(backtracks ? /^backtracks/ : /^$/);
});
