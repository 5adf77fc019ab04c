import assert from "node:assert/strict";
import type { ModelRequest } from "./api.ts";

/** The parts of a JSON Schema that the rules look at. */
export interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: unknown;
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  minimum?: number;
  format?: string;
}

const IMAGE_SIGNATURES: Record<string, string> = { "image/jpeg": "/9j/", "image/png": "iVBORw0KGgo" };
const STRICT_FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

/** Throws for what every provider refuses. */
export function checkTranscript({ tools, entries }: ModelRequest): void {
  for (const { name, parameters } of tools) {
    assert.match(name, /^[\w-]{1,64}$/, `Invalid tool name "${name}".`);
    const schema = Object(parameters);
    assert.equal(String(schema.type).toLowerCase(), "object", `The schema of ${name} must have the type "object".`);
    for (const keyword of ["oneOf", "anyOf", "allOf"]) {
      assert(!(keyword in schema), `The schema of ${name} must not have ${keyword} at the top level.`);
    }
  }
  const called = entries.flatMap((entry) => (entry.type === "turn" ? entry.callIds : []));
  const answered = entries.flatMap((entry) => (entry.type === "result" ? entry.callId : []));
  assert.deepEqual(answered.sort(), called.sort(), "Each tool call must have one result.");
  for (const image of entries.filter((entry) => entry.type === "image")) {
    const signature = IMAGE_SIGNATURES[image.mediaType];
    assert(signature && image.data.startsWith(signature), `The image is not base64 of the type "${image.mediaType}".`);
  }
}

/** A schema and all the schemas inside it. */
export function subschemas(schema: Schema): Schema[] {
  const children = [...Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []].flat();
  return [schema, ...children.flatMap(subschemas)];
}

/** Throws for what OpenAI refuses under `strict: true`. */
export function checkStrict(root: Schema): void {
  assert.equal(root.type, "object", 'A strict schema must have the type "object".');
  for (const { type, properties = {}, required = [], additionalProperties, format } of subschemas(root)) {
    assert(!format || STRICT_FORMATS.includes(format), `"${format}" is not a valid format.`);
    if (![type].flat().includes("object")) continue;
    assert.equal(additionalProperties, false, "'additionalProperties' is required to be supplied and to be false.");
    const missing = Object.keys(properties).filter((name) => !required.includes(name));
    assert(missing.length === 0, `'required' must include every key in properties. Missing: ${missing.join(", ")}.`);
  }
}

export function checkKeys(value: object, allowed: string[], place: string): void {
  const unknown = Object.keys(value).find((key) => !allowed.includes(key));
  assert(unknown === undefined, `Unknown name "${unknown}" in ${place}.`);
}

/** A call's input as strict mode makes a model write it: fields that it does not want get their emptiest value. */
export function withEveryField(input: Record<string, unknown>, { properties = {} }: Schema): Record<string, unknown> {
  const fillers = Object.entries(properties).map(([name, field]) => [name, emptiest(field)]);
  return { ...Object.fromEntries(fillers), ...input };
}

function emptiest({ type, anyOf = [], enum: choices, minimum = 0, description = "" }: Schema): unknown {
  if ([type, ...anyOf.map((option) => option.type)].flat().includes("null")) return null;
  if (choices) return choices[0];
  if (type === "boolean") return /default true/i.test(description);
  if (type === "array") return [];
  return type === "string" ? "" : minimum;
}
