/** Groups neighbours, with a new group wherever `continues` is false. */
export function groupAdjacent<T>(items: T[], continues: (item: T, previous: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(item, run.at(-1) as T, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumOf<T>(items: T[], valueFor: (item: T) => number): number {
  return items.reduce((total, item) => total + valueFor(item), 0);
}

export function countOf<T>(items: T[], passes: (item: T) => unknown): number {
  return sumOf(items, (item) => (passes(item) ? 1 : 0));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The first item of the group that has the most characters. */
export function dominant<T extends { text: string }>(items: T[], keyOf: (item: T) => unknown): T | undefined {
  if (items.length < 2) return items[0];
  const charsIn = (group: T[]): number => sumOf(group, ({ text }) => text.length);
  return [...groupBy(items, keyOf).values()].sort((a, b) => charsIn(b) - charsIn(a))[0]?.[0];
}
