import * as z from "zod";
import { quoting } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { isObject } from "../support/index.ts";
import { probeFields } from "./probe.ts";
import type { JsonSchema, StandardSchema, Validation } from "./types.ts";

/** A caller's schema, whatever its kind. */
export interface OutputSchema {
  /** Absent for a library that cannot give one. */
  json?: JsonSchema;
  /** The fields in words, when there is no `json`. */
  fields?: string[];
  validate(value: unknown): Validation | Promise<Validation>;
}

type JsonSchemaConverter = { input(options: { target: string; libraryOptions: object }): JsonSchema };

/** Throws `invalid_input` for what is no schema. `shown` takes the place of a Standard Schema's own JSON Schema. */
export async function shapeOf(schema: unknown, shown?: object): Promise<OutputSchema> {
  const standard = (schema as Partial<StandardSchema> | undefined)?.["~standard"];
  if (!standard) return jsonShape(schema);
  const validate: OutputSchema["validate"] = (value) => standard.validate(value);
  const json = (shown as JsonSchema | undefined) ?? jsonSchemaOf(schema as StandardSchema);
  return json ? { json, validate } : { fields: await probeFields(validate), validate };
}

function jsonSchemaOf(schema: StandardSchema): JsonSchema | undefined {
  const converter = (schema["~standard"] as { jsonSchema?: JsonSchemaConverter }).jsonSchema;
  try {
    // zod would otherwise throw for a type such as a date. Its small build has no converter of its own.
    const forZod = { unrepresentable: "any" } as const;
    if (converter) return converter.input({ target: "draft-2020-12", libraryOptions: forZod });
    return "_zod" in schema
      ? (z.toJSONSchema(schema as z.ZodType, { io: "input", ...forZod }) as JsonSchema)
      : undefined;
  } catch {
    return undefined;
  }
}

const SHAPING_KEYWORDS = ["type", "properties", "items", "enum", "$ref", "anyOf", "oneOf", "allOf"];
const TYPE_NAMES = ["object", "array", "string", "number", "integer", "boolean", "null"];

export async function jsonShape(schema: unknown): Promise<OutputSchema & { json: JsonSchema }> {
  // An object such as { name: "string" } is a valid JSON Schema, but one that accepts anything.
  const isSchema =
    isObject(schema) &&
    SHAPING_KEYWORDS.some((keyword) => keyword in schema) &&
    [schema.type ?? []].flat().every((name) => TYPE_NAMES.includes(name as string));
  if (!isSchema) {
    throw new WebToolsError(
      "invalid_input",
      'readAs() takes a Standard Schema, such as z.object({ name: z.string() }), or a JSON Schema, such as { type: "object", properties: { name: { type: "string" } } }.',
    );
  }
  const { Validator } = await import("@cfworker/json-schema");
  // The validator writes on the schema that it is given.
  const validator = orInvalid(() => new Validator(JSON.parse(JSON.stringify(schema)), "2020-12", false));
  return {
    json: schema,
    validate(value) {
      const { valid, errors } = orInvalid(() => validator.validate(value));
      if (valid) return { value };
      // Each fault is also reported at every level above it.
      const faults = errors.filter(({ keyword }) => !["properties", "items", "$ref"].includes(keyword));
      return { issues: faults.map(({ instanceLocation, error }) => ({ message: `${instanceLocation}: ${error}` })) };
    },
  };
}

function orInvalid<T>(use: () => T): T {
  try {
    return use();
  } catch (cause) {
    throw new WebToolsError("invalid_input", quoting("The JSON Schema cannot be used.", messageOf(cause)), { cause });
  }
}

/** Structured output takes only objects, so any other schema becomes the field `value` of one. */
export function wrapped(schema: JsonSchema): JsonSchema {
  const moved = JSON.stringify(schema, (key, value) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, "#/properties/value") : value,
  );
  return { type: "object", properties: { value: JSON.parse(moved) }, required: ["value"] };
}

/** What to search a long page for: the name, title and description of each field. */
export function queriesOf({ json, fields = [] }: OutputSchema): string[] {
  const queries = new Set(fields.map((line) => wordsOf(line.split(":")[0]?.replaceAll("/0", "") ?? "")));
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    for (const [name, field] of Object.entries((node as JsonSchema).properties ?? {})) {
      queries.add([wordsOf(name), field?.title, field?.description].filter(Boolean).join(" "));
    }
    Object.values(node).forEach(visit);
  };
  visit(json);
  if (typeof json?.description === "string") queries.add(json.description);
  return [...queries].filter((query) => query.trim());
}

/** `unitPrice` and `unit_price` as "unit Price" and "unit price". */
export function wordsOf(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_/]/gu, " ").trim();
}
