import type * as z from "zod";
import { WebToolsError } from "../errors/index.ts";
import { isObject, oneLine, parseJson, squash, suggestName } from "../support/index.ts";
import type { SchemaField } from "./schema.ts";
import type { InputSchema } from "./types.ts";

const MAX_ISSUES = 10;

/** Whether a value stands for leaving its argument out. */
type IsAbsent = (name: string, value: unknown) => boolean;

/** Reads a tool's input as models write it, and names whatever is wrong with it. Throws `invalid_input`. */
export function parseInput<Input>(
  raw: unknown,
  schema: InputSchema,
  validator: z.ZodType<Input>,
  isAbsent?: IsAbsent,
): Input {
  const tidy = tidyObject(asObject(raw, schema), schema.properties as Record<string, SchemaField>, isAbsent);
  const result = validator.safeParse(tidy);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MAX_ISSUES);
  throw invalid(issues.map((issue) => describeIssue(issue, tidy)).join(" "));
}

function tidyObject(given: object, fields: Record<string, SchemaField>, isAbsent?: IsAbsent): Record<string, unknown> {
  const names = Object.keys(fields);
  const tidy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === null || value === undefined) continue;
    const name = names.find((known) => squash(known) === squash(key));
    if (!name) throw invalid(`There is no argument "${oneLine(key, 40)}". ${suggestName(key, names)}`);
    const read = tidyValue(value, fields[name] as SchemaField);
    if (read === undefined || isAbsent?.(name, read)) continue;
    if (name in tidy && tidy[name] !== read)
      throw invalid(`"${name}" is given twice, with different values. Give it once.`);
    tidy[name] = read;
  }
  return tidy;
}

function asObject(raw: unknown, { required = [], properties }: InputSchema): object {
  const value = typeof raw === "string" && /^\s*\{/.test(raw) ? parseJson(raw) : (raw ?? {});
  if (typeof value === "string" && required.length === 1) return { [String(required[0])]: value };
  if (isObject(value)) return value;
  throw invalid(`The input must be a JSON object with these arguments: ${Object.keys(properties).join(", ")}.`);
}

function tidyValue(value: unknown, field: SchemaField): unknown {
  if (typeof value === "number" && field.type === "string") return String(value);
  if (Array.isArray(value)) return tidyList(value, field);
  if (typeof value !== "string" || (field.type === "string" && !field.enum)) return value;
  const text = value.trim();
  if (/^(?:|null|none|undefined)$/i.test(text) && !field.enum?.includes(text)) return undefined;
  if (field.enum) return field.enum.find((choice) => squash(choice ?? "") === squash(text)) ?? value;
  if (field.type === "boolean") return BOOLEANS.get(text.toLowerCase()) ?? value;
  if (field.type === "array") {
    const parsed = parseJson(text) ?? value;
    return Array.isArray(parsed) ? tidyList(parsed, field) : parsed;
  }
  // "2.000" is two thousand in some countries and two in others, so it stays a string and is reported.
  const isNumber = /^[+-]?(?:\d+|\d{1,3}(?:[,_ ]\d{3})+)(?:\.(?!\d{3}$)\d+)?$/.test(text);
  return isNumber ? Number(text.replace(/[,_ ]/g, "")) : value;
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

function tidyList(items: unknown[], field: SchemaField): unknown[] {
  const fields = field.items?.properties;
  return items.map((item) => {
    if (fields && isObject(item)) return tidyObject(item, fields);
    return typeof item === "number" ? String(item) : item;
  });
}

function describeIssue(issue: z.core.$ZodIssue, input: Record<string, unknown>): string {
  const name = issue.path.map(String).join(".");
  if (issue.code === "custom" || !name) return issue.message;
  const value = issue.path.reduce<unknown>((parent, key) => Object(parent)[key], input);
  if (value === undefined) return `"${name}" is required.`;
  const given = `not ${oneLine(shown(value), 60)}`;
  const unit = unitOf(value);
  switch (issue.code) {
    case "invalid_value":
      return `"${name}" must be one of ${issue.values.join(", ")}, ${given}.`;
    case "invalid_type":
      return `"${name}" must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${given}.`;
    case "too_small":
      return unit && issue.minimum === 1
        ? `"${name}" must not be empty.`
        : `"${name}" must be at least ${issue.minimum}${unit}, ${given}.`;
    case "too_big":
      return `"${name}" must be at most ${issue.maximum}${unit}, ${given}.`;
    default:
      return `"${name}": ${issue.message}.`;
  }
}

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  number: "a number in plain digits",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function unitOf(value: unknown): string {
  if (typeof value === "string") return " characters";
  return Array.isArray(value) ? " items" : "";
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 100));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isObject(value) ? "an object" : String(value);
}

function invalid(message: string): WebToolsError {
  return new WebToolsError("invalid_input", message);
}
