import { decodeHTML } from "entities/decode";
import { type Block, linkMarkupIn, textBlocks, type Written, withoutRanges } from "../../document/index.ts";
import { lazy } from "../../support/index.ts";
import { Trait } from "../html/tags.ts";
import { attribute, type Element, withTrait } from "../html/tree.ts";
import type { Head } from "../metadata/head.ts";
import { hasType, isObject } from "../metadata/json-ld.ts";
import type { ParsedPage } from "../page.ts";
import type { SelectedPage } from "../pipeline.ts";
import { type DataRecord, readRecords } from "../records/index.ts";
import { recordsOf } from "../records/values.ts";
import { unshownFacts } from "./facts.ts";
import { areMissing, lettersOf, unshownQuestions, unshownRecipe } from "./sections.ts";

/** Most pages state none of this, and are spared the reading of their records. */
const FACT_PROPERTIES =
  "offers price aggregateRating hasVariant recipeIngredient recipeInstructions step acceptedAnswer suggestedAnswer".split(
    " ",
  );
const FACT_PROPERTY = /price|ratingValue/i;
const NESTING_PROPERTIES = ["mainEntity", "about", "itemReviewed", "hasPart"];
const SOURCE = "From the page's structured data";
/** A fact further down than this may belong to something else, or fall outside the first part that is read. */
const FACT_REACH_CHARS = 6000;
const PLAYER_TAG = /^(?:video|audio|canvas|iframe|embed|object)$/;
const MEDIA_TAGS = ["og:video", "og:video:url", "og:audio", "twitter:player"];
const MAX_PLAYER_PROSE_CHARS = 200;

/** What a page says to machines and its text does not. */
export interface StructuredFacts {
  /** Short facts, for the top. */
  opening: Block[];
  /** Whole sections, for the end. */
  closing: Block[];
}

/** Finds the key facts that only the markup has. `markdown` is what is shown of the page. */
export function findStructuredFacts(
  { page, head, selection }: SelectedPage,
  { markdown, structure }: Written,
): StructuredFacts {
  const description = textBlocks(playerDescription(page, head, markdown));
  if (!statesFacts(page, head)) return { opening: description, closing: [] };
  const things = readRecords(page.elements, page.base).flatMap((record) => withNested(record, 2));
  const shown = lazy(() =>
    withoutRanges(markdown, linkMarkupIn(structure.links, 0, markdown.length)).replaceAll("**", ""),
  );
  const ownLines = page.blocks.filter(({ record }, i) => selection.kept[i] && record === 0).map(({ text }) => text);
  const text = shown().slice(0, FACT_REACH_CHARS);
  const facts = unshownFacts(things, { url: page.base.page, title: head.title, text, ownLines });
  // Microdata is the visible text itself, and a visible answer that was left out can still be searched for.
  const declared = things.filter((thing) => thing["@source"] === "json-ld");
  const visibleLetters = lazy(() => lettersOf(page.blocks.map(({ text }) => text).join("")));
  const shownLetters = lazy(() => lettersOf(shown()));
  const sections = [...unshownRecipe(declared, shownLetters), ...unshownQuestions(declared, visibleLetters)];
  return {
    opening: [...description, ...textBlocks(facts.length > 0 ? `${facts.join(" ")} (${SOURCE}.)` : "")],
    closing: sections.length > 0 ? [...textBlocks(`${SOURCE}:`), ...sections] : [],
  };
}

function statesFacts({ elements }: ParsedPage, { meta, jsonLd }: Head): boolean {
  if (meta.has("product:price:amount") || meta.has("og:price:amount")) return true;
  if (jsonLd.some((thing) => hasFacts(thing, 2))) return true;
  return withTrait(elements[0] as Element, Trait.itemprop).some(isFactProperty);
}

function isFactProperty(element: Element): boolean {
  const property = attribute(element, "itemprop");
  return property !== undefined && FACT_PROPERTY.test(property);
}

function hasFacts(thing: unknown, depth: number): boolean {
  if (!isObject(thing)) return false;
  if (FACT_PROPERTIES.some((property) => property in thing)) return true;
  const nested = depth > 0 ? NESTING_PROPERTIES.flatMap((property) => thing[property] ?? []) : [];
  return nested.some((inner) => hasFacts(inner, depth - 1));
}

/** A record, and the things that it says it is about. */
function withNested(record: DataRecord, depth: number): DataRecord[] {
  const nested = depth > 0 ? NESTING_PROPERTIES.flatMap((property) => recordsOf(record[property])) : [];
  return [record, ...nested.flatMap((inner) => withNested({ ...inner, "@source": record["@source"] }, depth - 1))];
}

/** The description of a page that is a player and little else. */
function playerDescription(page: ParsedPage, { meta, jsonLd, description }: Head, markdown: string): string {
  const saysItPlays = /^(?:video|music)\b/.test(meta.get("og:type") ?? "");
  const namesMedia = MEDIA_TAGS.some((name) => meta.has(name));
  if (!saysItPlays && !isWordless(page, namesMedia)) return "";
  const clip = jsonLd.find((thing) => hasType(thing, /^(?:Video|Audio|Image)Object$|Episode$/));
  const stated = typeof clip?.description === "string" ? decodeHTML(clip.description) : "";
  const longest = stated.length > description.length ? stated : description;
  return longest && areMissing([longest], lettersOf(markdown)) ? longest : "";
}

function isWordless({ blocks, elements }: ParsedPage, namesMedia: boolean): boolean {
  let proseChars = 0;
  for (const { text, linkChars, level } of blocks) {
    if (level === 0) proseChars += text.length - linkChars;
    if (proseChars > MAX_PLAYER_PROSE_CHARS) return false;
  }
  if (namesMedia) return true;
  // A page that scripts have yet to fill has a description too, but that is not its content.
  const hasScripts = elements.some((element) => element.tag === "script" && attribute(element, "src"));
  return elements.some((element) => PLAYER_TAG.test(element.tag) || (element.tag === "img" && !hasScripts));
}
