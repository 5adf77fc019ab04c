import { decodeText } from "../support/charset.ts";
import type { Document } from "../support/document.ts";
import { closest, squeeze, textOf } from "./html/tree.ts";
import { listLinks } from "./links.ts";
import { writeMarkdown } from "./markdown/write.ts";
import { type PageOptions, parsePage } from "./page.ts";

export { parseHtml } from "./html/parse.ts";
export { selectAll } from "./html/select.ts";
export { attribute, type Element, textOf } from "./html/tree.ts";

export interface ExtractOptions extends PageOptions {
  /** `main` (the default) leaves out menus, footers and other furniture; `full` keeps all that a visitor can read. */
  view?: "main" | "full" | undefined;
}

/** Turns a page into Markdown with its metadata and links. Throws only for a bad option. */
export function extract(html: string | Uint8Array, options: ExtractOptions = {}): Document {
  const page = parsePage(typeof html === "string" ? html : decodeText(html, { isHtml: true }), options);
  const isWhole = options.view === "full" || page.isIncluded;
  const kept = Uint8Array.from(page.blocks, (block) =>
    isWhole || !closest(block.owner, ({ tag }) => /^(?:nav|footer|aside)$/.test(tag)) ? 1 : 0,
  );
  const title = page.elements.find(({ tag }) => tag === "title");
  return {
    title: title ? squeeze(textOf(title)) : "",
    ...writeMarkdown(page, kept, { base: page.base, imageUrls: isWhole }),
    links: listLinks(page, kept),
    muchOmitted: false,
  };
}

/** Markdown for all of a piece of HTML, such as a feed entry. */
export function htmlToMarkdown(fragment: string, url?: string): string {
  const page = parsePage(fragment, { url });
  return writeMarkdown(page, new Uint8Array(page.blocks.length).fill(1), { base: page.base, imageUrls: false })
    .markdown;
}
