import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const NOTE = "Counted in planks.";

test.each([
  `<span class=inline-footnote>1<span style="display:none">${NOTE}</span></span>`,
  `<sup class=modern-footnotes-footnote><a href="javascript:void(0)">1</a></sup><span class=modern-footnotes-footnote__note hidden>${NOTE}</span>`,
  `<span class=ref><span class=refnum>[1]</span><span class=refbody hidden>${NOTE}</span></span>`,
  `<button class=footnote-button data-content="${NOTE}">1</button>`,
  `<span class=tooltip>1<span class=tooltiptext>${NOTE}</span></span>`,
  `<button class=note-toggle aria-controls=n>1</button><span id=n hidden>${NOTE}</span>`,
  `<sup>1</sup><span class=footnote role=tooltip>${NOTE}</span>`,
])("moves the note of %s out of its sentence", (mark) => {
  expect(htmlToMarkdown(`<p>It holds 40${mark} when full.</p>`)).toBe(`It holds 40[^1] when full.\n\n[^1]: ${NOTE}`);
});

test.each([
  ["<p>It has <span class=tooltip>3<span hidden>Counted by hand.</span></span> bays.</p>", "It has 3 bays."],
  ["<p>See <span class=ref>1 <a>Kings, chapter 7</a></span> for it.</p>", "See 1 Kings, chapter 7 for it."],
])("finds no note in %s", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});

test("gives a margin note a mark", () => {
  const note = `<label class="margin-toggle sidenote-number"></label><span class=sidenote>${NOTE}</span>`;
  expect(htmlToMarkdown(`<p>It holds 40${note} when full.</p>`)).toMatch(
    /^It holds 40 ?\[\^note-1\] when full.\n\n\[\^note-1\]: Counted/,
  );
});

test.each([
  ['<a href="#fn1">1</a>', "40[^1]"],
  ["<span class=footnote-ref>1</span>", "40[^1]"],
  ['<sup><a href="#a">1</a>,<a href="#b">2</a></sup>', "40 [^1],[^2]"],
  ['<sup><a href="/notes#1">1</a></sup>', "40 [1](/notes#1)"],
  ['<a href="#x">1</a>', "40[^1]"],
])("keeps the mark %s apart from a number", (mark, text) => {
  expect(htmlToMarkdown(`<p>It holds 40${mark} when full.</p>`)).toBe(`It holds ${text} when full.`);
});

test.each([
  ["<ol type=A start=26>", "- Z. x\n- AA. y"],
  ["<ol type=i start=4>", "- iv. x\n- v. y"],
  ['<ol style="list-style: upper-roman inside">', "- I. x\n- II. y"],
  ['<ul style="list-style-type:lower-latin">', "- a. x\n- b. y"],
  ['<ol style="list-style-type:lower-greek" start=17>', "- ρ. x\n- σ. y"],
  ["<style>ol{list-style:lower-greek}</style><ol start=24>", "- ω. x\n- αα. y"],
  ["<style>@media print{ol{list-style:lower-alpha}}</style><ol>", "1. x\n2. y"],
  ['<ol class="loweralpha simple">', "- a. x\n- b. y"],
  ['<ol class="list-[lower-roman]">', "- i. x\n- ii. y"],
  [
    "<style>.terms ol{list-style-type:lower-alpha} ol{list-style:decimal}</style><div class=terms><ol>",
    "- a. x\n- b. y",
  ],
  ['<style>.c>li::before{content:"(" counter(n, lower-alpha) ")"}</style><ol class=c>', "- a. x\n- b. y"],
  ["<style>ol ol{list-style-type:lower-alpha}</style><ol>", "1. x\n2. y"],
])("counts the items of %s as a browser does", (opening, text) => {
  expect(htmlToMarkdown(`${opening}<li>x<li>y`)).toBe(text);
});

test("adds no number to a clause that has its own label", () => {
  expect(htmlToMarkdown("<ol><li>(a) x<li>(b) y")).toBe("- (a) x\n- (b) y");
  expect(htmlToMarkdown('<ol style="list-style:none"><li>4.1 x<li>4.2 y')).toBe("- 4.1 x\n- 4.2 y");
  expect(htmlToMarkdown("<ol><li>1.5 cups")).toBe("1. 1.5 cups");
});

test("nests clauses", () => {
  expect(htmlToMarkdown("<ol><li>x<ol type=a><li>y<ol type=i start=3><li>z<p>more")).toBe(
    "1. x\n   - a. y\n     - iii. z\n\n       more",
  );
});

const path = (d) => `<svg viewBox="0 0 24 24"><path d="${d}"/></svg>`;

