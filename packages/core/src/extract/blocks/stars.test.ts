import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const stars = (names, glyph = "") =>
  `<div class=rating>${names.map((name) => `<i class="${name}">${glyph}</i>`).join("")}</div>`;
const toClick = [1, 2, 3, 4, 5].map((score) => `<span class=rating-star data-rating=${score}></span>`).join("");

test.each([
  ['<span class=stars aria-label="Rated 4.2 out of 5">★★★★★</span>', "Rated 4.2 out of 5"],
  ['<span class=rating title="4.2 out of 5">4.2</span>', "4.2"],
  [stars(["star on", "star on", "star", "star", "star"], "★"), "Rated 2 out of 5"],
  [stars(["fa-star", "fa-star", "fa-star", "fa-star-half-o", "fa-star-o"]), "Rated 3.5 out of 5"],
  [stars(["bi-star-fill", "bi-star-half", "bi-star", "bi-star", "bi-star"]), "Rated 1.5 out of 5"],
  [stars(Array(5).fill("fas fa-star")), ""],
  ["<div class=rating data-rating=4.3></div>", "Rated 4.3 stars"],
  ['<div class=stars style="--rating: 2.5"></div>', "Rated 2.5 stars"],
  [`<div>${toClick}</div>`, ""],
  ['<p class="star-rating Four"></p>', "Rated 4 out of 5"],
  ['<div class=rating><div>★★★★★</div><div style="width:60%">★★★★★</div></div>', "Rated 60%"],
  ['<div class=rating-bar><div style="width:60%"></div></div>', ""],
  ['<div><span class=stars><span style="width:96%"></span></span> 4.8 (333)</div>', "4.8 (333)"],
])("reads the stars of %s", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});
