import type { DataRecord } from "../records/index.ts";
import { firstText, isOfType, recordsOf } from "../records/values.ts";
import { offersOf, type Price, parseAmount, pricesOf, writeAvailability, writePrices } from "./offers.ts";

const PRODUCT_TYPE = /Vehicle|^Car$|Book$|Application|Game|Event$|Course$|Recipe|^Offer$/i;
const STOCK = /\b(?:in|out of) stock\b|\bsold out\b|\bpre-?order\b|\bback-?order/i;
const NUMBER = /\d[\d.,]*/g;
const NEAR_PRICE = /\p{Sc}|\b(?:[A-Z]{3}|kr|zł)\b/u;
const NEAR_RATING = /star|rat(?:ing|ed)|review|out of|\/ ?(?:5|10)\b|★/i;
const CONTEXT_CHARS = { price: 5, rating: 24 };
const MAX_NAME_CHARS = 120;

/** The price, stock and rating that the markup gives for the page's subject and that `shown` lacks, as sentences. */
export function unshownFacts(things: DataRecord[], title: string, shown: string): string[] {
  const { subjects, name } = findSubject(things, title);
  const offers = subjects.flatMap(offersOf);
  const offered = pricesOf(offers).length > 0 ? offers : [...offers, ...openGraphOffers(things)];
  const prices = pricesOf(offered);
  const availability = writeAvailability(offered);
  const rating = subjects.flatMap((subject) => recordsOf(subject.aggregateRating)).find((one) => scoreOf(one) > 0);
  const of = name ? ` of ${name}` : "";
  const facts: string[] = [];
  if (prices.length > 0 && !showsPrice(shown, prices)) facts.push(`Price${of}: ${writePrices(prices)}.`);
  if (availability && !name && !STOCK.test(shown)) facts.push(`Availability: ${availability}.`);
  if (rating && !showsRating(shown, scoreOf(rating))) facts.push(`Rating${of}: ${writeRating(rating)}.`);
  return facts;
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
