import { decodeHTMLStrict } from "entities/decode";
import type { DataRecord, RecordValue } from "../../content/index.ts";
import { cleanText } from "../../support/index.ts";
import { parseHtml } from "../html/parse.ts";
import { isObject, type JsonObject } from "../metadata/json-ld.ts";
import { type Base, resolveUrl } from "../urls.ts";
import { readableText } from "./microdata.ts";
import { valuesOf } from "./values.ts";

const MAX_DEPTH = 32;
const VOCABULARY = /^(?:https?:\/\/(?:www\.)?(?:schema|data-vocabulary)\.org\/|schema:)(?=[\w@])/i;
const HTML_TAG = /<\/(?:p|div|span|a|li|ul|ol|b|i|em|strong|h[1-6]|td)>|<br ?\/?>/i;
const URL_PROPERTY = /^(?:url|image|logo|item|sameAs|contentUrl|embedUrl|thumbnailUrl)$/;
/** A reference to a thing with a name repeats the name, so it must be short. */
const MAX_REFERENCE_CHARS = 200;

/** What the records of one page share while they are tidied. */
export interface Graph {
  base: Base;
  /** The outermost things, by their `@id`. */
  byId: Map<string, JsonObject>;
  /** The things that were moved to where they are referred to. */
  inlined: Set<JsonObject>;
}

/** Leaves out what says nothing, unwraps JSON-LD's value objects, and makes each text plain. */
export function tidyValue(value: unknown, property: string, graph: Graph, depth = 0): RecordValue | undefined {
  if (typeof value === "string") return tidyText(value, property, graph.base) || undefined;
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (depth > MAX_DEPTH) return "(nested too deeply to show)";
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => valuesOf(tidyValue(item, property, graph, depth + 1)));
    if (property === "@type" && items.length === 1) return items[0];
    return items.length > 0 ? items : undefined;
  }
  if (!isObject(value)) return undefined;
  const wrapped = value["@value"] ?? value["@list"] ?? value["@set"];
  if (wrapped !== undefined) return tidyValue(wrapped, property, graph, depth + 1);
  return tidyRecord(resolve(value, graph), graph, depth);
}

function tidyRecord(thing: JsonObject, graph: Graph, depth: number): RecordValue | undefined {
  const entries: [string, RecordValue][] = [];
  for (const [written, value] of Object.entries(thing)) {
    if (written === "@context" || written === "@id") continue;
    const property = cleanText(written).replace(VOCABULARY, "");
    const tidied = tidyValue(value, property, graph, depth + 1);
    if (property && tidied !== undefined) entries.push([property, tidied]);
  }
  // An id without a fragment is the thing's address, or a term such as schema.org's InStock.
  const id = thing["@id"];
  const address = typeof id === "string" && /^https?:[^#]*$/.test(id) ? tidyText(id, "url", graph.base) : "";
  if (entries.length === 0) return address || undefined;
  if (address && thing.url === undefined) entries.push(["url", address]);
  const record: DataRecord = Object.fromEntries(entries);
  return entries.some(([property]) => property !== "@type") ? record : undefined;
}

/**
 * What a reference by `@id` stands for. A thing with a name stays a record of its own and is only named here. One
 * without, such as an offer, moves to the first place that refers to it.
 */
function resolve(reference: JsonObject, { byId, inlined }: Graph): JsonObject {
  const id = reference["@id"];
  const target = typeof id === "string" ? byId.get(id) : undefined;
  if (!target || target === reference || Object.keys(reference).some((key) => !key.startsWith("@"))) return reference;
  const name = target.name ?? target.headline;
  if (name !== undefined) {
    const type = [target["@type"]].flat(1)[0];
    const isShort = (value: unknown): boolean => typeof value === "string" && value.length <= MAX_REFERENCE_CHARS;
    return isShort(name) && isShort(type) ? { "@type": type, name } : reference;
  }
  if (inlined.has(target)) return reference;
  inlined.add(target);
  return target;
}

function tidyText(written: string, property: string, base: Base): string {
  // Templates often escape a text once too often, and paste in HTML.
  const decoded = written.includes("&") ? decodeHTMLStrict(written) : written;
  const plain = HTML_TAG.test(decoded) ? textOfHtml(decoded) : decoded;
  const lines = cleanText(plain).split("\n");
  const text = lines
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
  if (VOCABULARY.test(text)) return text.replace(VOCABULARY, "");
  const isAddress = URL_PROPERTY.test(property) && text.includes("/") && !text.includes(" ");
  return (isAddress && resolveUrl(text, base)) || text;
}

function textOfHtml(html: string): string {
  return readableText(parseHtml(html));
}
