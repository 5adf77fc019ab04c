import { expect, test } from "vitest";
import { linksOf } from "./links.ts";

const APP = "https://example.com/";

test.each([
  ["#/guide?id=knot-1", "#/guide"],
  ["#/guide#knots", "#/guide"],
  ["#/guide?id=17", "#/guide?id=17"],
  ["#/product?id=blue-oilskin", "#/product?id=blue-oilskin"],
])("beside #/guide, %s is the page %s", (link, page) => {
  const links = [{ url: APP + link, text: "" }];
  expect(linksOf({ url: `${APP}#/guide`, markdown: "", links })[0].url).toBe(APP + page);
});
