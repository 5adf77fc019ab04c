import { evaluate, parse } from "@humanwhocodes/momoa";

/** Reads JSON that may have comments and trailing commas. Its errors have a `line` and an `offset`, and quote the text. */
export function parseJsonWithComments(text: string): unknown {
  return evaluate(parse(text, { mode: "jsonc", allowTrailingCommas: true }));
}

/** Nothing for text that is not JSON. */
export function parseJson(text: string, parse: (text: string) => unknown = JSON.parse): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** An object that is not a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
