import { parseJson } from "../../support/index.ts";
import { attribute, type Element, textOf } from "../html/tree.ts";
import { hasType, isObject, type JsonObject } from "./json-ld.ts";

const CONTENT_TYPE = /Article|Posting|Report|Recipe|Review|Question|HowTo|FAQPage|QAPage|Product|Event/;
const PARTS = [
  "mainEntity",
  "acceptedAnswer",
  "suggestedAnswer",
  "comment",
  "recipeInstructions",
  "step",
  "itemListElement",
];
/** The names under which applications keep a text for their scripts to show. */
const BODY_KEY = /^(?:article_?body|body(?:_?(?:html|text))?|content(?:_?html)?|cooked|html|rendered|selftext|text)$/i;
/** Interface strings and settings are not the page's content. */
const SKIPPED_KEY = /i18n|translation|messages|locale|config|settings|consent|cookie|footer|menu|related/i;
const MIN_BODY_CHARS = 80;
const MIN_STATE_CHARS = 500;
const MAX_JSON_DEPTH = 32;

const escapeHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** HTML for the content that a page carries as data: in JSON-LD, or else in the state of its application. */
export function embeddedHtml(elements: Element[], jsonLd: JsonObject[]): string {
  const described = jsonLd
    .filter((thing) => hasType(thing, CONTENT_TYPE))
    .map((thing) => describe(thing, 0))
    .join("");
  const bodies = new Set<string>();
  for (const element of elements) {
    const json =
      element.tag === "script" && attribute(element, "type") === "application/json"
        ? textOf(element)
        : stateAttribute(element);
    if (json) gatherBodies(parseJson(json), "", 0, bodies);
  }
  const state = [...bodies].map(asHtml).join("");
  return state.length > described.length * 2 ? state : described;
}

/** Some frameworks hand the state over in a data attribute. */
function stateAttribute(element: Element): string | undefined {
  const at = element.attributes.findIndex((value) => value.length > MIN_STATE_CHARS && value.startsWith("{"));
  return at > 0 ? attribute(element, element.attributes[at - 1] ?? "") : undefined;
}

function asHtml(value: unknown): string {
  if (typeof value !== "string") return "";
  if (/<\/(?:p|div|li|h\d|a)>|<br/i.test(value)) return `<div>${value}</div>`;
  return value
    .split(/\n+/)
    .map((line) => `<p>${line.replaceAll("<", "&lt;")}</p>`)
    .join("");
}

function describe(thing: unknown, depth: number): string {
  if (!isObject(thing) || depth > 5) return asHtml(thing);
  const name = thing.headline ?? thing.name;
  const body = thing.articleBody ?? thing.reviewBody ?? thing.text ?? thing.description;
  const level = Math.min(depth + 1, 3);
  const offer = [thing.offers].flat().find(isObject);
  const price = [offer?.price, offer?.priceCurrency].filter(
    (part) => typeof part === "string" || typeof part === "number",
  );
  const ingredients = [thing.recipeIngredient].flat().filter((item) => typeof item === "string");
  return [
    typeof name === "string" && name !== body ? `<h${level}>${escapeHtml(name)}</h${level}>` : "",
    asHtml(price.join(" ")),
    asHtml(body),
    `<ul>${ingredients.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>`,
    ...PARTS.flatMap((key) => thing[key] ?? []).map((part) => describe(part, depth + 1)),
  ].join("");
}

function gatherBodies(value: unknown, key: string, depth: number, bodies: Set<string>): void {
  if (depth > MAX_JSON_DEPTH || SKIPPED_KEY.test(key)) return;
  if (typeof value === "string") {
    if (value.startsWith('{"')) gatherBodies(parseJson(value), key, depth + 1, bodies);
    else if (BODY_KEY.test(key) && value.length >= MIN_BODY_CHARS && value.includes(" ")) bodies.add(value);
  } else if (Array.isArray(value)) for (const item of value) gatherBodies(item, key, depth + 1, bodies);
  else if (isObject(value))
    for (const [name, item] of Object.entries(value)) gatherBodies(item, name, depth + 1, bodies);
}
