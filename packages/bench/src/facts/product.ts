/** What a page's own JSON-LD says of its one product. It serves as the label, so it is read without core's help. */
export interface ProductLabel {
  prices: number[];
  rating: number | undefined;
}

interface JsonLdNode {
  "@graph"?: JsonLdNode | JsonLdNode[];
  "@type"?: string | string[];
  offers?: Offer | Offer[];
  aggregateRating?: { ratingValue?: unknown };
}

interface Offer {
  price?: unknown;
  lowPrice?: unknown;
}

const listOf = <T>(value: T | T[] | undefined): T[] => [value ?? []].flat() as T[];

function nodesOf(json: string): JsonLdNode[] {
  try {
    return listOf<JsonLdNode>(JSON.parse(json)).flatMap((node) => listOf(node?.["@graph"] ?? node));
  } catch {
    return [];
  }
}

export function labelProduct(html: string): ProductLabel {
  const scripts = [...html.matchAll(/<script[^>]*ld\+json[^>]*>([\s\S]*?)<\/script>/gi)];
  const nodes = scripts.flatMap(([, json = ""]) => nodesOf(json));
  const products = nodes.filter((node) => listOf(node?.["@type"]).includes("Product"));
  const product = products.length === 1 ? products[0] : undefined;
  const prices = listOf(product?.offers).map((offer) => Number(offer?.price ?? offer?.lowPrice));
  const rating = Number(product?.aggregateRating?.ratingValue);
  return {
    prices: prices.filter((price) => price > 0),
    // A whole number would be found in almost any page.
    rating: rating > 0 && !Number.isInteger(rating) ? rating : undefined,
  };
}

/** Whether `text` holds the number, with either kind of decimal mark. Addresses do not count. */
export function hasNumber(text: string, wanted: number, tolerance: number): boolean {
  const numbers = text.replace(/\]\([^)]*\)|https?:\S+/g, " ").match(/\d[\d.,]*\d|\d/g) ?? [];
  const readings = numbers.flatMap((typed) => [typed.replaceAll(",", ""), typed.replaceAll(".", "").replace(",", ".")]);
  return readings.some((reading) => Math.abs(Number(reading) - wanted) <= tolerance);
}
