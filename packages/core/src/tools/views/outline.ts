import type { Page } from "../../content/index.ts";
import type { CallContext } from "../../support/index.ts";
import { jobOn, runJob } from "../../workers/index.ts";
import { cutLine, layout, pageHeader, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";

/** A page's headings, each with the offset from which to read it. */
export async function outlineView(
  page: Page,
  { maxChars, offset }: { maxChars: number; offset?: number | undefined },
  context: CallContext,
): Promise<ToolOutput> {
  const { markdown, structure } = page;
  const header = pageHeader(page, maxChars);
  const room = roomForContent(maxChars, header, cutLine(markdown.length, 2 * markdown.length));
  const request = { markdown, structure, maxChars: room, offset };
  const { text, entries, nextOffset } = await runJob("outline", request, jobOn(markdown, context));
  const footer = nextOffset === undefined ? "" : cutLine(nextOffset, markdown.length);
  return { ...layout(header, text, footer), data: { outline: entries, nextOffset } };
}
