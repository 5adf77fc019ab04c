import type { FragmentTarget, Page } from "../../content/index.ts";
import type { CallContext } from "../../support/index.ts";
import { jobOn, runJob } from "../../workers/index.ts";
import { pageHeader } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { nameOf } from "./fragment.ts";
import { pagedView, startOfPart } from "./paging.ts";

export interface ReadingRequest {
  view: "main" | "full";
  maxChars: number;
  offset?: number | undefined;
  /** Where to start when there is no offset. */
  target?: FragmentTarget | undefined;
  links: boolean;
}

function notesOnStart({ offset, target }: ReadingRequest): string[] {
  if (offset !== undefined || !target || target.offset === 0) return [];
  if (target.offset === undefined) return [`No section ${nameOf(target)} was found, so this is the start.`];
  if (target.end) return [`This is the value at ${nameOf(target)}; the URL without it gives the whole file.`];
  return [`Starts at ${nameOf(target)}; the URL without it gives the top.`];
}

/** The page's text from an offset on, as far as the budget goes. */
export async function readingView(page: Page, request: ReadingRequest, context: CallContext): Promise<ToolOutput> {
  const { markdown, structure } = page;
  const { view, maxChars, links } = request;
  const notes = [
    ...page.notes,
    ...notesOnStart(request),
    ...(view === "main" && page.muchOmitted ? ['Other text of the page was left out; view: "full" has it.'] : []),
  ];
  const offset = startOfPart(markdown, request.offset ?? request.target?.offset ?? 0);
  const valueEnd = request.offset === undefined ? request.target?.end : undefined;
  const unlinked =
    links || valueEnd
      ? undefined
      : await runJob("unlinked", { markdown, structure, offset, minChars: maxChars }, jobOn(markdown, context));
  const header = pageHeader({ ...page, notes }, maxChars, page.nextUrl);
  const part = pagedView(markdown.slice(0, valueEnd), header, {
    offset,
    maxChars,
    view: view === "full" ? view : undefined,
    unlinked,
  });
  return { ...part, data: { ...part.data, totalChars: markdown.length, notes } };
}
