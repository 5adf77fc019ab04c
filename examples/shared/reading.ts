// One measured read of a page, for the demo and the playground.
import { createWebTools, type WebTools, WebToolsError, type WebToolsOptions } from "@webtools/core";
import { loadOptions } from "@webtools/core/adapter";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** An entry of `data.passages`. */
export interface Passage {
  offset: number;
  end: number;
  headings: string[];
  score: number;
  text: string;
}

export interface Reading {
  /** Exactly what `web_fetch` gives a model. */
  text: string;
  /** The page's main content. The offsets of `passages` point into its `markdown`. */
  page: { title: string; url: string; markdown: string };
  passages: Passage[];
  /** Sizes in o200k tokens: of the whole page as Markdown, of its main content, and of `text`. */
  tokens: { page: number; main: number; result: number };
  timings: { stage: string; durationMs: number }[];
}

/** Calls `web_fetch`, then reads the whole page, usually from the cache, to compare with. Throws `WebToolsError`. */
export async function measureRead(
  web: WebTools,
  input: { url: string; query?: string; view?: "summary" },
  signal?: AbortSignal,
): Promise<Reading> {
  const timings: Reading["timings"] = [];
  const result = await web.call("web_fetch", input, {
    signal,
    onEvent: (event) => event.type === "timing" && timings.push({ stage: event.stage, durationMs: event.durationMs }),
  });
  if (!result.ok) throw new WebToolsError(result.error.code, result.error.message);

  const { title, url, markdown } = await web.read(input.url, { signal });
  const whole = await web.read(input.url, { view: "full", signal });
  const { passages = [] } = result.data as { passages?: Passage[] };
  const tokens = { page: tokensOf(whole.markdown), main: tokensOf(markdown), result: tokensOf(result.text) };
  return { text: result.text, page: { title, url, markdown }, passages, tokens, timings };
}

/** A page may spell out the tokenizer's own special tokens, which then count as text. */
function tokensOf(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}

/**
 * A toolkit with the options of `WEBTOOLS_OPTIONS`, for an address that a person typed. Unlike a model, a person may
 * name a server on this machine, which no proxy could reach. A page that only redirects there is still refused.
 */
export function toolkitFor(typedUrl: string): WebTools {
  const options: WebToolsOptions = { ...loadOptions(), tools: ["web_fetch"] };
  const bare = typedUrl.replace(/^[\s"'`<]+|[\s"'`>]+$/g, "");
  const host = URL.parse(/^https?:/i.test(bare) ? bare : `http://${bare}`)?.hostname ?? "";
  if (!/^(?:127(?:\.\d+){3}|\[::1\]|(?:.+\.)?localhost)$/.test(host)) return createWebTools(options);
  const { allowPrivate } = options.network ?? {};
  return createWebTools({
    ...options,
    network: {
      ...options.network,
      proxy: false,
      allowPrivate: allowPrivate === true || [host, ...(allowPrivate || [])],
    },
  });
}
