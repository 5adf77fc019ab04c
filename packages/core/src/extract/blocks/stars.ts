// Stars are drawn, so their rating is in a label, an attribute, a width or their classes. Their text is often five
// stars whatever the rating.
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, childElements, classWords, type Element, shortText, textBeside } from "../html/tree.ts";

const hasStarsClass = classTest(/stars|rating/i);
/** One star of a form says only "4 stars". */
const RATING_LABEL = /\d (?:stars? )?(?:out of|of|von|sur|de|su) (?:5|10)\b|\d ?\/ ?(?:5|10)\b|\d[.,]\d{1,2} star/i;
const MAX_RATING_CHARS = 60;
const STARS = 5;
const MAX_NODES = 15;
const PRINTED_RATING = /(?<![\d\p{Sc}])[0-5](?:[.,]\d{1,2}(?!\d)| ?\/ ?5| out of)/u;
const SCORE_ATTRIBUTES = ["data-rating", "data-score", "data-average-rating"];
const SCORE_PROPERTY = /--(?:rating|score|stars): ?([\d.]{1,8})/;
const FILLED_WIDTH = /(?:^|[;\s])width: ?([\d.]{1,8})%/;
const COUNT_WORDS = ["one", "two", "three", "four", "five"];
const EMPTY = /empty|outline|border|unfilled|inactive|regular|muted|gr[ae]y|(?:^|[\s-])(?:o|off|far)(?:\s|$)/;
const FULL = /(?:^|[\s-])(?:full|fill|filled|on|active|checked|selected|fas|solid|yellow|gold|warning)(?:[\s-]|$)/;

/** The rating that an element with no words shows, such as "Rated 4 out of 5". */
export function ratingOf(element: Element): string | undefined {
  const isNamed = hasStarsClass(element);
  if (!isNamed && (element.attributes.length < 4 || attribute(element, "role") !== "img")) return undefined;
  const shown = shortText(element, MAX_RATING_CHARS);
  if (shown === undefined || /[\p{L}\d]/u.test(shown) || element.traits & Trait.field) return undefined;
  const label = attribute(element, "aria-label") ?? attribute(element, "title") ?? "";
  if (label.length <= MAX_RATING_CHARS && RATING_LABEL.test(label)) return label;
  if (!isNamed || element.contents & Trait.field || element.children.length > MAX_NODES) return undefined;
  const rating = drawnRating(element, shown);
  return rating && !PRINTED_RATING.test(textBeside(element, MAX_RATING_CHARS)) ? rating : undefined;
}

function drawnRating(element: Element, shown: string): string | undefined {
  const score = statedScore(element);
  if (score > 0) return score <= STARS ? `Rated ${score} stars` : undefined;
  const count = countStars(childElements(element)) || namedCount(element);
  return count > 0 ? `Rated ${count} out of ${STARS}` : filledShare(element, shown);
}

function statedScore(element: Element): number {
  const inStyle = SCORE_PROPERTY.exec(attribute(element, "style") ?? "")?.[1];
  const stated = SCORE_ATTRIBUTES.map((name) => attribute(element, name)).find(Boolean) ?? inStyle;
  // In a form, each star states the score that a click on it gives.
  if (!stated || isOneOfStars(element)) return 0;
  return Math.round(100 * Number(stated)) / 100;
}

function isOneOfStars({ parent }: Element): boolean {
  return parent !== undefined && parent.children.length <= MAX_NODES && areStars(childElements(parent));
}

function areStars(elements: Element[]): boolean {
  return elements.length === STARS && elements.every(({ tag }) => tag === elements[0]?.tag);
}

/** Five stars that are all alike tell nothing, since a style may colour any number of them. */
function countStars(stars: Element[]): number {
  if (!areStars(stars)) return 0;
  const fills = stars.map(fillOf);
  const unmarked = fills.includes(1) ? 0 : 1;
  const values = fills.map((fill) => fill ?? unmarked);
  const isFalling = values.every((value, i) => value <= (values[i - 1] ?? 1));
  return isFalling && new Set(values).size > 1 ? values.reduce((sum, value) => sum + value) : 0;
}

function fillOf({ className }: Element): number | undefined {
  const words = classWords(className);
  if (words.includes("half")) return 0.5;
  if (EMPTY.test(words)) return 0;
  return FULL.test(words) ? 1 : undefined;
}

/** As in `star-rating four` or `stars-4`. */
function namedCount({ className }: Element): number {
  const words = classWords(className);
  const named = /(?:^|\s)stars-([1-5])(?:\s|$)/.exec(words)?.[1];
  return named ? Number(named) : COUNT_WORDS.findIndex((word) => words.split(" ").includes(word)) + 1;
}

/** Full stars lie over empty ones, cut to a width. The bars of a rating's histogram have widths too, but no stars. */
function filledShare(element: Element, shown: string): string | undefined {
  const names = `${element.className} ${childElements(element).map(({ className }) => className)}`;
  if (!(/star/i.test(names) || shown.includes("★")) || /bar|progress|histogram/i.test(names)) return undefined;
  const widths = childElements(element).flatMap(
    (child) => FILLED_WIDTH.exec(attribute(child, "style") ?? "")?.[1] ?? [],
  );
  return widths.length === 1 && Number(widths[0]) > 0 ? `Rated ${Math.round(Number(widths[0]))}%` : undefined;
}
