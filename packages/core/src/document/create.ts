import type { Document } from "../content/index.ts";
import type { Block } from "./blocks.ts";
import { distinctLinks, linksIn } from "./links.ts";
import { writeMarkdown } from "./write.ts";

/** What a converter has read. `links` are added to those in the blocks. */
type DocumentSource = { blocks: Block[] } & Partial<Omit<Document, "markdown" | "structure" | "anchors" | "notes">>;

/** Writes blocks as a document, with its structure, anchors and links. */
export function createDocument({ blocks, title = "", links = [], ...fields }: DocumentSource): Document {
  const allLinks = distinctLinks([...blocks.flatMap(linksIn), ...links]);
  return { title, ...writeMarkdown(blocks), links: allLinks, muchOmitted: false, ...fields };
}
