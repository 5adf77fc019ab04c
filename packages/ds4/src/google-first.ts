import { type SearchOptions, type SearchResponse, type WebTools, WebToolsError } from "@webtools/core";

const isSearchFailure = (error: unknown): error is WebToolsError =>
  error instanceof WebToolsError && error.code === "search_failed";

/** Asks Google as ds4 does. Google often blocks a program's browser, and then the toolkit's own chain answers. */
export async function searchGoogleFirst(web: WebTools, query: string, options: SearchOptions): Promise<SearchResponse> {
  let googleFailure: WebToolsError;
  try {
    return await web.search(query, { ...options, provider: "google" });
  } catch (error) {
    if (!isSearchFailure(error)) throw error;
    googleFailure = error;
  }
  try {
    const response = await web.search(query, options);
    const note = `Google did not answer, so these results are from ${response.provider}.`;
    return { ...response, notes: [note, ...(response.notes ?? [])] };
  } catch (error) {
    if (!isSearchFailure(error)) throw error;
    const retryable = error.retryable || googleFailure.retryable;
    throw new WebToolsError("search_failed", `Google did not answer. ${error.message}`, { retryable });
  }
}
