import type { Document, Link } from "../content/index.ts";
import type { Block } from "./blocks.ts";
import { distinctLinks, linksIn } from "./links.ts";
import { writeMarkdown } from "./write.ts";

/** What a converter has read. `links` are added to those in the blocks. */
export interface DocumentSource extends Partial<Omit<Document, "markdown" | "structure" | "anchors">> {
  blocks: Iterable<Block>;
}

/** Writes blocks as a document, with its structure, anchors and links. */
export function createDocument({ blocks, title = "", links = [], notes = [], ...fields }: DocumentSource): Document {
  const found: Link[] = [];
  // The blocks are passed once, so a converter can make them as they are asked for.
  function* gatheringLinks(): Generator<Block> {
    for (const block of blocks) {
      for (const link of linksIn(block)) found.push(link);
      yield block;
    }
  }
  const { notes: cuts, ...written } = writeMarkdown(gatheringLinks());
  const allNotes = [...notes, ...cuts];
  return {
    title,
    ...written,
    links: distinctLinks([...found, ...links]),
    muchOmitted: false,
    ...fields,
    ...(allNotes.length > 0 && { notes: allNotes }),
  };
}
