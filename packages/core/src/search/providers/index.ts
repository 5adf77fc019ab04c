import type { Provider } from "../types.ts";
import { bing } from "./bing.ts";
import { brave } from "./brave.ts";
import { duckduckgo } from "./duckduckgo.ts";
import { exa } from "./exa.ts";
import { google } from "./google.ts";
import { parallel } from "./parallel.ts";
import { searxng } from "./searxng.ts";
import { serpapi } from "./serpapi.ts";
import { serper } from "./serper.ts";
import { tavily } from "./tavily.ts";

/**
 * Every built-in provider, in the order in which they are tried by default. A server of one's own comes first, since
 * whoever runs one wants queries to stay with it.
 */
export const PROVIDERS = {
  searxng,
  brave,
  tavily,
  exa,
  serper,
  serpapi,
  parallel,
  duckduckgo,
  bing,
  google,
} satisfies Record<string, Provider>;

// Inferred, so that the published type of a name is the names alone and does not reach the providers' inner types.
export const PROVIDER_NAMES = namesOf(PROVIDERS);

export type SearchProviderName = (typeof PROVIDER_NAMES)[number];

function namesOf<Name extends string>(table: Record<Name, Provider>): Name[] {
  return Object.keys(table) as Name[];
}
