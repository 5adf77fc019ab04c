import { expect, test } from "vitest";
import { pageTerms } from "./terms.ts";

test("a page's terms have its headings, but neither a comment in code as one nor the addresses of links", () => {
  const markdown = "## [Tides](/moon)\n\nSee [charts](https://example.com/atlas).\n\n```sh\n# harbour\n```";
  const { headings, text } = pageTerms({ url: "https://example.com/", title: "", markdown });
  expect(headings).toContain("tides");
  expect(headings).not.toContain("harbour");
  expect(text).toContain("harbour");
  expect(headings + text).not.toMatch(/moon|atlas/);
});
