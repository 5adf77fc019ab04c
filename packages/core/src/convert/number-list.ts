const MAX_LISTED = 20;

/** Ascending numbers for a note, as in "2, 5-9". */
export function listNumbers(numbers: number[]): string {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  const listed = ranges.slice(0, MAX_LISTED).map(([from, to]) => (from === to ? from : `${from}-${to}`));
  return listed.join(", ") + (ranges.length > MAX_LISTED ? " and more" : "");
}
