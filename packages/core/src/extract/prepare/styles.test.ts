import { expect, test } from "vitest";
import { parseHtml } from "../html/parse.ts";
import { listElements } from "../html/tree.ts";
import { readStyles, styleOf } from "./styles.ts";

function load(css, body) {
  const elements = listElements(parseHtml(`<style>${css}</style>${body}`));
  return { elements, rules: readStyles(elements, elements).strikes };
}

test.each([
  [".sale b", true],
  [".sale div > b", true],
  [".sale > b", false],
  [".other div b", false],
])("matches %s as a browser does, however far the ancestor is", (selector, matches) => {
  const { elements, rules } = load(
    `${selector}{text-decoration:line-through}`,
    `<div class=sale>${"<div>".repeat(20)}<b>x`,
  );
  expect(styleOf(elements.at(-1), rules).includes("line-through")).toBe(matches);
});

test("looks at an ancestor once for a rule, and not once for each element under it", () => {
  const { elements, rules } = load("[sale] div b{text-decoration:line-through}", `<div><div>${"<b>x</b>".repeat(500)}`);
  let looks = 0;
  const outer = elements.find(({ tag }) => tag === "div");
  Object.defineProperty(outer, "attributes", {
    get() {
      looks++;
      return [];
    },
  });
  for (const element of elements.filter(({ tag }) => tag === "b")) styleOf(element, rules);
  expect(looks).toBe(1);
});
