import { defuse, type Keys, keysInside } from "../content/index.ts";
import { oneLine } from "../support/index.ts";

export const MAX_KEY_LEVEL = 6;

/** Data's keys down to a level. An array's items are alike, so it gives their count and the keys of the first. */
export function* keyEntries(
  keys: Keys,
  deepest: number,
  titleChars: number,
  parent = -1,
): Generator<{ level: number; text: string; offset: number }> {
  const isArray = (inside: number[]): boolean => typeof keys.names[inside[0] ?? -1] === "number";
  const siblings = keysInside(keys, parent);
  for (const key of isArray(siblings) ? siblings.slice(0, 1) : siblings) {
    const inside = keysInside(keys, key);
    const level = (keys.depths[key] as number) + 1;
    const name = defuse(oneLine(String(keys.names[key]), titleChars));
    if (isArray(siblings) && inside.length === 0 && parent >= 0) return;
    const count = isArray(siblings) ? ` (first of ${siblings.length})` : "";
    const length = isArray(inside) ? ` (${inside.length} ${inside.length === 1 ? "item" : "items"})` : "";
    yield { level, text: name + (length || count), offset: keys.starts[key] as number };
    if (level < deepest) yield* keyEntries(keys, deepest, titleChars, key);
  }
}
