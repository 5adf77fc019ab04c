import type { OutlineEntry } from "./read/structure.ts";
import { joinParagraphs, repeatHeaders } from "./text/flow.ts";
import { markHeadings } from "./text/headings.ts";
import { createLineJoiner } from "./text/hyphens.ts";
import { withoutRunningLines } from "./text/margins.ts";
import { bodyStyleOf, paragraphsOf } from "./text/paragraphs.ts";
import type { Pages, PdfLine, PdfTable } from "./types.ts";
import { writePage } from "./write.ts";

/** The steps that need the whole document. Gives each page's Markdown. */
export function compose(laidOut: Pages<PdfLine | PdfTable>, outline: OutlineEntry[]): string[] {
  const body = bodyStyleOf(laidOut);
  const items = withoutRunningLines(laidOut, body.size);
  const join = createLineJoiner(items.flat().flatMap((item) => (item.kind === "line" ? item.text : item.rows.flat(2))));
  const paragraphs = items.map((page) => paragraphsOf(page, body));
  const pages = joinParagraphs(markHeadings(paragraphs, outline, body));
  repeatHeaders(pages);
  return pages.map((blocks) => writePage(blocks, join, body.isMono));
}
