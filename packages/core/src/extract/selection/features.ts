import { Mark, type PageBlock } from "../blocks/types.ts";
import { Trait } from "../html/tags.ts";
import { HINT, HINTS, type Hint } from "./hints.ts";
import { isHeadlineLink, type PageStats, type PathGroup, totalOver } from "./page-stats.ts";
import { outermostRecord } from "./records.ts";
import { blockCount, holds, type Region } from "./regions.ts";
import { endingOf, HEADING_KEYWORD_KINDS, KEYWORD_KINDS, type TextStats } from "./text-stats.ts";

/** A row of this many numbers describes a block. The context features take the columns after those set here. */
export const ROW_WIDTH = 264;

const KINDS: PageBlock["kind"][] = ["text", "heading", "term", "code", "row"];
const OWNER_TAGS = ["p", "div", "li", "td", "dd", "blockquote", "figcaption", "section", "article", "summary"];
const PAGE_HINTS: Hint[] = ["mainTag", "articleTag", "thread", "comment", "product", "card", "post", "docs"];
const URL_KINDS = [
  /\/(?:products?|p|dp|item)\//,
  /\/(?:collections?|categor\w+|c|shop)\//,
  /forum|thread|topic|\/t\/|questions|discuss|community/,
  /docs?[./]|manual|reference|wiki/,
  /blog|news|article|\/20\d\d\//,
];

/** Fills one block's row from left to right. */
export interface RowWriter {
  rows: Float32Array;
  at: number;
}

