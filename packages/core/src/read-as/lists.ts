import { type Answer, type Asking, ask, mismatch, validated } from "./ask.ts";
import { isRecord } from "./json.ts";
import { jsonShape, type Shape } from "./shape.ts";
import type { JsonSchema } from "./types.ts";

/** Whether a schema is, or has a field that is, a list whose items may stand anywhere on a page. */
export function hasLists(schema: JsonSchema | undefined): schema is JsonSchema {
  return schema !== undefined && (isOpenList(schema) || listFields(schema).length > 0);
}

/** Fills a schema's lists from each part of a page, and its other fields from `overview`. */
export async function askInParts(
  { parts, overview }: { parts: string[]; overview: string },
  shape: Shape & { json: JsonSchema },
  asking: Asking,
): Promise<Answer> {
  const { json } = shape;
  const lists = listFields(json);
  const others = Object.keys(json.properties ?? {}).filter((name) => !lists.includes(name));
  const listShape = await jsonShape(isOpenList(json) ? mayBeEmpty(json) : withFields(json, lists, mayBeEmpty));
  const failure = new AbortController();
  const untilFailure = { ...asking, signal: AbortSignal.any([asking.signal, failure.signal]) };
  const askRest = async (): Promise<Answer> => ask(overview, await jsonShape(withFields(json, others)), untilFailure);

  const [rest, ...answers] = await Promise.all([
    others.length > 0 ? askRest() : undefined,
    ...parts.map((part) => ask(part, listShape, untilFailure)),
  ]).finally(() => failure.abort());

  const found = answers.map(({ raw }) => raw);
  const fields = lists.map((name) => [name, joined(found.map((part) => (isRecord(part) ? part[name] : undefined)))]);
  const merged = isOpenList(json) ? joined(found) : { ...(rest?.raw as object), ...Object.fromEntries(fields) };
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

function mayBeEmpty({ minItems: _minItems, ...list }: JsonSchema): JsonSchema {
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

/** The items of each part's list. One that an earlier part gave is left out, since every part shows the records. */
function joined(lists: unknown[]): unknown[] {
  const seen = new Set<string>();
  return lists.filter(Array.isArray).flatMap((items) => {
    const fresh = items.filter((item) => !seen.has(JSON.stringify(item)));
    for (const item of fresh) seen.add(JSON.stringify(item));
    return fresh;
  });
}
