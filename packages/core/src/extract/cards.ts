// A listing's repeated cards as a table. Every cell is the page's own text, so no value is worked out or guessed.

import type { DataTable } from "../content/index.ts";
import { cleanText } from "../support/index.ts";
import { PRICE } from "./blocks/prices.ts";
import { Mark, type PageBlock, type TextPiece } from "./blocks/types.ts";
import { type Card, findCardGroups } from "./card-groups.ts";
import { attribute, classWords, type Element, squeeze } from "./html/tree.ts";
import { cellValue } from "./tables.ts";
import { type Base, resolveUrl } from "./urls.ts";

/** One line of a card. */
interface CardField {
  text: string;
  element: Element;
  classes: string[];
  isLink: boolean;
}

interface ReadCard {
  name: string;
  url: string;
  fields: CardField[];
}

interface Column {
  /** The first field that it was given. */
  example: CardField;
  cells: Map<ReadCard, CardField>;
}

const MAX_COLUMNS = 40;
const MIN_DISTINCT_SHARE = 0.7;
const MAX_PRICE_CHARS = 80;
/** Amounts that are not the price to pay. */
const OTHER_AMOUNT = /sav(?:e|ing)|discount|ship|deliver|unit|install?ment|deposit|\b(?:old|was|rrp|msrp|tax|vat)\b/i;
const OWN_LABEL = /^(\p{L}[\p{L} ]{1,24}): ?(?=\S)/u;
/** What markup calls a field. Other words of class names say how it looks, or are generated. */
const FIELD_NAME =
  /\b(?:date|time|author|brand|vendor|seller|availability|stock|rating|reviews|description|excerpt|summary|category|location|company|salary|badge|discount|saving|shipping|delivery|sku|(?:old|unit|sale)-price)\b/;

export function cardTablesOf(blocks: PageBlock[], base: Base): DataTable[] {
  return findCardGroups(blocks, (cards) => tableOf(cards, base));
}

function tableOf(group: Card[], base: Base): DataTable | undefined {
  const cards = group.map((card) => readCard(card, base)).filter(({ name }) => name);
  const columns = columnsOf(cards);
  const price = priceColumnOf(columns, cards.length);
  const isDistinct = (values: string[]): boolean => new Set(values).size >= group.length * MIN_DISTINCT_SHARE;
  const urls = cards.flatMap(({ url }) => url || []);
  // Without prices, only links to pages of their own tell cards from the sections or the lists of any text.
  const isListing = price
    ? isDistinct(cards.map(({ name, url }) => name + url))
    : cards.length >= 3 && isDistinct(urls) && group.every(({ blocks }) => blocks.length > 1);
  const others = columns.filter((column) => column !== price && isWorthKeeping(column));
  // A heading with more links under it is a menu.
  const describes = ({ cells }: Column): boolean =>
    [...cells.values()].filter(({ isLink }) => !isLink).length > cards.length / 2;
  if (!isListing || (!price && !others.some(describes))) return undefined;

  const kept = price ? [price, ...others] : others;
  const labels = kept.map((column) => (column === price ? "price" : labelOf(column)));
  const cellsOf = (card: ReadCard): string[] =>
    kept.map(({ cells }, index) => withoutLabel(cells.get(card)?.text ?? "", labels[index] ?? ""));
  return {
    columns: ["name", ...(urls.length > 0 ? ["url"] : []), ...labels],
    rows: cards.map((card) => [card.name, ...(urls.length > 0 ? [card.url] : []), ...cellsOf(card)]),
  };
}

function readCard({ blocks }: Card, base: Base): ReadCard {
  const name = nameIn(blocks);
  const link = (name.find((piece) => piece.link) ?? blocks.flatMap(({ pieces }) => pieces).find(isOutward))?.link;
  const fields = blocks.flatMap((block): CardField[] => {
    const own = block.pieces.filter((piece) => !name.includes(piece) && !(piece.marks & (Mark.control | Mark.image)));
    const text = squeeze(cellValue(own));
    // "Read more" and "View" only lead where the name does.
    const repeatsLink = own.every((piece) => piece.link?.href === link?.href || !piece.text.trim());
    const isLinkOnly = link !== undefined && repeatsLink && own.every((piece) => piece.link !== link);
    if (!/[\p{L}\p{N}]/u.test(text) || (isLinkOnly && !/\d/.test(text))) return [];
    return [
      {
        text,
        element: block.owner,
        classes: classesOf(block),
        isLink: own.every((piece) => piece.link || !piece.text.trim()),
      },
    ];
  });
  const url = link && link.fragment === undefined ? (resolveUrl(link.href, base) ?? "") : "";
  return { name: fullName(name), url, fields };
}

const isOutward = ({ link }: TextPiece): boolean => link !== undefined && link.fragment === undefined;

