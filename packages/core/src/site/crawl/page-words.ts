import { crc32 } from "node:zlib";
import { unlinkedText } from "../../chunk/index.ts";
import type { Page } from "../../content/index.ts";
import { structureOf } from "../../document/index.ts";
import { isDated } from "../urls.ts";

/** What a page says, in the two forms in which pages of a series differ. */
export interface WordsAndFigures {
  /** Hashes, in order and each once. */
  words: number[];
  /** Numbers, and codes with a digit in them, each once. */
  figures: string[];
}

const TOKEN = /[\p{L}\p{M}]+|\d+(?:[.,:]\d+)*/gu;
/** A row of a month's grid. */
const DAYS_IN_A_ROW = 7;
const LAST_WEEK = 53;

const isFigure = (token: string): boolean => /^\d/.test(token);

export function pageWordsOf(page: Page): WordsAndFigures {
  const words = new Set(unlinkedText(page).match(TOKEN));
  const hashes = [...words].filter((token) => !isFigure(token)).map((word) => crc32(word));
  // The numbers in links are those of other pages.
  const figures = textBesideLinks(page).match(TOKEN)?.filter(isFigure) ?? [];
  const isDayOrWeek = (figure: string): boolean => /^\d\d?$/.test(figure) && Number(figure) <= LAST_WEEK;
  const own = hasMonthGrid(figures) ? figures.filter((figure) => !isDayOrWeek(figure)) : figures;
  return { words: hashes.sort((a, b) => a - b), figures: [...new Set(own)] };
}

function textBesideLinks(page: Page): string {
  const { markdown } = page;
  const { links } = structureOf(page);
  let text = "";
  let openLinks = 0;
  let from = 0;
  for (let at = 0; at < links.length; at += 2) {
    const start = links[at] as number;
    if (openLinks === 0) text += `${markdown.slice(from, start)} `;
    openLinks += markdown[start] === "]" ? -1 : 1;
    from = links[at + 1] as number;
  }
  return text + markdown.slice(from);
}

function hasMonthGrid(figures: string[]): boolean {
  let inRow = 0;
  return figures.some((figure, at) => {
    inRow = Number(figure) === Number(figures[at - 1]) + 1 && Number(figure) <= 31 ? inRow + 1 : 1;
    return inRow === DAYS_IN_A_ROW;
  });
}

/** Tells the figures that only repeat what sets an address apart from another, as "Page 8" does on `?page=7`. */
export function echoTest(address: string, other?: string): (figure: string) => boolean {
  const url = new URL(address);
  const [own, others] = [numbersOf(url), other ? numbersOf(new URL(other)) : []];
  const telling = [...own.filter((number, at) => number !== others[at]), ...others.filter((n, at) => n !== own[at])];
  // Pages are counted from 0 or from 1, and dates in only one way.
  const slack = isDated(url) ? 0 : 1;
  const isEcho = (part: string): boolean => telling.some((number) => Math.abs(Number(part) - number) <= slack);
  return (figure) => {
    const parts = figure.split(/[.,:]/);
    return parts.some(isEcho) && parts.every((part) => isEcho(part) || own.includes(Number(part)));
  };
}

function numbersOf({ pathname, search }: URL): number[] {
  const runs = (pathname + search).match(/\d+/g) ?? [];
  // A date may be written as 20260131.
  return runs.flatMap((run) => [run, ...(/^(\d{4})(\d\d)(\d\d)?$/.exec(run)?.slice(1) ?? [])]).map(Number);
}
