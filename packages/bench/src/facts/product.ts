/** What a page's own JSON-LD says of its one product. It serves as the label, so it is read without core's help. */
export interface ProductLabel {
  prices: number[];
  rating: number | undefined;
}

interface JsonLdNode {
  "@graph"?: JsonLdNode | JsonLdNode[];
  "@type"?: string | string[];
  name?: unknown;
  offers?: Offer | Offer[];
  aggregateRating?: { ratingValue?: unknown };
}

interface Offer {
  price?: unknown;
  lowPrice?: unknown;
  priceCurrency?: unknown;
}

const listOf = <T>(value: T | T[] | undefined): T[] => [value ?? []].flat() as T[];

function nodesOf(json: string): JsonLdNode[] {
  try {
    return listOf<JsonLdNode>(JSON.parse(json)).flatMap((node) => listOf(node?.["@graph"] ?? node));
  } catch {
    return [];
  }
}

function onlyProduct(html: string): JsonLdNode | undefined {
  const scripts = [...html.matchAll(/<script[^>]*ld\+json[^>]*>([\s\S]*?)<\/script>/gi)];
  const nodes = scripts.flatMap(([, json = ""]) => nodesOf(json));
  const products = nodes.filter((node) => listOf(node?.["@type"]).includes("Product"));
  return products.length === 1 ? products[0] : undefined;
}

export function labelProduct(html: string): ProductLabel {
  const product = onlyProduct(html);
  const prices = listOf(product?.offers).map((offer) => Number(offer?.price ?? offer?.lowPrice));
  const rating = Number(product?.aggregateRating?.ratingValue);
  return {
    prices: prices.filter((price) => price > 0),
    // A whole number would be found in almost any page.
    rating: rating > 0 && !Number.isInteger(rating) ? rating : undefined,
  };
}

export interface OfferLabel {
  /** Absent for microdata, where finding the product's name would take a parser. */
  name?: string;
  price: number;
  currency: string;
}

/** The first offer of a page's one product, from its JSON-LD or else from its microdata. */
export function labelOffer(html: string): OfferLabel | undefined {
  const product = onlyProduct(html);
  const [offer] = listOf(product?.offers);
  const price = Number(offer?.price ?? offer?.lowPrice);
  if (typeof product?.name === "string" && price > 0 && typeof offer?.priceCurrency === "string") {
    return { name: product.name, price, currency: offer.priceCurrency };
  }
  if (html.match(/itemtype="https?:\/\/schema\.org\/Product"/g)?.length !== 1) return undefined;
  const tags = html.match(/<[^<>]{0,500}>/g) ?? [];
  const contentOf = (property: string): string =>
    /content="([^"]*)"/.exec(tags.find((tag) => tag.includes(`itemprop="${property}"`)) ?? "")?.[1] ?? "";
  const stated = { price: Number(contentOf("price")), currency: contentOf("priceCurrency") };
  return stated.price > 0 && stated.currency && html.includes('itemprop="name"') ? stated : undefined;
}

/** Whether `text` holds the number, with either kind of decimal mark. Addresses do not count. */
export function hasNumber(text: string, wanted: number, tolerance: number): boolean {
  const numbers = text.replace(/\]\([^)]*\)|https?:\S+/g, " ").match(/\d[\d.,]*\d|\d/g) ?? [];
  const readings = numbers.flatMap((typed) => [typed.replaceAll(",", ""), typed.replaceAll(".", "").replace(",", ".")]);
  return readings.some((reading) => Math.abs(Number(reading) - wanted) <= tolerance);
}
