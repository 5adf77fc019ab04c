import type { Page } from "../content/index.ts";
import { formatOf, type PageData, sniff } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { SheetOptions } from "../extract/index.ts";
import { type CallContext, timed } from "../support/index.ts";
import { jobOn, runJob } from "../workers/index.ts";
import { hasFullView, type LocalContent, probeOf } from "./page.ts";

/** The records and tables of a page, given what it was made from. They are read only when asked for. */
export function readPageData(page: Page, sent: LocalContent & SheetOptions, context: CallContext): Promise<PageData> {
  const { markdown, structure } = page;
  const { body, contentType, include, exclude, sheets } = sent;
  return timed(context, "extract", () => {
    if (!hasFullView(page)) return runJob("readData", { markdown, structure }, jobOn(markdown, context));
    const input = { html: body, contentType, url: page.url || undefined, include, exclude, sheets };
    return runJob("readData", input, jobOn(body, context));
  });
}

/** The text that a page was made from. Throws for a format that is not text. */
export async function readSource(sent: LocalContent, context: CallContext): Promise<string> {
  const { body, contentType } = sent;
  const content = await sniff(...probeOf(sent));
  if (formatOf(content).thread) {
    const message =
      'This file is not text, so it has no source to show. Leave out view, or use view: "data" for its tables.';
    throw new WebToolsError("unsupported_content", message);
  }
  const isHtml = content.kind === "html" || content.kind === "xml";
  return runJob("readSourceText", { body, contentType, isHtml }, jobOn(body, context));
}
