import { isObject } from "../support/index.ts";
import { type AskOptions, ask, type ModelAnswer, mismatch, validated } from "./ask.ts";
import { jsonShape, type OutputSchema } from "./shape.ts";
import type { JsonSchema } from "./types.ts";

/** Whether a schema is, or has a field that is, a list whose items may stand anywhere on a page. */
export function hasLists(schema: JsonSchema | undefined): schema is JsonSchema {
  return schema !== undefined && (isOpenList(schema) || listFields(schema).length > 0);
}

/** What the model is shown of a long page. */
export interface Excerpts {
  /** Stretches of its text that do not overlap. */
  parts: string[];
  /** Its structured data, if it has any, which may repeat what the text says. */
  records: string | undefined;
  overview: string;
}

/** Fills a schema's lists from each part of a page and from its records, and its other fields from `overview`. */
export async function askInParts(
  { parts, records, overview }: Excerpts,
  shape: OutputSchema & { json: JsonSchema },
  asking: AskOptions,
): Promise<ModelAnswer> {
  const { json } = shape;
  const lists = listFields(json);
  const others = Object.keys(json.properties ?? {}).filter((name) => !lists.includes(name));
  const listShape = await jsonShape(isOpenList(json) ? forOnePart(json) : withFields(json, lists, forOnePart));
  const failure = new AbortController();
  const untilFailure = { ...asking, signal: AbortSignal.any([asking.signal, failure.signal]) };
  const askRest = async (): Promise<ModelAnswer> =>
    ask(overview, await jsonShape(withFields(json, others)), untilFailure);

  const [rest, fromRecords, ...answers] = await Promise.all([
    others.length > 0 ? askRest() : undefined,
    records ? ask(records, listShape, untilFailure) : undefined,
    ...parts.map((part) => ask(part, listShape, untilFailure)),
  ]).finally(() => failure.abort());

  const gather = (list: JsonSchema, itemsOf: (raw: unknown) => unknown): unknown[] =>
    joined(
      list,
      answers.flatMap(({ raw }) => asList(itemsOf(raw))),
      asList(itemsOf(fromRecords?.raw)),
    );
  const fields = lists.map((name) => [
    name,
    gather(json.properties?.[name] ?? {}, (raw) => isObject(raw) && raw[name]),
  ]);
  const merged = isOpenList(json)
    ? gather(json, (raw) => raw)
    : { ...(rest?.raw as object), ...Object.fromEntries(fields) };
  const answer = await validated(merged, shape);
  if (typeof answer === "string") throw mismatch(answer);
  return answer;
}

function isOpenList(schema: JsonSchema): boolean {
  return schema.type === "array" && schema.maxItems === undefined;
}

function listFields({ properties = {} }: JsonSchema): string[] {
  return Object.keys(properties).filter((name) => isOpenList(properties[name] ?? {}));
}

/** A list as one part gives it. What holds for the whole list is checked once the parts are joined. */
function forOnePart({ minItems: _minItems, uniqueItems: _uniqueItems, ...list }: JsonSchema): JsonSchema {
  return list;
}

function withFields(schema: JsonSchema, names: string[], change = (field: JsonSchema) => field): JsonSchema {
  const { $defs, definitions, description, properties = {}, required = [] } = schema;
  return {
    type: "object",
    description,
    properties: Object.fromEntries(names.map((name) => [name, change(properties[name] ?? {})])),
    required: required.filter((name) => names.includes(name)),
    $defs,
    definitions,
  };
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** All the items of the text, since equal rows are separate rows, and then those that only the records have. */
function joined({ uniqueItems }: JsonSchema, fromText: unknown[], fromRecords: unknown[]): unknown[] {
  const keyOf = (item: unknown): string => JSON.stringify(isObject(item) ? Object.entries(item).sort() : item);
  const inText = new Set(fromText.map(keyOf));
  const items = [...fromText, ...fromRecords.filter((item) => !inText.has(keyOf(item)))];
  return uniqueItems ? [...new Map(items.map((item) => [keyOf(item), item])).values()] : items;
}
