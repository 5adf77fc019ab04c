import { pointerTo } from "./json.ts";
import type { Issue, Validation } from "./types.ts";

const MAX_DEPTH = 6;
const MAX_LIST_DEPTH = 3;

/**
 * The fields of a schema that has no JSON Schema, such as Valibot's or zod 3's, one a line. The validator is given a
 * placeholder that has every field, and so its complaints name each one, and the type that it wants.
 */
export async function probeFields(validate: (value: unknown) => Validation | Promise<Validation>): Promise<string[]> {
  async function complaints(lists: Set<string>): Promise<Map<string, string>> {
    const attempt = (async () => validate(placeholder([], lists)))();
    const issues: readonly Issue[] = (await attempt.catch(() => undefined))?.issues ?? [];
    return new Map(issues.map(({ path, message }) => [pointerTo(path), message]));
  }

  const lists = new Set<string>();
  let found = await complaints(lists);
  for (let depth = 0; depth < MAX_LIST_DEPTH; depth++) {
    // A place is a list if, given one, the complaint moves to its first item.
    const places = [...found.keys()];
    const deeper = [...(await complaints(new Set([...lists, ...places]))).keys()];
    for (const place of places) if (deeper.some((other) => `${other}/`.startsWith(`${place}/0/`))) lists.add(place);
    found = await complaints(lists);
  }
  return [...found].map(([pointer, message]) => `${pointer || "/"}: ${message}`);
}

function placeholder(path: string[], lists: Set<string>): unknown {
  if (path.length > MAX_DEPTH) return null;
  if (lists.has(pointerTo(path))) return [placeholder([...path, "0"], lists)];
  return new Proxy(
    {},
    {
      has: () => true,
      get: (target, key) =>
        typeof key === "symbol" || key in target ? Reflect.get(target, key) : placeholder([...path, key], lists),
    },
  );
}
