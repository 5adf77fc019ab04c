import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

test.each([
  ["<p><span>$116.97</span><span>145</span></p>", "$116.97 145"],
  ["<p><span>Was $145</span><span>19% off</span></p>", "Was $145 19% off"],
  ["<p><span>$19.99</span><span>$24.99</span></p>", "$19.99 $24.99"],
  ["<div><span>4.6</span><span>3308 reviews</span></div>", "4.6 3308 reviews"],
  ["<p><b>4.6</b>120 reviews</p>", "**4.6** 120 reviews"],
  ["<p>Bays 1 to 12<span class=badge>3</span> are free</p>", "Bays 1 to 12 3 are free"],
  ["<div><span>8</span><span>9</span><span>10</span></div>", "8 9 10"],
  ["<div><time>2 May 2031</time><time>14:05</time></div>", "2 May 2031 14:05"],
  ["<div>4<i class=icon-bed></i>2<svg></svg>1</div>", "4 2 1"],
  ["<table><tr><td>Teal<td><span>$14</span><span class=qty>3</span><td>75</table>", "| Teal | $14 3 | 75 |"],
  ["<p>Add 1<sup>1</sup>/<sub>2</sub> cups</p>", "Add 1 1/2 cups"],
  ["<p>Mix <span class=frac><span class=num>17</span><span class=den>83</span></span> of it</p>", "Mix 17/83 of it"],
  ['<p>About 10<span style="vertical-align: super">5</span> cells</p>', "About 10^5 cells"],
  ["<style>.c4{vertical-align:super}</style><p><span>About 10</span><span class=c4>5</span></p>", "About 10^5"],
  ["<div><div><span>15</span> <span>€</span></div><div>20 in stock</div></div>", "20 in stock"],
  ["<p>Bays <span class=badge>4</span><span class=badge>12</span> are free</p>", "Bays 4 12 are free"],
  ["<p>Issues<span class=Counter>12</span></p>", "Issues 12"],
  ["<div><span>88k</span><span>12</span><time>10:00am</time><span>3</span></div>", "88k 12 10:00am 3"],
  ["<div><span class=now>$19</span><span class=off>-15%</span></div>", "$19 -15%"],
  ["<div><span class=amount>2</span><span class=unit>cups</span><span class=name>flour</span></div>", "2 cups flour"],
  ["<div><span>GET</span><span>/charges</span></div>", "GET /charges"],
  ["<div class=price><span>$25</span><span>10</span></div>", "$25 10"],
  ["<div class=price>$25<span class=qty>10</span></div>", "$25 10"],
  ["<div><span>1.</span><span>5 apples</span></div>", "1. 5 apples"],
  ["<p>Buy these. <span class=no>1.</span><span>5 apples</span></p>", "Buy these. 1. 5 apples"],
])("keeps numbers apart in %s", (html, text) => {
  expect(htmlToMarkdown(html).split("\n").at(-1)).toBe(text);
});

test.each([
  ["<p>Built in <span>19</span><span>84</span> by hand</p>", "Built in 1984 by hand"],
  ["<p><span lang=en>Built in 19</span><span lang=en>84</span></p>", "Built in 1984"],
  ["<p>Built in <mark>19</mark>84</p>", "Built in 1984"],
  ["<p>Built in 19<!-- -->84, or 19<wbr>85</p>", "Built in 1984, or 1985"],
  [`<div>${[..."$41,712"].map((sign) => `<span>${sign}</span>`).join("")}</div>`, "$41,712"],
  ["<div><span class=digit>4</span><span class=digit>0</span></div>", "40"],
  ["<p>It costs $10<sup>12</sup> a year, or 2<sup>32</sup> shells</p>", "It costs $10^12 a year, or 2^32 shells"],
  ["<ul><li>$14<li><small>75</small></ul>", "- $14\n- 75"],
  ["<div><div>$20</div><div>15</div><div>reviews</div></div>", "$20\n\n15\n\nreviews"],
  ["<p><span class=dropcap>1</span>984 was wet</p>", "1984 was wet"],
  ['<p>For <span style="font-size:11pt">$1</span><span style="font-size:11pt">50,000</span></p>', "For $150,000"],
  ["<div><span class=from>10</span><span class=to>-15</span></div>", "10-15"],
  ["<p>Add <span>1.</span><span>5 cups</span></p>", "Add 1.5 cups"],
  ['<p><span style="font-size:11pt">1.</span><span style="font-size:11pt">5 cups</span></p>', "1.5 cups"],
  ["<div><span>4.</span><span>5</span></div>", "4.5"],
  ["<div><span>1.</span><span class=decimal>5 kg</span></div>", "1.5 kg"],
])("leaves %s as it is", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});

