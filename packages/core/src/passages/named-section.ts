import { sectionsAbove } from "../chunk/index.ts";
import type { IndexedPage } from "./page-index.ts";

/** Enough to put a fair match in the section above a good one elsewhere, but not a chance word above the answer. */
const SECTION_FACTOR = 2.5;

export interface NamedSection {
  /** The page with the section's chunks weighed up. */
  page: IndexedPage;
  holds(chunk: number): boolean;
}

/** The section that starts at `offset`, with its subsections. From the middle of one, it is the rest of that one. */
export function favourSection(whole: IndexedPage, offset: number): NamedSection | undefined {
  const { table, lexical, markdown } = whole;
  const first = table.chunks.end.findIndex((end) => end > offset);
  if (first < 0) return undefined;
  const above = sectionsAbove(table, first);
  // Minified data is all on one line.
  const lineStart = table.keyNames ? offset : markdown.lastIndexOf("\n", offset) + 1;
  const section = above.find((each) => (table.sections.start[each] as number) >= lineStart) ?? above.at(-1);
  const end = section === undefined ? lexical.priors.length : (lexical.endUnder[section] as number);
  if (first === 0 && end === lexical.priors.length) return undefined;
  const holds = (chunk: number): boolean => chunk >= first && chunk < end;
  const priors = lexical.priors.map((prior, chunk) => (holds(chunk) ? prior * SECTION_FACTOR : prior));
  return { page: { ...whole, lexical: { ...lexical, priors }, part: "named", whole }, holds };
}
