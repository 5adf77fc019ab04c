import { type Page, resolveFragment } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Finder } from "../../find/index.ts";
import { FULL_VIEW_OFFSET } from "../../passages/index.ts";
import type { LocalContent } from "../../read/index.ts";
import type { Model } from "../../summarize/index.ts";
import type { CallContext, Json } from "../../support/index.ts";
import type { HeaderFacts } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { dataView, sourceView } from "./data.ts";
import { linksView } from "./links.ts";
import { outlineView } from "./outline.ts";
import { passagesView } from "./passages.ts";
import { readingView } from "./reading.ts";
import { summaryView } from "./summary.ts";

export const VIEWS = ["main", "full", "outline", "links", "summary", "data", "source"] as const;

/** These views do not need the page to have readable text. */
export const showsMarkup = (view: string | undefined): boolean => view === "data" || view === "source";

const PASSAGE_CHARS = 4000;
// Sentences taken from a page fill whatever room they get, whereas a model stops when it has said enough.
const EXTRACTIVE_SUMMARY_CHARS = 2000;

export interface ViewRequest {
  query?: string;
  alternatives?: string[];
  view?: (typeof VIEWS)[number];
  offset?: number;
  maxChars?: number;
  /** False gives link text without addresses. The default is the toolkit's. */
  links?: boolean;
  /** The URL's `#fragment`, at which reading starts and which is searched first, when there is no offset. */
  fragment?: string;
  /** The address as the caller gave it. No other address or fragment is repeated outside the markers. */
  askedUrl?: string;
  /** Gives the full view of the same copy of the page, for the text that the main view leaves out. */
  readFull?: () => Promise<Page>;
  /** What the page was made from, for the `data` and `source` views. */
  sent?: LocalContent;
  /** Whether the tool has `follow`, which a query that misses then suggests. */
  canFollow?: boolean;
}

export interface Views {
  /** Whether results have the addresses of links unless a call says otherwise. */
  readonly links: boolean;
  /** A page as the model gets it. */
  show(page: Page, request: ViewRequest, context: CallContext): Promise<ToolOutput>;
}

interface ViewParts {
  finder: Finder;
  model?: Model;
  maxChars: number;
  links?: boolean;
}

export function createViews({ finder, model, maxChars: cap, links: usualLinks = true }: ViewParts): Views {
  function usualChars(view: ViewRequest["view"], query: string | undefined): number {
    if (view === "summary") return query || model ? PASSAGE_CHARS : EXTRACTIVE_SUMMARY_CHARS;
    return query && view !== "outline" && !showsMarkup(view) ? PASSAGE_CHARS : cap;
  }

  function render(
    page: Page & HeaderFacts,
    request: ViewRequest,
    context: CallContext,
  ): ToolOutput | Promise<ToolOutput> {
    const { view = "main", alternatives, offset, links = usualLinks, canFollow, sent } = request;
    const query = request.query?.trim() || undefined;
    const maxChars = Math.min(cap, request.maxChars ?? usualChars(view, query));
    const searchable = { ...page, readFull: view === "full" ? undefined : request.readFull };
    if (view === "summary")
      return summaryView(searchable, { query, alternatives, maxChars, links, canFollow }, { finder, model }, context);
    if (view === "outline") return outlineView(page, { maxChars, offset }, context);
    if (view === "links") return linksView(page, { query, alternatives, maxChars, offset });
    if (view === "data" || view === "source") {
      if (!sent) throw new WebToolsError("invalid_input", `There is no ${view} view of this page. Leave out view.`);
      return (view === "data" ? dataView : sourceView)(page, { sent, query, maxChars, offset }, context);
    }
    const section = resolveFragment(page, request.fragment);
    const target = section && !request.askedUrl?.includes("#") ? { ...section, name: "" } : section;
    if (query)
      return passagesView(
        searchable,
        { query, alternatives, maxChars, offset, target, links, canFollow },
        finder,
        context,
      );
    return readingView(page, { view, maxChars, offset, target, links }, context);
  }

  async function show(page: Page, request: ViewRequest, context: CallContext): Promise<ToolOutput> {
    const { data, ...laidOut } = await render({ ...page, askedUrl: request.askedUrl }, request, context);
    const { markdown: _markdown, structure: _structure, links: _links, anchors: _anchors, ...facts } = page;
    const shown = data as { notes?: string[] };
    const notes = [...new Set([...(shown.notes ?? []), ...page.notes])];
    return { ...laidOut, data: { ...facts, view: request.view ?? "main", ...shown, notes } as unknown as Json };
  }

  return {
    links: usualLinks,
    show: async (page, request, context) => show(...(await withLeftOutText(page, request)), context),
  };
}

/** Turns to the full view when the offset or the fragment points at text that the main view leaves out. */
async function withLeftOutText(page: Page, request: ViewRequest): Promise<[Page, ViewRequest]> {
  const { view = "main", offset, query, fragment } = request;
  if (view !== "main" && view !== "full") return [page, request];
  const readFull = view === "main" ? request.readFull : undefined;
  if (offset !== undefined && offset >= FULL_VIEW_OFFSET) {
    return [(await readFull?.()) ?? page, { ...request, view: "full", offset: offset - FULL_VIEW_OFFSET }];
  }
  const isPlaced = (each: Page): boolean => resolveFragment(each, fragment)?.offset !== undefined;
  if (offset !== undefined || query?.trim() || !fragment || isPlaced(page)) return [page, request];
  const full = await readFull?.();
  return full && isPlaced(full) ? [full, { ...request, view: "full" }] : [page, request];
}
