/** Runs the named parts of a benchmark in turn, or all of them if none is named. */
export async function runParts(parts: Record<string, () => unknown>, names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". Use any of: ${Object.keys(parts).join(", ")}.`);
  for (const name of names.length > 0 ? names : Object.keys(parts)) await parts[name]?.();
}
