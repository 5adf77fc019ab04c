/** The keys and array items of a JSON or YAML document, as columns in the order of its text. */
export interface Keys {
  /** An item's name is its index. */
  names: (string | number)[];
  /** From 0. A key is inside the last one before it that is less deep. */
  depths: number[];
  /** Where each key starts in the Markdown, and where its value ends. */
  starts: number[];
  ends: number[];
}

/** The keys directly inside one, or with -1 those at the top. */
export function keysInside({ depths }: Keys, parent: number): number[] {
  const depth = (depths[parent] ?? -1) + 1;
  const inside: number[] = [];
  for (let key = parent + 1; (depths[key] ?? -1) >= depth; key++) if (depths[key] === depth) inside.push(key);
  return inside;
}

/** The key that a JSON Pointer such as `/paths/~1users` names, or -1. */
export function findKey(keys: Keys, pointer: string): number {
  let key = -1;
  for (const step of pointer.split("/").slice(1)) {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    key = keysInside(keys, key).findLast((inner) => String(keys.names[inner]) === name) ?? -1;
    if (key < 0) break;
  }
  return key;
}

export const pointerTo = (path: string[]): string =>
  path.map((name) => `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
