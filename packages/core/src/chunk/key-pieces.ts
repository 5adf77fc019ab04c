import { type Keys, keysInside } from "../content/index.ts";

/** A stretch of a JSON or YAML document that starts at a key and runs to the next part. */
export interface KeyPart {
  start: number;
  /** The keys that it lies in, outermost first. */
  path: number[];
}

/** A value shorter than this share of a chunk stays with its neighbours. */
const MIN_OWN_SHARE = 1 / 6;

/**
 * Splits data into its largest values that fit in `maxChars`. The line that opens a larger value goes with the first
 * part inside it, and the one that closes it with the last.
 */
export function partsByKey(keys: Keys, start: number, maxChars: number): KeyPart[] {
  const parts: KeyPart[] = [];
  let opening: number | undefined = start;

  function visit(key: number, outer: number[]): void {
    const keyStart = keys.starts[key] as number;
    const chars = (keys.ends[key] as number) - keyStart;
    const inside = keysInside(keys, key);
    const onlyWraps = inside.length === 1 && keysInside(keys, key + 1).length > 0;
    const isOwn = chars > (inside.length > 0 ? maxChars * MIN_OWN_SHARE : maxChars);
    const path = isOwn ? [...outer, key] : outer;
    if (isOwn && inside.length > 0 && (chars > maxChars || onlyWraps)) {
      opening ??= keyStart;
      for (const inner of inside) visit(inner, path);
      return;
    }
    parts.push({ start: opening ?? keyStart, path });
    opening = undefined;
  }

  const top: number[] = [];
  for (const key of keysInside(keys, -1)) visit(key, top);
  return parts;
}
