import { closingOf, fenceOf, Kind, piecesOf, strikeMarkAt } from "../chunk/index.ts";
import { defuse } from "../content/index.ts";
import { withoutLinkTargets } from "../document/index.ts";
import { indexTexts, rankLexically } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
import { companionsOf } from "./companions.ts";
import type { Hit } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";
import {
  type Excerpt,
  labelLine,
  PASSAGE_SEPARATOR,
  type PassageLayout,
  type PassageWriter,
  passageWriter,
  placesIn,
} from "./writer.ts";

/** A smaller budget than this does not count as full when it is used up. */
const AMPLE_CHARS = 4000;
/** A hit with this share of the best score counts as strong. */
const STRONG_SHARE = 0.75;
/** The share of the budget for what the best hit brings along, and for what all the others do. */
const COMPANION_SHARE = { best: 0.6, others: 0.3 };
const MAX_WEAK_COMPANION_CHARS = 250;
const MIN_PART_CHARS = 20;

/**
 * The bar rises as the result fills, and with the share of the query that the best hit covers: a precise question
 * gets a short answer, and one that the page puts in other words gets more to choose from.
 */
function weakestWorthAdding(topScore: number, filled: number): number {
  const certainty = Math.max(0, Math.min(1, 2 * topScore - 1));
  return topScore * (0.15 + 0.15 * certainty + 0.5 * filled ** 2);
}

/** The best part of a chunk that is too long for the whole budget. */
function partOfChunk({ page, chunk, score }: Hit, query: string, layout: PassageLayout): Excerpt {
  const { markdown, table } = page;
  const { start, end, kind, blockStart, headEnd } = table.chunks;
  const isCode = kind[chunk] === Kind.code;
  const fence = isCode ? (fenceOf(markdown.slice(blockStart[chunk], headEnd[chunk])) ?? "```") : "";
  const room = layout.maxChars - labelLine(page, end[chunk] ?? 0, layout).length - (isCode ? 2 * fence.length + 2 : 0);
  const body = {
    start: Math.max(start[chunk] ?? 0, headEnd[chunk] ?? 0),
    end: (end[chunk] ?? 0) - (isCode && !closingOf(page, chunk) ? fence.length : 0),
  };
  const pieces = room < MIN_PART_CHARS ? [] : piecesOf(markdown, body, isCode ? "lines" : "sentences", room);
  const texts = pieces
    .map(({ start, end }) => markdown.slice(start, end))
    .map((text) => (isCode ? text : withoutLinkTargets(text)));
  const at = rankLexically(indexTexts(texts), query, 1)[0]?.index ?? 0;
  const piece = pieces[at];
  if (!piece) return { text: "", passages: [] };
  const [opening = "", closing = ""] = isCode ? [] : [piece.start, piece.end].map((cut) => strikeMarkAt(markdown, cut));
  const shown = defuse(opening + truncate(texts[at] ?? "", room - opening.length - closing.length) + closing);
  const text = isCode ? `${fence}\n${shown}\n${fence}` : shown;
  const passage = { ...placesIn(page)(chunk, piece.start, piece.end), text, score };
  return { text: labelLine(page, piece.start, layout) + text, passages: [passage] };
}

/** The order in which a page's parts are shown. */
const PARTS: IndexedPage["part"][] = ["named", undefined, "leftOut"];

const wholeOf = (page: IndexedPage): IndexedPage => page.whole ?? page;

/**
 * Fills a budget with the best hits, and returns each page's share. Hits far weaker than the best are left out even
 * when they would fit, since every one costs the reader tokens.
 */
export function selectPassages(pages: IndexedPage[], hits: Hit[], query: string, layout: PassageLayout): Excerpt[] {
  const { maxChars } = layout;
  const writers = new Map<IndexedPage, PassageWriter>();
  let usedChars = 0;

  /** Returns by how much the chunk lengthened the text, if it fitted. */
  function add({ page, chunk, score }: Hit, room = maxChars): number | undefined {
    const writer = writers.get(page) ?? passageWriter(page, layout);
    const opensPart = !writers.has(page) && [...writers.keys()].some((other) => wholeOf(other) === wholeOf(page));
    const separatorChars = opensPart ? PASSAGE_SEPARATOR.length : 0;
    const added = writer.add(chunk, score, Math.min(room, maxChars - usedChars - separatorChars));
    if (added === undefined) return undefined;
    writers.set(page, writer);
    usedChars += added + separatorChars;
    return added;
  }

  /** Returns by how much they lengthened the text. */
  function addCompanions(hit: Hit, roomChars: number, isStrong: boolean): number {
    let total = 0;
    for (const chunk of companionsOf(hit, { hits, roomChars, isStrong })) {
      const added = add({ ...hit, chunk }, roomChars - total);
      if (added === undefined) break;
      total += added;
    }
    return total;
  }

  function excerptOf(page: IndexedPage): Excerpt {
    const parts = [...writers]
      .filter(([part]) => wholeOf(part) === page)
      .sort(([a], [b]) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part))
      .map(([, writer]) => writer.finish());
    return {
      text: parts.map(({ text }) => text).join(PASSAGE_SEPARATOR),
      passages: parts.flatMap(({ passages }) => passages),
    };
  }

  const top = hits[0] ?? { score: 0 };
  const companionChars = (share: number): number => share * Math.min(maxChars, AMPLE_CHARS);
  let sharedRoom = companionChars(COMPANION_SHARE.others);
  for (const hit of hits) {
    if (hit.score < weakestWorthAdding(top.score, usedChars / Math.max(maxChars, AMPLE_CHARS))) break;
    const added = add(hit);
    if (added === undefined && hit === top) {
      return pages.map((page) => (page === wholeOf(hit.page) ? partOfChunk(hit, query, layout) : excerptOf(page)));
    }
    if (added === undefined) continue;
    if (hit === top) addCompanions(hit, companionChars(COMPANION_SHARE.best), true);
    else if (hit.score >= STRONG_SHARE * top.score) sharedRoom -= addCompanions(hit, sharedRoom, true);
    else sharedRoom -= addCompanions(hit, Math.min(sharedRoom, MAX_WEAK_COMPANION_CHARS), false);
  }
  return pages.map(excerptOf);
}
