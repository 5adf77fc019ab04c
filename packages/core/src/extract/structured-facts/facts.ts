import type { DataRecord } from "../records/index.ts";
import { firstText, isOfType, recordsOf } from "../records/values.ts";
import {
  nameOfOffer,
  offersNamedBy,
  offersOf,
  type Price,
  parseAmount,
  pricesOf,
  writeAvailability,
  writePrices,
  writeVariants,
} from "./offers.ts";

const PRODUCT_TYPE = /Vehicle|^Car$|Book$|Application|Game|Event$|Course$|Recipe|^Offer$/i;
const STOCK = /\b(?:in|out of) stock\b|\bsold out\b|\bpre-?order\b|\bback-?order/i;
/** A line that says nothing else, and so speaks of the page's own product. */
const STOCK_LINE = new RegExp(
  String.raw`^\P{L}{0,20}(?:(?:availability|status|stock|only|currently|temporarily)\P{L}{1,8}){0,2}(?:${STOCK.source})\P{L}{0,20}$`,
  "iu",
);
const NUMBER = /\d[\d.,]*/g;
const NEAR_PRICE = /\p{Sc}|\b(?:[A-Z]{3}|kr|zł)\b/u;
const NEAR_RATING = /star|rat(?:ing|ed)|review|out of|\/ ?(?:5|10)\b|★/i;
const CONTEXT_CHARS = { price: 5, rating: 24 };
const MAX_NAME_CHARS = 120;

/** What a page shows, to which its markup is compared. */
export interface ShownPage {
  url: string;
  title: string;
  /** The start of its text. */
  text: string;
  /** The text of each block that belongs to no card or post. */
  ownLines: string[];
}

/** The price, stock and rating that the markup gives for the page's subject and that the page lacks, as sentences. */
export function unshownFacts(things: DataRecord[], page: ShownPage): string[] {
  const { subjects, name } = findSubject(things, page.title);
  const offers = subjects.flatMap(offersOf);
  const variant = offersNamedBy(page.url, offers);
  const offered = pricesOf(offers).length > 0 ? offers : [...offers, ...openGraphOffers(things)];
  const facts =
    pricesOf(variant).length > 0 ? factsOfVariant(variant, offers, page) : factsOfOffers(offered, name, page);
  const rating = subjects.flatMap((subject) => recordsOf(subject.aggregateRating)).find((one) => scoreOf(one) > 0);
  if (rating && !showsRating(page.text, scoreOf(rating))) facts.push(`Rating${ofName(name)}: ${writeRating(rating)}.`);
  return facts;
}

const ofName = (name: string | undefined): string => (name ? ` of ${name}` : "");

/** Without its scripts a page often shows its first variant, whichever the address names. */
function factsOfVariant(variant: DataRecord[], all: DataRecord[], page: ShownPage): string[] {
  const prices = pricesOf(variant);
  const availability = writeAvailability(variant);
  const name = nameOfOffer(variant[0] as DataRecord) || "the variant in the address";
  const isPriceOpen = !showsPrice(page.text, prices) || writePrices(prices) !== writePrices(pricesOf(all));
  const isStockOpen = availability !== writeAvailability(all) || !showsStock(page, availability);
  return [
    ...(isPriceOpen ? [`Price of ${name}: ${writePrices(prices)}.`] : []),
    ...(availability && isStockOpen ? [`Availability of ${name}: ${availability}.`] : []),
  ];
}

function factsOfOffers(offers: DataRecord[], name: string | undefined, page: ShownPage): string[] {
  const prices = pricesOf(offers);
  const availability = writeAvailability(offers);
  const lacksPrice = prices.length > 0 && !showsPrice(page.text, prices);
  const lacksStock = availability !== "" && !name && !showsStock(page, availability);
  // One price on the page says nothing of which variant it is for.
  const lacksSomePrice = prices.slice(0, 20).some((price) => !showsPrice(page.text, [price]));
  const variants = lacksSomePrice || lacksStock ? writeVariants(offers) : "";
  if (variants) return [`Variants${ofName(name)}: ${variants}.`];
  return [
    ...(lacksPrice ? [`Price${ofName(name)}: ${writePrices(prices)}.`] : []),
    ...(lacksStock ? [`Availability: ${availability}.`] : []),
  ];
}

