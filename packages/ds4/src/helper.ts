import { type CallOptions, type ToolResult, WebToolsError } from "@webtools/core";
import { readConfig, type WebHelperConfig } from "./config.ts";
import { helperTools } from "./helper-tools.ts";
import { type Tool, toDs4Tool } from "./tools.ts";

/** ds4's web helper. Its tools return a failure as text, and its other methods throw `WebToolsError`. */
export interface WebHelper extends AsyncDisposable {
  googleSearchTool(): Tool;
  visitPageTool(): Tool;
  /** Searches with `provider`, or else with the configured one. */
  search(query: string, provider?: string, options?: CallOptions): Promise<string>;
  googleSearch(query: string, options?: CallOptions): Promise<string>;
  visitPage(url: string, options?: CallOptions): Promise<string>;
  /** Closes the browser, if this helper launched it. */
  close(): Promise<void>;
}

/** Makes a helper. Nothing is launched until a call needs it. Throws `invalid_config`. */
export function createWebHelper(config: WebHelperConfig = {}): WebHelper {
  const { googleSearch, visitPage, searchWith, close } = helperTools(readConfig(config));
  const textOf = async (pending: Promise<ToolResult>): Promise<string> => {
    const result = await pending;
    if (result.ok) return result.text;
    throw new WebToolsError(result.error.code, result.error.message, result.error);
  };
  return {
    googleSearchTool: () => toDs4Tool(googleSearch),
    visitPageTool: () => toDs4Tool(visitPage),
    search: (query, provider, options) => textOf(searchWith(provider).call({ query }, options)),
    googleSearch: (query, options) => textOf(googleSearch.call({ query }, options)),
    visitPage: (url, options) => textOf(visitPage.call({ url }, options)),
    close,
    [Symbol.asyncDispose]: close,
  };
}
