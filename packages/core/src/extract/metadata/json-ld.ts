import { decodeHTML } from "entities/decode";
import { parseJson, parseJsonWithComments } from "../../support/index.ts";
import { attribute, type Element, textOf } from "../html/tree.ts";

/** An identifier written as a number, whose last digits parsing would round away. */
const LONG_NUMBER = /(?<!\\)": ?(\d{16,40})(?=\s{0,80}[,}])/g;
/** A comment is matched so that a quote in it opens no string. */
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*/gs;

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The things that the page's JSON-LD describes. */
export function readJsonLd(elements: Element[]): JsonObject[] {
  return elements
    .filter(isJsonLdScript)
    .flatMap((script) => parseJsonLd(textOf(script)))
    .flatMap(withGraph)
    .filter(isObject);
}

/** How many of the page's JSON-LD scripts hold something that is not JSON. */
export function countBrokenJsonLd(elements: Element[]): number {
  const texts = elements.filter(isJsonLdScript).map(textOf);
  return texts.filter((text) => text.trim() && parseJsonLd(text) === undefined).length;
}

function isJsonLdScript(element: Element): boolean {
  return element.tag === "script" && /^\s*application\/ld\+json/i.test(attribute(element, "type") ?? "");
}

function parseJsonLd(written: string): unknown {
  const text = written.replace(LONG_NUMBER, '":"$1"');
  return parseJson(text) ?? parseSloppyJson(text);
}

/** Allows what templates often write: wrappers, entities, comments, spare commas, raw line ends, objects side by side. */
function parseSloppyJson(text: string): unknown {
  const bare = text.replace("<![CDATA[", "").replace("]]>", "");
  const inner = bare.slice(bare.search(/[[{]/), Math.max(bare.lastIndexOf("}"), bare.lastIndexOf("]")) + 1);
  const unescaped = inner.includes('"') ? inner : decodeHTML(inner);
  if (!unescaped) return undefined;
  const json = `[${unescaped}]`.replace(STRING_OR_COMMENT, (token) => token.replace(/[\n\r\t]/g, " "));
  const values =
    parseJson(json, parseJsonWithComments) ?? parseJson(json.replace(/\}\s*\{/g, "},{"), parseJsonWithComments);
  return Array.isArray(values) ? values.flat() : undefined;
}

/** A thing's `@graph` holds further things. */
function withGraph(value: unknown): unknown[] {
  return [value].flat().flatMap((thing) => {
    if (!isObject(thing) || !thing["@graph"]) return thing;
    const { "@graph": graph, ...own } = thing;
    return own["@type"] ? [own, graph].flat() : graph;
  });
}

export function hasType(thing: JsonObject, type: RegExp): boolean {
  return [thing["@type"]].flat().some((name) => typeof name === "string" && type.test(name));
}
