import * as z from "zod";
import { type ErrorCode, WebToolsError } from "../errors/index.ts";
import { suggestName } from "./suggest.ts";

/** A schema for each option of a method. All are optional, and `null` counts as absent. */
export type OptionSchemas = Record<string, z.ZodType>;

export const hasMethod = (value: unknown, name: string): boolean => typeof Object(value)[name] === "function";

export const callback = z.custom((value) => typeof value === "function", "expected a function");

/** What every method takes. */
const callOptionSchemas = {
  signal: z.custom((value) => hasMethod(value, "throwIfAborted"), "expected an AbortSignal"),
  scope: z.string(),
  timeoutMs: z.custom((value) => typeof value === "number" && value > 0, "expected a number above 0"),
  onEvent: callback,
  ask: callback,
  approve: callback,
} satisfies OptionSchemas;

/**
 * A method's options without the absent ones. An unknown name is refused, since a misspelt `scope` or limit must not
 * turn into none. Messages never quote a value, as headers hold credentials.
 */
export function checkOptions<Options extends object>(
  method: string,
  schemas: OptionSchemas,
  options: Options | undefined,
  code: ErrorCode = "invalid_input",
): Options {
  if (typeof (options ?? {}) !== "object") throw new WebToolsError(code, `The options of ${method} must be an object.`);
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of given) {
    if (Object.hasOwn(schemas, name)) checkOption(name, schemas[name] as z.ZodType, value, code);
    else if (!Object.hasOwn(callOptionSchemas, name)) {
      const hint = suggestName(name, Object.keys({ ...schemas, ...callOptionSchemas }));
      throw new WebToolsError(code, `${method} has no option "${name}". ${hint}`);
    }
  }
  return Object.fromEntries(given) as Options;
}

/** Checks the options that every method takes, and no others. Throws `invalid_config`. */
export function checkCallOptions(options: object): void {
  for (const [name, schema] of Object.entries(callOptionSchemas)) {
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && value !== null) checkOption(name, schema, value, "invalid_config");
  }
}

function checkOption(name: string, schema: z.ZodType, value: unknown, code: ErrorCode): void {
  const [issue] = schema.safeParse(value, { jitless: true }).error?.issues ?? [];
  if (!issue) return;
  const [cause = issue] = issue.code === "invalid_key" ? issue.issues : [];
  const problem = cause.message.replace(/^Invalid (?:input|option): /, "");
  throw new WebToolsError(code, `Invalid option ${[name, ...issue.path].map(String).join(".")}: ${problem}.`);
}
