import leven from "leven";

/** The known name that `name` most likely stands for, if any is close. */
function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = squash(name.slice(0, 64));
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const target = squash(candidate);
    const overlaps = typed.length > 2 && (target.includes(typed) || typed.includes(target));
    const distance = Math.min(leven(typed, target), overlaps ? 2 : Number.POSITIVE_INFINITY);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** The next step after an unknown name: the nearest one, or else all of them. */
export function suggestName(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  return nearest ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(", ")}.`;
}

/** Makes `maxChars`, `max_chars` and `Max-Chars` equal. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