export function put(writer: RowWriter, value: number | boolean): void {
  writer.rows[writer.at++] = +value;
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** Describes every block in numbers. Any change here calls for retraining. Returns the rows and the columns used. */
export function describeBlocks(
  stats: PageStats,
  rows: Float32Array = new Float32Array(stats.blocks.length * ROW_WIDTH),
): { rows: Float32Array; columns: number } {
  const writer: RowWriter = { rows, at: 0 };
  const page = describePage(stats);
  let columns = 0;
  for (let i = 0; i < stats.blocks.length; i++) {
    const { hints } = stats.ofBlock[i] as Region;
    writer.rows.set(hints, i * ROW_WIDTH);
    writer.rows.set(page, i * ROW_WIDTH + HINTS.length);
    writer.at = i * ROW_WIDTH + HINTS.length + page.length;
    putMarkup(writer, stats, i);
    putWording(writer, stats, i);
    putPlace(writer, stats, i);
    putNeighbours(writer, stats, i);
    putRegions(writer, stats, i);
    putRecords(writer, stats, i);
    columns = writer.at - i * ROW_WIDTH;
  }
  return { rows, columns };
}

/** What kind of page this is: the same teaser is content on a listing and clutter under an article. */
function describePage({ whole, blocks, ofBlock, textStats, densest, head, url }: PageStats): Float32Array {
  const charsUnder = (hint: Hint): number => {
    const column = HINT[hint];
    let chars = 0;
    for (let i = 0; i < blocks.length; i++)
      if ((ofBlock[i] as Region).hints[column]) chars += (blocks[i] as PageBlock).text.length;
    return chars;
  };
  const openGraphType = head.meta.get("og:type") ?? "";
  return Float32Array.of(
    whole.proseChars,
    share(whole.proseChars, whole.chars),
    share(whole.linkChars, whole.chars),
    densest.proseChars,
    share(densest.proseChars, whole.proseChars),
    share(textStats.filter(({ currencies }) => currencies > 0).length, blocks.length),
    openGraphType.includes("product") ? 2 : Number(openGraphType === "article"),
    URL_KINDS.findIndex((pattern) => pattern.test(url)),
    ...PAGE_HINTS.map((hint) => share(charsUnder(hint), whole.chars)),
  );
}

function putMarkup(writer: RowWriter, stats: PageStats, i: number): void {
  const block = stats.blocks[i] as PageBlock;
  const chars = block.text.length;
  let boldChars = 0;
  let italicChars = 0;
  let jumpChars = 0;
  for (const { marks, text, link } of block.pieces) {
    if (marks & Mark.bold) boldChars += text.length;
    if (marks & Mark.italic) italicChars += text.length;
    if (link?.fragment !== undefined) jumpChars += text.length;
  }
  put(writer, KINDS.indexOf(block.kind));
  put(writer, block.level);
  put(writer, OWNER_TAGS.indexOf(block.owner.tag));
  put(writer, block.owner.tag === "p");
  put(writer, block.owner.className.length);
  put(writer, block.frame?.depth ?? 0);
  put(writer, block.pieces.length);
  put(writer, chars);
  put(writer, share(block.linkChars, chars));
  put(writer, share(block.controlChars, chars));
  put(writer, share(boldChars, chars));
  put(writer, share(italicChars, chars));
  put(writer, share(jumpChars, chars));
  put(writer, block.pieces.at(-1)?.link !== undefined);
  put(writer, (stats.ofBlock[i] as Region).isAriaHidden);
}

function putWording(writer: RowWriter, stats: PageStats, i: number): void {
  const counts = stats.textStats[i] as TextStats;
  put(writer, endingOf((stats.blocks[i] as PageBlock).text));
  put(writer, share(counts.chars, counts.words));
  put(writer, share(counts.capitalized, counts.words));
  put(writer, share(counts.digits, counts.chars));
  put(writer, counts.commas);
  put(writer, counts.stops);
  put(writer, counts.separators);
  put(writer, counts.currencies);
  put(writer, share(counts.titleWords, counts.longWords));
  put(writer, share(counts.descriptionWords, counts.longWords));
  for (let kind = 0; kind < KEYWORD_KINDS.length; kind++)
    put(writer, share(counts.keywords[kind] as number, counts.words));
  put(writer, stats.copies[i] as number);
  put(writer, stats.earlierCopies[i] as number);
}

function putPlace(writer: RowWriter, stats: PageStats, i: number): void {
  const { whole, densest, titleBlock, leadBlock, tailBlock, charsBefore, proseBefore } = stats;
  const group = stats.pathGroups[i] as PathGroup;
  put(writer, share(charsBefore[i] as number, whole.chars));
  put(writer, share(proseBefore[i] as number, whole.proseChars));
  put(writer, titleBlock < 0 ? -10_000 : i - titleBlock);
  put(writer, titleBlock < 0 ? -100_000 : (proseBefore[i] as number) - (proseBefore[titleBlock] as number));
  put(writer, i < densest.firstBlock ? i - densest.firstBlock : Math.max(0, i - densest.lastBlock));
  put(writer, group.blocks);
  put(writer, share(group.chars, whole.chars));
  put(writer, share(group.chars, group.blocks));
  put(writer, share(group.linkChars, group.chars));
  put(writer, share(group.sentences, group.blocks));
  put(writer, share(group.cutShort, group.blocks));
  put(writer, group === stats.pathGroups[leadBlock]);
  put(writer, i - leadBlock);
  put(writer, tailBlock < 0 ? -10_000 : i - tailBlock);
  put(writer, i > leadBlock ? totalOver(stats.linksBefore, leadBlock, i - 1) : -1);
  put(writer, i > leadBlock ? totalOver(stats.teasersBefore, leadBlock, i) : -1);
  // Whether the block is in an article, and if so whether in the lead's or another.
  const articleOf = (block: number): number | undefined => stats.ofBlock[block]?.hints[HINT.articleTag];
  put(writer, (articleOf(i) ? 2 : 0) + Number(articleOf(i) !== articleOf(leadBlock)));
  // How far up the tree the block meets each landmark.
  for (const target of [titleBlock, leadBlock, densest.firstBlock]) {
    let region = stats.containerOf[i] as Region;
    let steps = 0;
    for (; region.wider && !holds(region, target); steps++) region = region.wider;
    put(writer, steps);
    put(writer, share(region.chars, whole.chars));
  }
}

function putNeighbours(writer: RowWriter, stats: PageStats, i: number): void {
  const { blocks, charsBefore, proseBefore, linksBefore } = stats;
  for (let side = -1; side <= 1; side += 2) {
    const neighbour = i + side >= 0 ? blocks[i + side] : undefined;
    const from = side < 0 ? i - 5 : i + 1;
    const chars = totalOver(charsBefore, from, from + 4);
    put(writer, neighbour ? neighbour.text.length : -1);
    put(writer, neighbour ? share(neighbour.linkChars, neighbour.text.length) : -1);
    put(writer, neighbour ? neighbour.level : -1);
    put(writer, totalOver(proseBefore, from, from + 4));
    put(writer, share(totalOver(linksBefore, from, from + 4), chars));
  }
  put(writer, totalOver(stats.teasersBefore, i - 2, i + 2));
  putHeading(writer, stats, i, stats.headingOf[i] as number);
  putHeading(writer, stats, i, stats.outerHeadingOf[i] as number);
}

function putHeading(writer: RowWriter, { blocks, textStats }: PageStats, i: number, heading: number): void {
  const counts = heading < 0 ? undefined : textStats[heading];
  put(writer, heading < 0 ? -1 : i - heading);
  put(writer, heading < 0 ? 0 : (blocks[heading] as PageBlock).level);
  put(writer, counts ? share(counts.titleWords, counts.longWords) : -1);
  put(writer, heading >= 0 && isHeadlineLink(blocks[heading] as PageBlock));
  for (let kind = 0; kind < HEADING_KEYWORD_KINDS; kind++)
    put(writer, counts ? share(counts.keywords[kind] as number, counts.words) : 0);
}

function putRecords(writer: RowWriter, stats: PageStats, i: number): void {
  const { records, mainRecords, whole, titleBlock } = stats;
  const card = outermostRecord(stats.containerOf[i] as Region);
  const group = card && records.get(card.path);
  put(writer, group ? share(group.chars, mainRecords?.chars ?? 0) : -1);
  put(writer, card ? card.samePathCount : 0);
  put(writer, card && group ? share(group.prices, card.samePathCount) : -1);
  put(writer, group ? totalOver(stats.proseBefore, titleBlock, group.firstBlock - 1) : -1);
  put(writer, group ? group.firstBlock - titleBlock : -1000);
  put(writer, share(mainRecords?.chars ?? 0, whole.chars));
  put(writer, share(mainRecords?.prices ?? 0, mainRecords?.blocks ?? 0));
  put(writer, mainRecords ? mainRecords.firstBlock - titleBlock : -1000);
}

function putRegions(writer: RowWriter, stats: PageStats, i: number): void {
  const { whole } = stats;
  let region = stats.containerOf[i] as Region;
  const { record } = region;
  put(writer, region.depth - stats.densest.depth);
  put(writer, share(region.nearProse, stats.densest.nearProse));
  put(writer, share(i - region.firstBlock, blockCount(region) - 1));
  for (let level = 0; level < 3; level++) {
    put(writer, blockCount(region));
    put(writer, share(region.chars, blockCount(region)));
    put(writer, share(region.linkChars, region.chars));
    put(writer, share(region.proseChars, whole.proseChars));
    put(writer, share(region.headings, blockCount(region)));
    put(writer, share(totalOver(stats.teasersBefore, region.firstBlock, region.lastBlock), blockCount(region)));
    put(writer, (region.element.contents & (Trait.field | Trait.image)) / Trait.image);
    region = region.wider ?? region;
  }
  // A caption is nearly all the text in the smallest box that also holds an image.
  let pictured = stats.ofBlock[i] as Region;
  while (pictured.parent && !(pictured.element.contents & Trait.image)) pictured = pictured.parent;
  put(writer, share((stats.blocks[i] as PageBlock).text.length, pictured.chars));
  put(writer, record ? totalOver(stats.teasersBefore, record.firstBlock, record.lastBlock) : -1);
  put(writer, record ? record.samePathCount : 0);
  put(writer, record ? record.chars : 0);
  put(writer, record ? share(record.linkChars, record.chars) : -1);
  put(writer, record?.wider ? share(record.wider.chars, whole.chars) : 0);
  put(writer, record?.wider ? record.firstBlock - record.wider.firstBlock : -1);
}
