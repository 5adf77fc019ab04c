import { expect, test } from "vitest";
import { extract } from "./index.ts";

const times = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join("");
const spanningTable = `<table><tr>${times(100, () => `<td rowspan=0>${"x".repeat(79)}`)}${times(100, () => "<tr><td>y")}</table>`;
const deepList = "<ol start=100000000><li>".repeat(16);

test.each([
  ["a long address", times(5000, (i) => `<a href=${i}>x</a> `), `https://quay.example/${"a".repeat(16_000)}/`, /links/],
  ["cells that span rows", spanningTable.repeat(8), undefined, /spans rows/],
  [
    "ragged rows",
    `<table><tr>${"<td>x".repeat(300)}${"<tr><td>y".repeat(300)}</table>`.repeat(4),
    undefined,
    /cell by cell/,
  ],
  ["the indentation of lines", `${deepList}<pre>${"x\n".repeat(50_000)}`, undefined, /indentation/],
  ["the indentation of paragraphs", deepList + "<p>x".repeat(40_000), undefined, /too long/],
])("bounds what is multiplied by %s, and says so", (_, html, url, note) => {
  const { structure: _structure, ...document } = extract(html, { url, view: "full" });
  expect(JSON.stringify(document).length).toBeLessThan(6_000_000);
  expect(document.notes.join(" ")).toMatch(note);
});
