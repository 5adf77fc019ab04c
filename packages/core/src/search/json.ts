import { unknownLayout } from "./failure.ts";
import type { RawHit } from "./types.ts";

/** The value at `path` in parsed JSON of any shape. */
export function field(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((at, key) => (typeof at === "object" && at !== null ? Reflect.get(at, key) : undefined), value);
}

/** The list of results in an API's reply. Its absence is a failure, never "no results". */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw unknownLayout();
}

/** Reads a hit from an API's item, given the API's names for its fields. */
export function toHit(item: unknown, names: Record<"url" | "snippet" | "date", string>): RawHit {
  return {
    title: field(item, "title"),
    url: field(item, names.url),
    snippet: field(item, names.snippet),
    date: field(item, names.date),
  };
}
