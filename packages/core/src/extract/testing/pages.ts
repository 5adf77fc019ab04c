import { writeMarkdown } from "../../document/index.ts";
import { htmlToBlocks } from "../document.ts";

export const PROSE = [
  "The lighthouse was built from stone that came over by barge, and the keepers lived at its foot until the lamp was automated. Their cottages now hold a small museum, a workshop and a room for visiting schools.",
  "Tours leave the quay on the hour, weather permitting, and take about forty minutes. The stairs are steep and narrow, so bags stay in the lockers, and children must be able to climb by themselves.",
  "Every ticket helps to pay for paint, glass and the never-ending work on the sea wall. Members of the trust go free, and are invited to the lighting of the old lamp on the first night of winter.",
];
export const PARAGRAPHS = PROSE.map((text) => `<p>${text}</p>`).join("\n");

/** A small site's page, with a menu and a footer around `main`. */
export function sitePage(main: string, { head = "", after = "" } = {}): string {
  return `<!doctype html>
<html lang="en"><head><title>Visiting | Gull Rock</title>${head}</head>
<body>
<header class="site-header"><a href="/">Gull Rock</a><nav><ul><li><a href="/news">All the news</a></li><li><a href="/shop">Gift shop</a></li></ul></nav></header>
<main>${main}</main>${after}
<footer><a href="/privacy">Privacy notice</a><p>Copyright Gull Rock Trust. All rights reserved.</p></footer>
</body></html>`;
}

/** The same with `part` in the middle of an article. */
export function articlePage(part: string, options?: { head?: string; after?: string }): string {
  return sitePage(
    `<article><h1>Visiting</h1><p>${PROSE[0]}</p><p>${PROSE[1]}</p>${part}<p>${PROSE[2]}</p></article>`,
    options,
  );
}

export const repeat = (count: number, item: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => item(i)).join("");

/** Enough kinds of box that the page is not taken for a plain one, so that the model has to decide. */
const BUSY_MENU = `<nav>${repeat(80, (i) => `<div class="entry-${String.fromCharCode(97 + (i % 26), 97 + i / 26)}"><a href="/${i}">Section ${i}</a></div>`)}</nav>`;

/** What to put after a page's `main`, to try both ways in which content is chosen. */
export const SURROUNDINGS = [
  ["a plain page", ""],
  ["a busy page", BUSY_MENU],
];

export const htmlToMarkdown = (html: string, url?: string): string => writeMarkdown(htmlToBlocks(html, url)).markdown;
