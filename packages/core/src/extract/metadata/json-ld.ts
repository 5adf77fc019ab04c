import { attribute, type Element, textOf } from "../html/tree.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The things that the page's JSON-LD describes. */
export function readJsonLd(elements: Element[]): JsonObject[] {
  return elements
    .filter(
      (element) => element.tag === "script" && attribute(element, "type")?.toLowerCase() === "application/ld+json",
    )
    .flatMap((script) => {
      const text = textOf(script);
      // Templates often leave raw line ends inside strings.
      return parseJson(text) ?? parseJson(text.replace(/[\n\r\t]/g, " "));
    })
    .flatMap((value) => (isObject(value) && value["@graph"] ? value["@graph"] : value))
    .filter(isObject);
}

export function hasType(thing: JsonObject, type: RegExp): boolean {
  return [thing["@type"]].flat().some((name) => typeof name === "string" && type.test(name));
}
