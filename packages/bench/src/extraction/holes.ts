import type { PageBlock } from "../../../core/src/extract/blocks/types.ts";
import type { SelectedPage } from "../../../core/src/extract/pipeline.ts";
import type { CorpusPage } from "./corpus.ts";
import { labelBlocks } from "./labels.ts";

export type Holes = Record<string, { wanted: number; dropped: number }>;

function structureOf({ kind, frame }: PageBlock): string | undefined {
  if (kind === "code") return "code blocks";
  if (kind === "heading") return "headings";
  if (kind === "row") return "table rows";
  return frame?.kind === "item" ? "list items" : undefined;
}

/** Counts the wanted structure that was dropped between the first and the last kept block of a page. */
export function countHoles(
  holes: Holes,
  page: CorpusPage,
  { page: { blocks }, selection: { kept } }: SelectedPage,
): void {
  if (page.truth === undefined) return;
  const { wanted } = labelBlocks(page, blocks);
  for (let i = kept.indexOf(1); i >= 0 && i <= kept.lastIndexOf(1); i++) {
    const structure = structureOf(blocks[i] as PageBlock);
    if (!structure || (wanted[i] ?? 0) < 0.8) continue;
    holes[structure] ??= { wanted: 0, dropped: 0 };
    holes[structure].wanted++;
    if (!kept[i]) holes[structure].dropped++;
  }
}
