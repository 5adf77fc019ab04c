import type { CorpusPage } from "../extraction/corpus.ts";
import type { CheckOutcome, Show } from "./checks.ts";
import { labelOffer, type OfferLabel } from "./product.ts";

type JsonRecord = Record<string, unknown>;

const letters = (text: unknown): string =>
  String(text)
    .replace(/&#?\w{1,8};/g, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

/** An object and all the objects inside it. */
function objectsIn(value: unknown): JsonRecord[] {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(objectsIn);
  return Array.isArray(value) ? inner : [value as JsonRecord, ...inner];
}

function agrees(product: JsonRecord, { name, price, currency }: OfferLabel): boolean {
  if (![product["@type"]].flat().includes("Product") || !product.name) return false;
  if (name !== undefined && letters(product.name) !== letters(name)) return false;
  const has = (value: unknown, test: (item: unknown) => boolean): boolean => [value].flat().some(test);
  return objectsIn(product).some(
    (offer) =>
      has(offer.price ?? offer.lowPrice, (amount) => Number(amount) === price) &&
      has(offer.priceCurrency, (code) => code === currency),
  );
}

/** Whether one record of the data view has the product's name, price and currency. */
export async function* checkDataView(page: CorpusPage, show: Show): AsyncGenerator<CheckOutcome> {
  const label = labelOffer(page.html);
  if (!label) return;
  const shown = await show({ view: "data" });
  const isTrue = objectsIn(shown?.records).some((record) => agrees(record, label));
  yield { row: "Name, price and currency in the data view", isTrue, detail: JSON.stringify(label) };
}
