import type { Page } from "../../content/index.ts";
import { type LocalContent, readPageData, readSource } from "../../read/index.ts";
import type { CallContext, Json } from "../../support/index.ts";
import { headerWithNotes } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { pagedView } from "./paging.ts";

const NO_DATA = "The page has no structured data and no tables. Leave out view to read its text.";
const QUERY_UNUSED = "This view does not use query. Leave out view to search the page.";

interface DataRequest {
  /** What the page was made from. */
  sent: LocalContent;
  query: string | undefined;
  offset: number | undefined;
  maxChars: number;
}

/** The text is paged. `data.records` and `data.tables` are whole with every part, as the list of links is. */
export async function dataView(page: Page, request: DataRequest, context: CallContext): Promise<ToolOutput> {
  const { text, notes, records, tables } = await readPageData(page, request.sent, context);
  const output = paged("data", text, page, text ? notes : [NO_DATA, ...notes], request);
  return { ...output, data: { ...output.data, records, tables } as unknown as Json };
}

export async function sourceView(page: Page, request: DataRequest, context: CallContext): Promise<ToolOutput> {
  return paged("source", await readSource(request.sent, context), page, [], request);
}

function paged(view: string, content: string, page: Page, findings: string[], request: DataRequest) {
  const { query, offset = 0, maxChars } = request;
  const notes = (query ? [QUERY_UNUSED, ...findings] : findings).filter((note) => !page.notes.includes(note));
  const { data, ...laidOut } = pagedView(content, headerWithNotes(page, notes, maxChars), { offset, maxChars, view });
  return { ...laidOut, data: { ...data, notes } };
}
