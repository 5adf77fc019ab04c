import { describe, expect, test } from "vitest";
import { extract } from "../index.ts";
import { findSheetLinks } from "./page-sheets.ts";

const read = (css, body) => extract(`<style>${css}</style>${body}`, { view: "full" });
const LONG = "The lantern burns for twelve hours on one filling of oil. ".repeat(3);

describe("a sheet hides", () => {
  test.each([
    [".shop .stock > .out { display: none }"],
    [".out { display: none } .sold .out { display: block }"],
    [".out { display: none !important } #a { display: block }"],
    ["#a { display: none } .shop .out { display: block }"],
    ["@media screen and (min-width: 48em) { .out { display: none } }"],
    ["@media (400px <= width) { .out { display: none } }"],
    [".out { display: none } @media (max-width: 600px), print { .out { display: block } }"],
    [".out { display: none } @layer base { #a { display: block } }"],
    [".stock { & .out { display: none } }"],
    [".stock { p.out { color: red } .out { display: none } }"],
    [".stock { > .out { display: none } }"],
    [".out { @media screen { display: none } }"],
    [".out { display: block; & { display: none } }"],
    ["<!-- b { background: url(data:x;base64,{}) } .out { display:/* a */none ! important } -->"],
    [".out { display: none"],
    ["/* } */ a[title='}'] { color: red } .out { DISPLAY : NONE }"],
    ["b { color: red; ; : } .stock > :last-child { visibility: hidden }"],
    ["button + p { position: absolute; left: -9999px }"],
    [".out { font-size: 0 }"],
    [".out { color: #fff; background: white }"],
  ])("%s", (css) => {
    const body = "<div class=shop><div class=stock><p>In stock</p><button>Buy</button><p id=a class=out>Sold out</p>";
    expect(read(css, body).markdown).toBe("In stock\n\nBuy");
  });
});

describe("a sheet does not hide", () => {
  test.each([
    [".x { display: none } p.x { display: block }", "<p class=x>Shown</p>"],
    ["b { color: red }} .x { display: none } i { color: red }; .x { display: none }", "<p class=x>Shown</p>"],
    [".x { display: none }", "<p class=x style='display: block'>Shown</p>"],
    [
      "@media print { .x { display: none } } @media (max-width: 767px) { .x { display: none } }",
      "<p class=x>Shown</p>",
    ],
    [".x:hover, .x::before, p:empty, .other .x, .x:unknown { display: none }", "<p class=x>Shown</p>"],
    [".no-js .x, [v-cloak] { display: none }", "<div class=no-js><p class=x v-cloak>Shown</p></div>"],
    [".x { opacity: 0 } p { transition: opacity 1s }", "<p class=x>Shown</p>"],
    [".wow { visibility: hidden }", "<div class=wow><p>Shown</p></div>"],
    [".x { max-height: 0; overflow: hidden }", "<p class=x>Shown</p>"],
    [".x { text-indent: -9999px; background: url(logo.png) }", "<p class=x>Shown</p>"],
  ])("%s", (css, body) => {
    expect(read(css, body).markdown).toBe("Shown");
  });

  test.each([
    ["a tab", ".tab-content > div { display: none }", "<div class=tab-content><div>Folded</div></div>"],
    ["what a heading unfolds", "h3 { cursor: pointer } .x { display: none }", "<h3>Care</h3><div class=x>Folded</div>"],
    [
      "what a box unfolds",
      ".x { display: none } :checked + .x { display: block }",
      "<input type=checkbox><p class=x>Folded</p>",
    ],
    [
      "what a button offers",
      ".x { display: none }",
      `<div><button>Show details</button></div><style>b { top: 0 }</style><div class=x>Folded. ${LONG}</div>`,
    ],
    [
      "a slide under the current one",
      ".x { visibility: hidden }",
      `<div><div>One</div><div class=x>Folded. ${LONG}</div><div class=x>Three</div></div>`,
    ],
    ["a footnote", ".x { display: none }", "<p>See<a href=#n1>1</a></p><p class=x id=n1>Folded</p>"],
    ["a list of notes", ".footnotes { display: none }", "<ol class=footnotes><li>Folded</ol>"],
    [
      "a panel like the current one",
      ".x { display: none } .on { display: block }",
      `<div class="x on">One</div><div class=x>Folded. ${LONG}</div>`,
    ],
  ])("%s, which is a click away", (_name, css, body) => {
    expect(read(css, body).markdown).toContain("Folded");
  });
});

test("a hidden submenu still gives its links, and a link that is hidden by itself does not", () => {
  const html =
    "<style>li ul { display: none }</style><ul><li>Shop<ul><li><a href=/a>A</a><li><a href=/b>B</a></ul><li hidden><a href=/trap>C</a></ul>";
  expect(extract(html, { url: "https://example.com/" }).links.map(({ text }) => text)).toEqual(["A", "B"]);
});

test("selectors that would take very long are given up, with a note", () => {
  const { markdown, notes } = read(
    `[never] ${"div ".repeat(12)} b { display: none }`,
    `${"<div>".repeat(150)}<b>Kept</b>`,
  );
  expect([markdown, notes]).toEqual(["**Kept**", [expect.stringContaining("too costly")]]);
});

test("a page's linked sheets are those that apply on a screen", () => {
  const html = `<base href="/shop/"><link rel=stylesheet href="a.css?v=1&amp;w=2"><link rel="alternate stylesheet" href=no.css>
    <link rel=stylesheet href=no.css media=print><!-- <link rel=stylesheet href=no.css> --><link rel=icon href=no.css>
    <link rel=stylesheet href=bé.css media=print onload="this.media='all'"><style>@import url("c.css") screen;</style>`;
  expect(findSheetLinks(Buffer.from(html))).toEqual({
    addresses: ["a.css?v=1&w=2", "bé.css", "c.css"],
    base: "/shop/",
  });
});

test("a long notice after a button that offers nothing more stays hidden", () => {
  const body = `<button>Add to basket</button><div class=x>Sold out. ${LONG}</div>`;
  expect(read(".x { display: none }", body).markdown).toBe("Add to basket");
});
