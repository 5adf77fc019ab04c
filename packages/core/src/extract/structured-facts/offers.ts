import { oneLine } from "../../support/index.ts";
import type { DataRecord } from "../records/index.ts";
import { firstText, isOfType, recordsOf } from "../records/values.ts";

const VARIANT_PARAMETER = /varia|sku|size|colou?r|option|model|^(?:v|id|pid)$/i;
const MAX_VARIANTS = 12;
const MAX_NAME_CHARS = 80;

export interface Price {
  amount: number;
  /** Its code, such as "USD", or "". */
  currency: string;
}

/** The offers of a thing and of its variants, with those that an aggregate offer sums up. */
export function offersOf(thing: DataRecord): DataRecord[] {
  const variants = [thing, ...recordsOf(thing.hasVariant), ...recordsOf(thing.model)];
  // A variant's name and address are those of its offers too.
  const offers = variants.flatMap((variant) => {
    const { name, url, sku } = variant === thing ? ({} as DataRecord) : variant;
    return recordsOf(variant.offers).map((offer): DataRecord => ({ name, url, sku, ...offer }));
  });
  const own = thing.price === undefined ? [] : [thing];
  return [...own, ...offers, ...offers.flatMap((offer) => recordsOf(offer.offers))];
}

/** The offers of the variant that a page's address names, as `?variant=103` does. None if it names no single one. */
export function offersNamedBy(address: string, offers: DataRecord[]): DataRecord[] {
  const page = URL.parse(address);
  if (!page || offers.length < 2) return [];
  const isAtAddress = (offer: DataRecord): boolean => {
    const url = firstText(offer.url) ? URL.parse(firstText(offer.url), address) : null;
    if (!url || (page.search !== "" && url.search === "")) return false;
    // The same product is reached through many collections, so with a query only the path's end counts.
    const isSamePath = url.search ? page.pathname.endsWith(url.pathname) : page.pathname === url.pathname;
    return isSamePath && [...url.searchParams].every(([name, value]) => page.searchParams.get(name) === value);
  };
  const values = new Set(
    [...page.searchParams].filter(([name]) => VARIANT_PARAMETER.test(name)).map(([, value]) => value),
  );
  const hasCode = (offer: DataRecord): boolean =>
    [offer.sku, offer.name].some((code) => code && values.has(firstText(code)));
  const choices = [offers.filter(isAtAddress), offers.filter(hasCode)];
  // One variant may be offered in several currencies.
  const isOneVariant = (named: DataRecord[]): boolean =>
    named.length === 1 || (new Set(named.map(nameOfOffer)).size === 1 && named.every(nameOfOffer));
  return choices.find((named) => named.length < offers.length && isOneVariant(named)) ?? [];
}

/** Such as "Small: 29 GBP, in stock; Large: 74 GBP, out of stock", or "" unless a few named offers differ. */
export function writeVariants(offers: DataRecord[]): string {
  const names = offers.map(nameOfOffer);
  const terms = offers.map((offer) =>
    [writePrices(pricesOf([offer])), writeAvailability([offer])].filter(Boolean).join(", "),
  );
  const areNamed = !names.includes("") && new Set(names).size === offers.length;
  if (!areNamed || offers.length > MAX_VARIANTS || new Set(terms).size < 2) return "";
  return names.map((name, i) => `${name}: ${terms[i]}`).join("; ");
}

export const nameOfOffer = ({ name }: DataRecord): string => oneLine(firstText(name), MAX_NAME_CHARS);

/** What there is to pay. A price of 0 is left out, since templates write it for "not known". */
export function pricesOf(offers: DataRecord[]): Price[] {
  return offers.flatMap((offer) => {
    const isStated = (offer.price ?? offer.lowPrice) !== undefined;
    const sources = isStated ? [offer] : recordsOf(offer.priceSpecification).filter(isPriceToPay);
    return sources.flatMap((source) => {
      const currency = firstText(source.priceCurrency ?? offer.priceCurrency).slice(0, 8);
      const values = [source.price, source.lowPrice, source.highPrice, source.minPrice, source.maxPrice];
      const amounts = values.map((value) => parseAmount(firstText(value))).filter((amount) => amount > 0);
      return amounts.map((amount) => ({ amount, currency }));
    });
  });
}

function isPriceToPay(specification: DataRecord): boolean {
  const isComparison = /Strikethrough|ListPrice|MSRP|SRP|Installment|Downpayment/i.test(
    firstText(specification.priceType),
  );
  return !isComparison && !isOfType(specification, /Delivery|Payment/) && !specification.validForMemberTier;
}

/** The one number in a text such as "$1,299.00" or "1.299,00 €", or NaN. */
export function parseAmount(text: string): number {
  const numbers = text.length <= 40 ? text.replace(/(?<=\d)[ '](?=\d{3}\b)/g, "").match(/\d[\d.,]*/g) : undefined;
  const written = numbers?.length === 1 ? numbers[0].replace(/[.,]$/, "") : "";
  // By the standard a lone full stop is the decimal mark, whatever follows it.
  const hasDecimalComma = /,\d\d?$/.test(written) || written.indexOf(".") !== written.lastIndexOf(".");
  const plain = hasDecimalComma ? written.replaceAll(".", "").replace(",", ".") : written.replaceAll(",", "");
  return plain ? Number(plain) : Number.NaN;
}

/** Such as "14.75 USD" or "14.75 to 29.00 USD", for each currency. */
export function writePrices(prices: Price[]): string {
  const currencies = [...new Set(prices.map(({ currency }) => currency))].slice(0, 3);
  const ranges = currencies.map((wanted) => {
    const amounts = prices.filter(({ currency }) => currency === wanted).map(({ amount }) => amount);
    const sorted = [...new Set(amounts)].sort((a, b) => a - b);
    const ends = sorted.length > 1 ? [sorted[0], sorted.at(-1)] : sorted;
    return `${(ends as number[]).map(writeAmount).join(" to ")} ${wanted}`.trim();
  });
  return ranges.join(", ");
}

function writeAmount(amount: number): string {
  return /\.\d$/.test(String(amount)) ? amount.toFixed(2) : String(amount);
}

/** Such as "in stock", or "in stock or out of stock, by variant". */
export function writeAvailability(offers: DataRecord[]): string {
  const states = offers.map((offer) => {
    const words = firstText(offer.availability)
      .slice(0, 40)
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replaceAll("_", " ");
    return words
      .toLowerCase()
      .replace(/^instock$/, "in stock")
      .replace(/^oos$/, "out of stock");
  });
  const distinct = [...new Set(states)].filter((state) => /^[a-z ]+$/.test(state)).slice(0, 3);
  return distinct.length > 1 ? `${distinct.join(" or ")}, by variant` : distinct.join("");
}
