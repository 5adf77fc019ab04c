import * as z from "zod";
import type { Json } from "../support/index.ts";
import type { InputSchema } from "./types.ts";

/** The parts of a JSON Schema that the tools' inputs use. */
export interface SchemaField {
  type?: string | string[];
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  items?: SchemaField;
  properties?: Record<string, SchemaField>;
  required?: string[];
  additionalProperties?: boolean;
}

/** The smallest schema that every provider takes: no dialect, no closed objects, and no bounds that say nothing. */
export function jsonSchemaOf(input: z.ZodType): InputSchema {
  const isNoise = (key: string, value: unknown): boolean =>
    key === "$schema" ||
    (key === "additionalProperties" && value === false) ||
    (/^m(?:in|ax)Length$/.test(key) && typeof value === "number") ||
    (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER);
  const text = JSON.stringify(z.toJSONSchema(input, { io: "input" }), (key, value) =>
    isNoise(key, value) ? undefined : value,
  );
  const schema: InputSchema = JSON.parse(text);
  for (const [name, field] of Object.entries(schema.properties)) {
    if (!schema.required?.includes(name)) admitZero(field as SchemaField);
  }
  return schema;
}

/**
 * Whether an optional argument says nothing. OpenAI's strict mode, which its Responses API turns on unasked, makes the
 * model give every argument, and these are what it gives for those that it does not want. A boolean or an enum needs
 * no rule, as long as its default is one of its values.
 */
export function isNeutral(value: unknown): boolean {
  return value === 0 || value === "" || (Array.isArray(value) && value.length === 0);
}

function admitZero(field: SchemaField): void {
  if (!field.minimum || field.minimum < 0) return;
  field.minimum = 0;
  field.description = [field.description, "0: default"].filter(Boolean).join(". ");
}

/**
 * The schema that `strict: true` demands of OpenAI and Anthropic alike: closed objects whose fields are all required.
 * Neutral values stand in for null, and words for bounds, because Anthropic takes 16 nullable fields and no bounds.
 */
export function strictSchema(schema: InputSchema): InputSchema {
  return toStrict(schema as SchemaField) as Record<string, Json> as InputSchema;
}

function toStrict({ minimum, maximum, maxItems, ...field }: SchemaField): SchemaField {
  const most = maximum ?? maxItems;
  const description = [field.description, minimum && `At least ${minimum}`, most && `At most ${most}`]
    .filter(Boolean)
    .join(". ");
  const strict = { ...field, ...(description && { description }) };
  if (field.items) return { ...strict, items: toStrict(field.items) };
  if (!field.properties) return strict;
  const properties = Object.fromEntries(Object.entries(field.properties).map(([name, each]) => [name, toStrict(each)]));
  return { ...strict, properties, required: Object.keys(properties), additionalProperties: false };
}
