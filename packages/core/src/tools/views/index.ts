import { unescape as percentDecode } from "node:querystring";
import type { Page } from "../../content/index.ts";
import { defuse } from "../../content/index.ts";
import type { Finder } from "../../find/index.ts";
import type { Model } from "../../summarize/index.ts";
import type { CallContext, Json } from "../../support/index.ts";
import { oneLine } from "../../support/index.ts";
import { pageHeader } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { listLinks } from "./links.ts";
import { outlineView } from "./outline.ts";
import { pagedView } from "./paging.ts";
import { passagesView } from "./passages.ts";
import { summaryView } from "./summary.ts";

export const VIEWS = ["main", "full", "outline", "links", "summary"] as const;

const PASSAGE_CHARS = 4000;
// Sentences taken from a page fill whatever room they get, whereas a model stops when it has said enough.
const EXTRACTIVE_SUMMARY_CHARS = 2000;

export interface ViewRequest {
  query?: string;
  view?: (typeof VIEWS)[number];
  offset?: number;
  maxChars?: number;
  /** The URL's `#fragment`, at which reading starts when there is no offset. */
  fragment?: string;
}

export interface Views {
  /** A page as the model gets it. */
  show(page: Page, request: ViewRequest, context: CallContext): Promise<ToolOutput>;
}

export function createViews({
  finder,
  model,
  maxChars: cap,
}: {
  finder: Finder;
  model?: Model;
  maxChars: number;
}): Views {
  function usualChars(view: ViewRequest["view"], query: string | undefined): number {
    if (view === "summary") return query || model ? PASSAGE_CHARS : EXTRACTIVE_SUMMARY_CHARS;
    return query && view !== "outline" ? PASSAGE_CHARS : cap;
  }

  function render(page: Page, request: ViewRequest, context: CallContext): ToolOutput | Promise<ToolOutput> {
    const { view = "main", offset } = request;
    const query = request.query?.trim() || undefined;
    const maxChars = Math.min(cap, request.maxChars ?? usualChars(view, query));
    if (view === "summary") return summaryView(page, { query, maxChars }, { finder, model }, context);
    if (view === "outline") return outlineView(page, { maxChars, offset }, context);
    if (view === "links") {
      const list = listLinks(page.links, query);
      const notes = list
        ? []
        : [
            query && page.links.length > 0
              ? "No link matches the query. Leave it out to list them all."
              : "The page has no links.",
          ];
      return pagedView(list, pageHeader(withNotes(page, notes), maxChars), { offset: offset ?? 0, maxChars, view });
    }
    const omission =
      view === "main" && page.muchOmitted ? ['Other text of the page was left out; view: "full" has it.'] : [];
    if (query) return passagesView(withNotes(page, omission), { query, maxChars, offset }, finder, context);

    const start = offset === undefined ? startOfFragment(page, request.fragment) : { offset, notes: [] };
    const sequel = page.nextUrl ? [`The next page is ${defuse(page.nextUrl)}`] : [];
    const header = pageHeader(withNotes(page, [...start.notes, ...omission, ...sequel]), maxChars);
    return pagedView(page.markdown, header, {
      offset: start.offset,
      maxChars,
      view: view === "full" ? view : undefined,
    });
  }

  return {
    async show(page, request, context) {
      const { text, data } = await render(page, request, context);
      const { markdown: _markdown, links, anchors: _anchors, ...facts } = page;
      const view = request.view ?? "main";
      const listed = view === "links" && { links: structuredClone(links) };
      const shown = data as { notes?: string[] };
      const notes = [...new Set([...(shown.notes ?? []), ...page.notes])];
      return { text, data: { ...facts, view, ...listed, ...shown, notes } as unknown as Json };
    },
  };
}

function withNotes(page: Page, notes: string[]): Page {
  return notes.length === 0 ? page : { ...page, notes: [...page.notes, ...notes] };
}

function startOfFragment({ anchors, markdown }: Page, fragment = ""): { offset: number; notes: string[] } {
  // Routes and text directives are no section names.
  const name = fragment.replace(/^#/, "").replace(/:~:.*|^[!/].*|^top$/s, "");
  if (!name) return { offset: 0, notes: [] };
  const decoded = percentDecode(name);
  const key = [name, decoded, `user-content-${decoded}`, decoded.toLowerCase(), decoded.split("&")[0] ?? ""].find(
    (candidate) => Object.hasOwn(anchors, candidate),
  );
  const offset = key === undefined ? undefined : anchors[key];
  const shown = defuse(oneLine(decoded, 60));
  if (offset === undefined || offset >= markdown.length)
    return { offset: 0, notes: [`No section #${shown} was found, so this is the start.`] };
  return { offset, notes: offset > 0 ? [`Starts at #${shown}; the URL without it gives the top.`] : [] };
}