test.each([
  ["<span>$</span><span class=whole>14</span><span class=fraction>75</span>", "$14.75"],
  ["<span class=x1>$</span><span class=x2>14</span><span class=x3>75</span><span>/mo</span>", "$14.75/mo"],
  ["<span>$</span><span>1,014<span class=decimal>.</span></span><span class=fraction>75</span>", "$1,014.75"],
  ["<span>$14</span>\n  <span class=cents>75</span>", "$14.75"],
  ["<span>$14</span> <span>.75</span>", "$14.75"],
  ["<span>$14</span> <span>.</span> <span>75</span>", "$14.75"],
  ["Now <sup>$</sup>14<sup>75</sup> each", "Now $14.75 each"],
  ["£14<small>75</small>", "£14.75"],
  ["14<sup>75</sup> €", "14.75 €"],
  ["1.299<sup>95 €</sup>", "1.299,95 €"],
  ["14,<sup>75</sup> €", "14,75 €"],
  ["14€<sup>75</sup>", "14€75"],
  ["14<sup>,-</sup>", "14,-"],
  ["$<b>698</b><sup>.00</sup>", "$698.00"],
  ["<span class=price><span>14</span><sup>75</sup></span>", "14.75"],
  ["<span class=sr-only>$8.05</span><span aria-hidden=true><span>8</span><span>05</span></span>", "$8.05"],
  ["Now <span>$</span><span class=a>14</span><span class=b>75</span> a pair", "Now $14.75 a pair"],
  ["<div>$</div><div>14</div><div class=priceCents>75</div>", "$14.75"],
  ["<span>$14</span><span>99</span>", "$14.99"],
  ["$14<span>75</span>", "$14.75"],
])("makes one price of %s", (html, text) => {
  expect(htmlToMarkdown(`<div>${html}</div>`)).toBe(text);
});

test.each([
  '<span class="text-sm line-through">$26</span>',
  '<span class="text-decoration-line-through">$26</span>',
  '<span style="color:grey; text-decoration-line: line-through">$26</span>',
  '<span class="Price_strikeThrough__x1">$26</span>',
  '<span class="price--compare">$26</span>',
  '<span class="oldPrice"><span>$</span><span>26</span></span>',
  '<span class="md:line-through">$26</span>',
  '<span class="prix-barre">$26</span>',
  '<span data-a-strike="true">$26</span>',
  "<style>.sale .k9{color:grey;text-decoration:line-through}</style><span class=k9>$26</span>",
  '<span class="strike-price">$26</span>',
  '<span data-testid="price-was">$26</span>',
  '<span class="x1" data-testid="productOriginalPrice">$26</span>',
  "<style>@media print{.a{color:red}.b{color:red}}.k9{text-decoration:line-through}</style><span class=k9>$26</span>",
  "<style>@media print, screen{.k9{text-decoration:line-through}}</style><span class=k9>$26</span>",
])("marks %s as struck", (old) => {
  expect(htmlToMarkdown(`<p class=sale>${old} <span>$19</span></p>`)).toBe("~~$26~~ $19");
});

test("marks a usual price as struck beside a sale price", () => {
  const html = "<p><span class=regular-price>63 SEK</span> <span class=sale-price>53 SEK</span></p>";
  expect(htmlToMarkdown(html)).toBe("~~63 SEK~~ 53 SEK");
});

test("marks a struck price inside a link and in a cell", () => {
  expect(htmlToMarkdown("<a href=/roll>Roll <s>$26</s> $19</a>")).toBe("[Roll ~~$26~~ $19](/roll)");
  expect(htmlToMarkdown("<table><tr><td class=line-through>$26<td>$19</table>")).toContain("| ~~$26~~ | $19 |");
});

test.each([
  '<p class="hover:line-through">$26 $19</p>',
  "<p class=price--compare><span>$26</span> <span>$19</span></p>",
  "<p><span class=original-price>$19</span> <span>$26</span></p>",
  "<p class=tag-strike>The strike of 1926 lasted 9 days</p>",
  "<div><p><span class=original-price>$26</span></p></div>",
  "<style>.done .k9,.k9:hover{text-decoration:line-through}</style><p class=k9>$26</p>",
  "<p><span class=regular-price>$26</span> <span class=member-price>$19</span></p>",
  "<div><div class=price__regular>$26</div><div class=price__sale><span>$26</span> <span>$25</span></div></div>",
  '<div class="prices prices--strike-highlight"><span>£155</span></div>',
  "<table><tr><th>Strike<th>Bid<tr><td class=strike>$145.00<td>$2.10</table>",
  "<p><span class=strike-price>$150.00</span></p>",
  "<p><span class=strikePrice>$150.00</span> call at <span>$2.10</span></p>",
  "<p><span data-testid=original-price>$26</span></p>",
  "<p><span data-testid=current-price>$26</span> <span>$19</span></p>",
  "<style>@media print{.a{color:red}.k9{text-decoration:line-through}}</style><p class=k9>$26</p>",
])("strikes nothing in %s", (html) => {
  expect(htmlToMarkdown(html)).not.toContain("~~");
});
