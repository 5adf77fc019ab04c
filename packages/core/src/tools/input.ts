import type * as z from "zod";
import { WebToolsError } from "../errors/index.ts";
import type { Json } from "../support/index.ts";
import { oneLine, squash, suggestName } from "../support/index.ts";
import type { InputSchema } from "./types.ts";

interface Field {
  type?: string;
  enum?: string[];
}

/** Reads a tool's input as models write it, and names whatever is wrong with it. Throws `invalid_input`. */
export function parseInput<Input>(raw: unknown, schema: InputSchema, validator: z.ZodType<Input>): Input {
  const names = Object.keys(schema.properties);
  const tidy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(asObject(raw, schema))) {
    if (value === null || value === undefined) continue;
    const name = names.find((known) => squash(known) === squash(key));
    if (!name) throw invalid(`There is no argument "${oneLine(key, 40)}". ${suggestName(key, names)}`);
    const read = tidyValue(value, schema.properties[name] as Field);
    if (read === undefined) continue;
    if (name in tidy && tidy[name] !== read)
      throw invalid(`"${name}" is given twice, with different values. Give it once.`);
    tidy[name] = read;
  }
  const result = validator.safeParse(tidy);
  if (result.success) return result.data;
  throw invalid(result.error.issues.map((issue) => describeIssue(issue, tidy)).join(" "));
}

function asObject(raw: unknown, { required = [], properties }: InputSchema): object {
  const value = typeof raw === "string" && /^\s*\{/.test(raw) ? parseJson(raw) : (raw ?? {});
  if (typeof value === "string" && required.length === 1) return { [String(required[0])]: value };
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw invalid(`The input must be a JSON object with these arguments: ${Object.keys(properties).join(", ")}.`);
}

function tidyValue(value: unknown, field: Field): unknown {
  if (typeof value === "number" && field.type === "string") return String(value);
  if (Array.isArray(value)) return value.map((item) => (typeof item === "number" ? String(item) : item));
  if (typeof value !== "string" || (field.type === "string" && !field.enum)) return value;
  const text = value.trim();
  if (/^(?:|null|none|undefined)$/i.test(text) && !field.enum?.includes(text)) return undefined;
  if (field.enum) return field.enum.find((choice) => squash(choice) === squash(text)) ?? value;
  if (field.type === "boolean")
    return /^(?:true|yes|1)$/i.test(text) ? true : /^(?:false|no|0)$/i.test(text) ? false : value;
  if (field.type === "array") return parseJson(text) ?? value;
  // "2.000" is two thousand in some countries and two in others, so it stays a string and is reported.
  const isNumber = /^[+-]?(?:\d+|\d{1,3}(?:[,_ ]\d{3})+)(?:\.(?!\d{3}$)\d+)?$/.test(text);
  return isNumber ? Number(text.replace(/[,_ ]/g, "")) : value;
}

function describeIssue(issue: z.core.$ZodIssue, input: Record<string, unknown>): string {
  const name = String(issue.path[0] ?? "");
  if (issue.code === "custom" || !name) return issue.message;
  if (!(name in input)) return `"${name}" is required.`;
  const given = `not ${oneLine(shown(input[name]), 60)}`;
  const unit = typeof input[name] === "string" ? " characters" : Array.isArray(input[name]) ? " items" : "";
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
};

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 100));
  return Array.isArray(value) ? "a list of that kind" : typeof value === "object" ? "an object" : String(value);
}

function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function invalid(message: string): WebToolsError {
  return new WebToolsError("invalid_input", message);
}
