const MAX_LISTED = 20;

/** Pages or slides, each under a heading with its number, which `#page=3` or `#slide=3` finds. */
export function numberedSections(
  unit: "Page" | "Slide",
  texts: string[],
): { markdown: string; anchors: Record<string, number> } {
  const anchors: Record<string, number> = {};
  let markdown = "";
  for (const [index, text] of texts.entries()) {
    anchors[`${unit.toLowerCase()}=${index + 1}`] = markdown.length;
    markdown += `## ${unit} ${index + 1}\n\n${text ? `${text}\n\n` : ""}`;
  }
  return { markdown: markdown.trimEnd(), anchors };
}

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
