import {
  type CallOptions,
  createWebTools,
  type Json,
  type Page,
  type ReadOptions,
  type SearchOption,
  type SearchOptions,
  type WebTool,
  WebToolsError,
} from "@webtools/core";
import { failure, readInput, searchVariables } from "@webtools/core/adapter";
import { helperOptions, providerName, type WebHelperConfig } from "./config.ts";
import { searchGoogleFirst } from "./google-first.ts";
import { pageText, SEARCH_LIMIT, searchText } from "./layout.ts";

type Definition = Pick<WebTool, "name" | "description" | "inputSchema">;

const GOOGLE_SEARCH: Definition = {
  name: "google_search",
  description: "Search the web. Returns result links and a short text snapshot, as Markdown.",
  inputSchema: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
};

const VISIT_PAGE: Definition = {
  name: "visit_page",
  description: "Open a URL in the browser. Returns the rendered page's content and links, as Markdown.",
  inputSchema: {
    type: "object",
    properties: {
      url: { type: "string" },
      offset: { type: "integer", minimum: 0, description: "Continues a page that was cut." },
    },
    required: ["url"],
  },
};

export interface HelperTools {
  googleSearch: WebTool;
  visitPage: WebTool;
  /** `google_search` on another provider. */
  searchWith(provider: string | undefined): WebTool;
  close(): Promise<void>;
}

/** ds4's two tools over a toolkit of their own. The config must have been through `readConfig`. */
export function helperTools(config: WebHelperConfig): HelperTools {
  const web = createWebTools(helperOptions(config));
  // An unknown provider is refused now, even where `options.search` is given too. Making a toolkit does no I/O.
  if (config.searchProvider) createWebTools({ search: config.searchProvider as SearchOption });
  const { maxChars } = web.limits;
  const browser = config.options?.browser || {};
  /** Offsets hold only in the copy that they came from. */
  let lastVisit: { key: string; page: Page } | undefined;

  function explain(error: unknown, options: CallOptions): unknown {
    const hasApprover = config.confirmApproval || browser.approve || options.approve;
    if (hasApprover || !(error instanceof WebToolsError) || error.code !== "not_approved") return error;
    const message =
      "Launching the browser needs approval, and nobody can be asked. The developer must set ConfirmApproval.";
    return new WebToolsError("not_approved", message);
  }

  function tool<Input>(
    definition: Definition,
    run: (input: Input, options: CallOptions) => Promise<{ text: string; data: Json }>,
  ): WebTool {
    // Only `run` reports what is missing, in ds4's words.
    const lenient = { ...definition.inputSchema, required: [] };
    return {
      ...structuredClone(definition),
      kind: definition.name === "google_search" ? "web_search" : "web_fetch",
      readOnly: true,
      async call(input, options = {}) {
        try {
          return { ok: true, ...(await run(readInput<Input>(input, lenient), options)) };
        } catch (error) {
          options.signal?.throwIfAborted();
          return failure(explain(error, options), maxChars);
        }
      },
    };
  }

  const searchWith = (name: string | undefined): WebTool =>
    tool<{ query?: string }>(GOOGLE_SEARCH, async ({ query }, options) => {
      if (!query?.trim()) throw new WebToolsError("invalid_input", "search requires query");
      const provider = (providerName(name) ?? config.searchProvider) as SearchOptions["provider"];
      const request = { ...options, provider, limit: SEARCH_LIMIT };
      const isSetUp =
        config.options?.search !== undefined || searchVariables().some((name) => process.env[name]?.trim());
      const isChosen = provider !== undefined || isSetUp;
      const response = await (isChosen ? web.search(query, request) : searchGoogleFirst(web, query, request));
      return { text: searchText(query, response, maxChars), data: response };
    });

  async function readPage(url: string, options: ReadOptions): Promise<Page> {
    const page = await web.read(url, options);
    // This tool has no other view to turn to, and ds4's own shows comments too.
    return page.muchOmitted ? web.read(url, { ...options, view: "full" }) : page;
  }

  const visitPage = tool<{ url?: string; offset?: number }>(VISIT_PAGE, async ({ url, offset = 0 }, options) => {
    if (!url?.trim()) throw new WebToolsError("invalid_input", "visit_page requires url");
    const key = JSON.stringify([options.scope, url]);
    const kept = offset > 0 && lastVisit?.key === key ? lastVisit.page : undefined;
    // With `allowStale`, a note says when the page is no longer the one that the offset came from.
    const page = kept ?? (await readPage(url, { ...options, allowStale: offset > 0 }));
    lastVisit = { key, page };
    return { text: pageText(page, offset, maxChars), data: { url: page.url, title: page.title } };
  });

  return { googleSearch: searchWith(undefined), visitPage, searchWith, close: () => web.close() };
}