/** That a product cannot be had matters too much to be left to words that may be about something else. */
function showsStock({ text, ownLines }: ShownPage, availability: string): boolean {
  return availability === "in stock" ? STOCK.test(text) : ownLines.some((line) => STOCK_LINE.test(line));
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The records of the thing that the page is about. A shop and its review widget often give one each. A listing has no
 * such thing. `name` is given when the title does not say what the thing is.
 */
function findSubject(things: DataRecord[], title: string): { subjects: DataRecord[]; name?: string } {
  const candidates = things.filter((thing) => offersOf(thing).length > 0 || thing.aggregateRating);
  const titleWords = new Set(wordsOf(title));
  const nameOf = (thing: DataRecord): string => firstText(thing.name).slice(0, MAX_NAME_CHARS).replaceAll("\n", " ");
  const agreement = (thing: DataRecord): number => {
    const words = new Set(wordsOf(nameOf(thing)));
    const shared = [...words].filter((word) => titleWords.has(word)).length;
    return shared / (words.size + titleWords.size - shared || 1);
  };
  const goods = candidates.filter((thing) => isOfType(thing, /Product/i));
  const products = goods.length > 0 ? goods : candidates.filter((thing) => isOfType(thing, PRODUCT_TYPE));
  const ranked = (products.length > 0 ? products : candidates).toSorted((a, b) => agreement(b) - agreement(a));
  const [best] = ranked;
  if (!best) return { subjects: [] };
  const isSame = (thing: DataRecord): boolean => nameOf(thing) === "" || agreement(thing) === agreement(best);
  if (agreement(best) >= 0.5) return { subjects: ranked.filter(isSame) };
  const names = new Set(products.map(nameOf).filter(Boolean));
  const runnerUp = ranked.find((thing) => nameOf(thing) && nameOf(thing) !== nameOf(best));
  const standsOut = names.size <= 1 || agreement(best) > Math.max(0.2, 2 * agreement(runnerUp ?? {}));
  if (products.length === 0 || !standsOut || (names.size === 0 && products.length > 1)) return { subjects: [] };
  const subjects = products.filter((thing) => nameOf(thing) === "" || nameOf(thing) === nameOf(best));
  return { subjects, name: agreement(best) < 0.25 ? nameOf(best) : undefined };
}

function openGraphOffers(things: DataRecord[]): DataRecord[] {
  const tags = things.find((thing) => thing["@source"] === "open-graph");
  const tag = (name: string): DataRecord[string] => tags?.[`product:${name}`] ?? tags?.[name];
  const price = tag("sale_price:amount") ?? tag("price:amount");
  return price ? [{ price, priceCurrency: tag("price:currency"), availability: tag("availability") }] : [];
}

function scoreOf(rating: DataRecord): number {
  return parseAmount(firstText(rating.ratingValue));
}

function writeRating(rating: DataRecord): string {
  const score = Math.round(scoreOf(rating) * 100) / 100;
  // The standard's scale is 5 unless another is stated, which pages that use another often forget.
  const best = parseAmount(firstText(rating.bestRating)) || 5;
  const reviews = parseAmount(firstText(rating.reviewCount));
  const ratings = parseAmount(firstText(rating.ratingCount));
  const count = ratings || reviews;
  const scale = score <= best ? ` out of ${best}` : "";
  const basis = count > 0 ? ` from ${count} ${ratings ? "rating" : "review"}${count === 1 ? "" : "s"}` : "";
  return score + scale + basis;
}

function showsPrice(shown: string, prices: Price[]): boolean {
  const amounts = new Set(prices.map(({ amount }) => amount));
  return showsNumber(shown, (number) => amounts.has(number), NEAR_PRICE, CONTEXT_CHARS.price);
}

function showsRating(shown: string, score: number): boolean {
  return showsNumber(shown, (number) => Math.abs(number - score) <= 0.05, NEAR_RATING, CONTEXT_CHARS.rating);
}

/** Whether a wanted number stands near words that say what it is. */
function showsNumber(text: string, isWanted: (number: number) => boolean, near: RegExp, reach: number): boolean {
  for (const { 0: written, index } of text.matchAll(NUMBER)) {
    const context = text.slice(Math.max(0, index - reach), index + written.length + reach);
    if (isWanted(parseAmount(written)) && near.test(context)) return true;
  }
  return false;
}
