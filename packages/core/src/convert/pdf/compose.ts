import type { Block } from "../../document/index.ts";
import { blocksOfPage } from "./blocks.ts";
import type { PdfHeading } from "./read/structure.ts";
import { joinParagraphs, repeatHeaders } from "./text/flow.ts";
import { markHeadings } from "./text/headings.ts";
import { createLineJoiner } from "./text/hyphens.ts";
import { withoutRunningLines } from "./text/margins.ts";
import { inReadingOrder } from "./text/order.ts";
import { bodyStyleOf, paragraphsOf } from "./text/paragraphs.ts";
import type { PageItem, PerPage } from "./types.ts";

/** The steps that need the whole document. */
export function compose(laidOut: PerPage<PageItem>, outline: PdfHeading[]): Block[] {
  const body = bodyStyleOf(laidOut);
  const items = withoutRunningLines(laidOut, body.size);
  const lines = items.flat().flatMap((item) => (item.kind === "line" ? [item] : item.rows.flat(2)));
  const join = createLineJoiner(lines.map(({ text }) => text));
  const paragraphs = items.map((page) => inReadingOrder(paragraphsOf(page, body)));
  const pages = joinParagraphs(markHeadings(paragraphs, outline, body));
  repeatHeaders(pages);
  return pages.flatMap((blocks, index): Block[] => [
    { kind: "page", number: index + 1 },
    ...blocksOfPage(blocks, join, body.isMono),
  ]);
}
