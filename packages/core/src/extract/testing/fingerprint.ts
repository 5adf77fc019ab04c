import { createHash } from "node:crypto";
import { readHead } from "../metadata/head.ts";
import { parsePage } from "../page.ts";
import { describeContext } from "../selection/context.ts";
import { describeBlocks, ROW_WIDTH } from "../selection/features.ts";
import { WORDS_BY_HINT } from "../selection/hints.ts";
import { measurePage } from "../selection/page-stats.ts";
import { KEYWORDS_BY_KIND } from "../selection/text-stats.ts";
import { PROSE, repeat } from "./pages.ts";

const PROBE_PAGES = 12;
const BOXES_PER_PAGE = 45;
const NAMES = Object.values(WORDS_BY_HINT).flatMap((words) => words.split(" "));
const KEYWORDS = Object.values(KEYWORDS_BY_KIND).flatMap((words) => words.split(" "));
const PATHS = ["", "products/lamp", "shop/lamps", "forum/7", "docs/lamp", "blog/lamp"];
const ENDINGS = ["", ".", "?", ":", "…", " »", ", 12 | 34", " for £5"];

type Random = () => number;

function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

const pick = <T>(random: Random, items: T[]): T => items[Math.floor(random() * items.length)] as T;

function randomBlock(random: Random): string {
  const words = `Visiting ${pick(random, KEYWORDS)} ${pick(random, KEYWORDS)}${pick(random, ENDINGS)}`;
  const prose = pick(random, PROSE);
  const level = pick(random, [2, 3, 4]);
  const card = `<div class="box"><h4><a href="/a">${words}</a></h4><p>${prose.slice(0, 70)} £9…</p></div>`;
  return pick(random, [
    `<p class="a">${words} ${prose}</p>`,
    `<p>${prose.repeat(2)}</p>`,
    `<h${level}>${words}</h${level}>`,
    `<div><b>${words}</b> and <i>others</i> <a href="#top">above</a></div>`,
    `<ul>${repeat(3, (i) => `<li><a href="/${i}">${words} in part ${i}</a></li>`)}</ul>`,
    `<div><img src="/a.png"><p>${words}</p></div>`,
    `<div><button>${words}</button></div>`,
    `<div aria-hidden="true">${words}</div>`,
    `<pre>${words}</pre>`,
    `<div>${card.repeat(pick(random, [3, 7]))}</div>`,
  ]);
}

/** A box with one of the tags, roles or class names that the model knows. */
function namedBox(name: string, content: string): string {
  if (name.startsWith("<")) return `<${name.slice(1, -1)} open>${content}</${name.slice(1)}`;
  return name.startsWith("@")
    ? `<div role="${name.slice(1)}">${content}</div>`
    : `<div class="${name}">${content}</div>`;
}

function probePage(random: Random, page: number): string {
  const boxes = Array.from({ length: BOXES_PER_PAGE }, (_, i) => {
    const name = NAMES[(i * PROBE_PAGES + page) % NAMES.length] as string;
    const content = repeat(pick(random, [1, 2, 4]), () => randomBlock(random));
    return namedBox(name, name === "<table>" ? `<tr><td>${content}</td></tr>` : content);
  });
  const type = pick(random, ["article", "product", "website"]);
  return `<title>Visiting the lighthouse</title><meta property="og:type" content="${type}">
    <meta name="description" content="${PROSE[1]}">${boxes.slice(0, 5).join("")}
    <div><h1>Visiting the lighthouse</h1>${boxes.slice(5, 35).join("")}</div>${boxes.slice(35).join("")}`;
}

/** The model's input on a fixed set of made-up pages: for each feature, its value on every block. */
export function probeFeatures(): number[][] {
  const random = seeded(1);
  const features: number[][] = [];
  for (let page = 0; page < PROBE_PAGES; page++) {
    const parsed = parsePage(probePage(random, page), { url: `https://example.com/${PATHS[page % PATHS.length]}` });
    const stats = measurePage(parsed, readHead(parsed));
    const { rows, columns } = describeBlocks(stats);
    // Made-up first scores keep the result independent of the weights.
    const scores = Float32Array.from(parsed.blocks, () => random() ** 2);
    const allColumns = describeContext(stats, scores, rows, columns);
    for (let column = 0; column < allColumns; column++) {
      const values = features[column] ?? [];
      features[column] = values;
      for (let at = column; at < rows.length; at += ROW_WIDTH) values.push(rows[at] as number);
    }
  }
  return features;
}

/** Changes when a feature is added, moved or measured differently. Training stores it beside the weights. */
export function fingerprintOf(features: number[][]): string {
  const everything = JSON.stringify([features, WORDS_BY_HINT, KEYWORDS_BY_KIND]);
  return createHash("sha256").update(everything).digest("hex").slice(0, 16);
}
