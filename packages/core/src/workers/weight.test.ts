import { expect, test } from "vitest";
import { weightOf } from "./weight.ts";

const LIMIT = 192 * 1024;
const article = `<p>${"The tide turns at noon. ".repeat(8)}</p>\n`.repeat(900);

test.each([
  ["an article", article, true, false],
  ["HTML with many blank lines", `<p>a${" \n".repeat(50_000)}`, true, false],
  ["dense HTML", "<p>a".repeat(10_000), true, true],
  ["dense HTML in UTF-16", Buffer.from("<p>a".repeat(10_000), "utf16le"), true, true],
  ["many headings", "# a\n".repeat(10_000), false, true],
])("%s below the limit goes where its cost says", (_name, body, isHtml, needsThread) => {
  expect(body.length).toBeLessThan(LIMIT);
  expect(weightOf(body, LIMIT, { isHtml }) > LIMIT).toBe(needsThread);
});
