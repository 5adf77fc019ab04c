import type { PageBlock } from "../../blocks/types.ts";
import type { Element } from "../../html/tree.ts";
import type { SelectedPage } from "../../pipeline.ts";

/** A heading to stand before `block`, the first that is kept of the post in `box`. */
export function postHeading(text: string, level: number, block: PageBlock, box: Element): PageBlock {
  // The list that replies are nested in stays, but a quotation or list that opens the post is part of its text.
  let { frame } = block;
  while (frame && frame.list.index > box.index) frame = frame.parent;
  return {
    kind: "heading",
    owner: box,
    holder: box,
    frame,
    text,
    pieces: [{ text, marks: 0, link: undefined }],
    linkChars: 0,
    controlChars: 0,
    ids: block.ids,
    notes: undefined,
    level,
    language: "",
    record: 0,
    row: undefined,
  };
}

/** Puts the headings that selection made for posts among the page's blocks. */
export function withPostHeadings(reading: SelectedPage): SelectedPage {
  const { page, selection } = reading;
  const { headings, scores } = selection;
  if (!headings?.size) return reading;
  const blocks: PageBlock[] = [];
  /** For each block, its position before, or -1 for a heading. */
  const origins: number[] = [];
  for (const [i, block] of page.blocks.entries()) {
    const heading = headings.get(i);
    if (heading) {
      blocks.push(heading);
      origins.push(-1);
    }
    blocks.push(block);
    origins.push(i);
  }
  const reasonFor = (i: number): string => {
    const origin = origins[i] as number;
    return origin < 0 ? "the byline of a post" : selection.reasonFor(origin);
  };
  return {
    ...reading,
    page: { ...page, blocks },
    selection: {
      kept: Uint8Array.from(origins, (origin) => selection.kept[origin] ?? 1),
      scores: scores && Float32Array.from(origins, (origin) => scores[origin] ?? 1),
      muchOmitted: selection.muchOmitted,
      reasonFor,
    },
  };
}