test.each([
  ['<i class="bi bi-check-lg"></i>', '<i class="bi bi-x-lg"></i>'],
  ['<i class="fa-solid fa-circle-check"></i>', '<i class="fa-solid fa-xmark"></i>'],
  ['<span class="glyphicon glyphicon-ok"></span>', '<span class="glyphicon glyphicon-remove"></span>'],
  ["<span class=material-icons>done</span>", "<span class=material-icons>close</span>"],
  ['<svg class="lucide lucide-check"></svg>', '<svg class="lucide lucide-x"></svg>'],
  ['<svg><use href="/s.svg#icon-tick"/></svg>', '<svg><use xlink:href="#icon-cross"/></svg>'],
  ['<svg class=a data-testid="CheckIcon"></svg>', '<svg class=a data-testid="CloseIcon"></svg>'],
  ['<img src="/i/yes.png">', '<img src="/i/no.png" alt="">'],
  ['<span class="mark is-included"></span>', '<span class="mark not-included"></span>'],
  ['<i class="fa fa-check">&nbsp;</i>', '<i class="fa fa-times"> </i>'],
  ["<i class=fa>&#xf00c;</i>", "<i class=fa>&#xf00d;</i>"],
  ["<font face=Wingdings>ü</font>", '<span style="font-family:Wingdings">û</span>'],
  ["<mat-icon>done</mat-icon>", "<mat-icon>block</mat-icon>"],
  ['<span class="icon-[mdi--check]"></span>', '<span class="icon-[mdi--close]"></span>'],
  [path("M5 13l4 4L19 7"), path("M6 18L18 6M6 6l12 12")],
  [
    '<svg><polyline points="20 6 9 17 4 12"/></svg>',
    "<svg><line x1=18 y1=6 x2=6 y2=18 /><line x1=6 y1=6 x2=18 y2=18 /></svg>",
  ],
])("reads %s and its cross", (tick, cross) => {
  expect(htmlToMarkdown(`<table><tr><th>Crane<td>${cross}<td>${tick}</table>`)).toContain("| Crane | No | Yes |");
  expect(htmlToMarkdown(`<ul><li>${tick} Store<li>${cross} Crane</ul>`)).toBe("- (yes) Store\n- (no) Crane");
});

test("says that a cell has an icon which it cannot read, and prefers an icon's own label", () => {
  const cells = `<td>${path("M9 5l7 7-7 7")}<td class=yes><td><i class="fa fa-check" title="Soon"></i><td>`;
  expect(htmlToMarkdown(`<table><tr><th>Crane${cells}</table>`)).toContain("| Crane | (icon) | Yes | Soon |");
});

test.each([
  ['<img src="/flags/no.png"> Norway', "Norway"],
  ['<span class="flag-icon flag-icon-no"></span> Norway', "Norway"],
  ['<i class="fa-brands fa-x-twitter"></i> Follow', "Follow"],
  ['<i class="fa fa-check"></i><i class="fa fa-info" title="Fair use"></i>', "Yes"],
  ["<input type=checkbox checked disabled>", "[x]"],
])("reads the cell %s", (cell, text) => {
  expect(htmlToMarkdown(`<table><tr><th>Crane<td>${cell}</table>`)).toContain(`| Crane | ${text} |`);
});

test("leaves out ticks that are bullets and crosses that close things", () => {
  const html = '<ul><li><i class="fa fa-check"></i> Store</ul><p>Red <button><i class="fa fa-times"></i></button></p>';
  expect(htmlToMarkdown(html)).toBe("- Store\n\nRed");
});

test("restores masked addresses", () => {
  const masked = (text) => Buffer.from([7, ...Buffer.from(text).map((byte) => byte ^ 7)]).toString("hex");
  const html = `<p><a href="/cdn-cgi/l/email-protection#${masked("zoë@quay.example")}"><span class="__cf_email__"
    data-cfemail="${masked("zoë@quay.example")}">[email&#160;protected]</span></a> or
    <a href="/cdn-cgi/l/email-protection#${masked("yard@quay.example")}">the yard</a></p>`;
  expect(htmlToMarkdown(html)).toMatch(/zoë@quay\.example.* or \[the yard\]\(mailto:yard@quay\.example\)$/);
});

test.each([
  ['<iframe src="/embed/7" title="Knots"></iframe>', "[Embedded page: Knots](/embed/7)"],
  ['<iframe src="about:blank" data-lazy-src="https://video.example/7"></iframe>', "[Video](https://video.example/7)"],
  ['<video controls><source src="/k.webm">No video here.</video>', "[Video](/k.webm)"],
  ['<audio controls src="/k.mp3"></audio>', "[Audio](/k.mp3)"],
  ['<object data="/rules.pdf"></object>', "[File](/rules.pdf)"],
  ['<lite-youtube videoid="k7"></lite-youtube>', "[Video](https://www.youtube.com/watch?v=k7)"],
  ['<iframe src="/count" width=1 height=1></iframe><iframe src="/x" title="Advertisement"></iframe>', ""],
  ['<video autoplay muted loop src="/waves.mp4"></video>', ""],
  ["<label>Key <input readonly value=k-7></label><input value=typed><input type=password readonly value=x>", "Key k-7"],
  ["Plan <select disabled><option>Deckhand<option selected>Skipper</select>", "Plan Skipper"],
  ["<textarea readonly>\na:\n  b: 1</textarea>", "```\na:\n  b: 1\n```"],
  ["<textarea readonly>a\rb</textarea>", "```\na\nb\n```"],
  ["<fieldset disabled>Plan <input value=Gold></fieldset>", "Plan Gold"],
  ['Share <input value=k-7 onclick="this.select()">', "Share k-7"],
  ["Serves <input type=number value=8> Buy <input type=number value=1>", "Serves 8 Buy"],
  ["<textarea>a:\n  b: 1</textarea>", "```\na:\n  b: 1\n```"],
  ["<h2>Install<span class=badge>New</span><span role=button>Copy link</span></h2>", "## Install New"],
  ["<input readonly hidden value=x>", ""],
])("writes %s", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});

test.each([
  ['Ann, <a href="/b"><img src="/b.png" alt="logo"></a>, Cy', "Ann, Cy"],
  ['Ann, <img src="/a.png">, <img src="/b.png">, <b>Cy</b>', "Ann, **Cy**"],
  ["4, , 6", "4, , 6"],
])("leaves no comma behind for a picture that is left out of %s", (html, text) => {
  expect(htmlToMarkdown(`<p>${html}</p>`)).toBe(text);
});