/** A heading, or else the words of the link that the card has most often, or else its first line or its picture. */
function nameIn(blocks: PageBlock[]): TextPiece[] {
  const wordsOf = ({ pieces }: PageBlock): TextPiece[] =>
    pieces.filter(({ marks }) => !(marks & (Mark.image | Mark.control)));
  const isName = (pieces: TextPiece[]): boolean => /\p{L}/u.test(cellValue(pieces)) && !PRICE.test(cellValue(pieces));
  const heading = blocks.find(({ level, text }) => level > 0 && /\p{L}/u.test(text.replace(PRICE, "")));
  if (heading) return wordsOf(heading);
  const all = blocks.flatMap(({ pieces }) => pieces);
  const target = (all.find((piece) => piece.marks & Mark.image && isOutward(piece)) ?? all.find(isOutward))?.link?.href;
  const isNamed = (block: PageBlock): boolean =>
    /title|name/i.test(`${block.owner.className} ${block.holder.className}`);
  const lines = [...blocks.filter(isNamed), ...blocks].map(wordsOf);
  const linked = lines.map((pieces) => pieces.filter((piece) => target && piece.link?.href === target));
  const pictures = all.filter(({ marks }) => marks & Mark.image).map((piece) => [piece]);
  const pictured = linked.filter((pieces) => pictures.some(([picture]) => picture?.text.startsWith(cellValue(pieces))));
  return [...pictured, ...linked, ...lines, ...pictures].find(isName) ?? [];
}

/** A long name is often cut short, with the whole of it in the link's title. */
function fullName(pieces: TextPiece[]): string {
  const shown = squeeze(cellValue(pieces));
  const link = pieces.find((piece) => piece.link)?.link;
  const title = squeeze(cleanText((link && attribute(link.element, "title")) ?? ""));
  const start = shown.replace(/ ?(?:\.\.\.|…)$/, "");
  return start !== shown && title.startsWith(start) ? title : shown;
}

function classesOf({ owner, holder }: PageBlock): string[] {
  const names = [attribute(holder, "itemprop") ?? "", holder.className, owner.className].join(" ");
  return [...new Set(names.split(/\s+/))].filter(Boolean);
}

/** Fields share a column when the same template wrote them, which their tags and classes show. */
function columnsOf(cards: ReadCard[]): Column[] {
  const columns: Column[] = [];
  for (const card of cards) {
    for (const field of card.fields) {
      const free = columns.filter(({ cells }) => !cells.has(card));
      const scores = free.map(({ example }) => likeness(field, example));
      const best = Math.max(0, ...scores);
      const column = best > 0 ? free[scores.indexOf(best)] : undefined;
      if (column) column.cells.set(card, field);
      else if (columns.length < MAX_COLUMNS) columns.push({ example: field, cells: new Map([[card, field]]) });
    }
  }
  return columns;
}

function likeness(a: CardField, b: CardField): number {
  if (a.element.tag !== b.element.tag || hasPrice(a) !== hasPrice(b)) return 0;
  if (OWN_LABEL.exec(a.text)?.[1] !== OWN_LABEL.exec(b.text)?.[1] && a.text.length + b.text.length < 100) return 0;
  const hasSameParent = a.element.parent?.className === b.element.parent?.className;
  const shared = a.classes.filter((name) => b.classes.includes(name)).length;
  const most = Math.max(a.classes.length, b.classes.length);
  if (most === 0) return hasSameParent ? 1 : 0.5;
  return shared === 0 ? 0 : shared / most + (hasSameParent ? 0.1 : 0);
}

const hasPrice = ({ text }: CardField): boolean => text.length <= MAX_PRICE_CHARS && PRICE.test(text);

function priceColumnOf(columns: Column[], cardCount: number): Column | undefined {
  const isCurrent = ({ text, classes }: CardField): boolean =>
    PRICE.test(text.replace(/~~[^~]{0,80}~~/g, "")) && !OTHER_AMOUNT.test(classWords(classes.join(" ")));
  const priced = columns.filter(({ example }) => hasPrice(example) && isCurrent(example));
  const [fullest, ...rest] = priced.toSorted((a, b) => b.cells.size - a.cells.size);
  if (!fullest) return undefined;
  // A card on sale has other markup for its price.
  for (const other of rest.filter(({ cells }) => [...cells.keys()].every((card) => !fullest.cells.has(card)))) {
    for (const [card, field] of other.cells) fullest.cells.set(card, field);
    other.cells.clear();
  }
  return fullest.cells.size > cardCount / 2 ? fullest : undefined;
}

/** A second amount or a badge changes what a card offers, however few cards have one. */
function isWorthKeeping({ cells, example }: Column): boolean {
  if (cells.size === 0) return false;
  return cells.size > 1 || example.text.length <= MAX_PRICE_CHARS;
}

/** The label that the cards print, or else what the markup calls the field, or else nothing. */
function labelOf({ cells, example }: Column): string {
  const fields = [...cells.values()];
  const printed = OWN_LABEL.exec(example.text)?.[1];
  if (printed && fields.every(({ text }) => text.startsWith(`${printed}:`))) return printed;
  const shared = example.classes.filter((name) => fields.every(({ classes }) => classes.includes(name)));
  return FIELD_NAME.exec(classWords(shared.join(" ")))?.[0].replace("-", " ") ?? "";
}

const withoutLabel = (text: string, label: string): string =>
  text.startsWith(`${label}:`) ? text.slice(label.length + 1).trim() : text;
