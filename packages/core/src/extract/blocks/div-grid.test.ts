import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const ROWS = [
  ["Boat", "Berth", "Fee"],
  ["Wren", "", "£8"],
  ["Teal", "North", "£21"],
];
const cells = (row, attributes, tag = "div") => row.map((text) => `<${tag} ${attributes}>${text}</${tag}>`).join("\n");
const rows = (list, row, cell, tag?) => list.map((texts) => `<div ${row}>${cells(texts, cell, tag)}</div>`).join("\n");

test.each([
  ["display styles", `<div style="display:table">${rows(ROWS, 'style="display:table-row"', "")}</div>`],
  [
    "class names",
    `<div class=divTable><div class=divTableBody>${rows(ROWS, "class=divTableRow", "class=divTableCell")}</div></div>`,
  ],
  [
    "a head and a body",
    `<div class=fees><div class=thead>${rows(ROWS.slice(0, 1), "class=tr", "class=th")}</div><div class=tbody>${rows(ROWS.slice(1), "class=tr", "class=td")}</div></div>`,
  ],
  [
    "a style sheet",
    `<style>.a{display:table-row}.b{display:table-cell}</style><div>${rows(ROWS, "class=a", "class=b", "span")}</div>`,
  ],
  ["a framework's columns", `<div class=container>${rows(ROWS, 'class="row py-2"', "class=col-4")}</div>`],
  ["flex rows", `<div>${rows(ROWS, 'class="flex gap-2"', "class=flex-1", "span")}</div>`],
  ["a grid class", `<div class="grid grid-cols-1 md:grid-cols-3">${cells(ROWS.flat(), "")}</div>`],
  [
    "a grid style",
    `<style>.g{display:grid;grid-template-columns:2fr repeat(2, 1fr)}</style><div class=g>${cells(ROWS.flat(), "")}</div>`,
  ],
])("reads a table that is made with %s", (_, html) => {
  expect(htmlToMarkdown(html)).toBe(
    "| Boat | Berth | Fee |\n| --- | --- | --- |\n| Wren | | £8 |\n| Teal | North | £21 |",
  );
});

test.each([
  ["words in columns", `<div class="grid grid-cols-3">${cells("a b c d e f g h i".split(" "), "")}</div>`],
  [
    "cards",
    `<div>${rows(
      ROWS.map((row) => row.map((text) => `<p>${text}.</p><p>More</p>`)),
      "class=row",
      "class=col",
    )}</div>`,
  ],
  [
    "links",
    `<div>${rows(
      ROWS.map((row) => row.map((text) => `<a href=/x>${text}</a>`)),
      "class=row",
      "class=col",
    )}</div>`,
  ],
  ["stacks", `<div>${rows(ROWS, 'class="flex flex-col"', "")}</div>`],
])("makes no table of %s", (_, html) => {
  expect(htmlToMarkdown(html)).not.toContain("|");
});

test("keeps the caption and a short last row of a table that is named one", () => {
  const html = `<div class=table><div class=caption>Fees</div>${rows([...ROWS, ["Total"]], "class=tr", "class=td")}</div>`;
  expect(htmlToMarkdown(html)).toMatch(/^Fees\n\n\| Boat .*\| Total \| \| \|$/s);
});

test("places the cells of an ARIA grid by their spans and indexes", () => {
  const cell = (text, place = "") => `<div role=gridcell ${place}>${text}</div>`;
  const rows = [
    cell("Wren") + cell("4") + cell("12"),
    cell("Teal", "aria-colspan=2") + cell("15"),
    cell("Coot") + cell("9", "aria-colindex=3"),
  ];
  const html = `<div role=grid>${rows.map((row) => `<div role=row>${row}</div>`).join("")}</div>`;
  expect(htmlToMarkdown(html)).toContain("| Wren | 4 | 12 |\n| Teal | | 15 |\n| Coot | | 9 |");
});
