import { textWithSite } from "../query.ts";
import type { ProviderCall } from "../types.ts";

/** Google's names for a search's parts, which the APIs that resell it share. */
export function googleParameters(call: ProviderCall): { q: string; hl?: string; gl?: string; tbs?: string } {
  const { query, language, region } = call;
  // Google tells regions apart only for these two languages.
  const hl = language?.replace(/^(?!pt|zh)(\w+)-.*/, "$1").toLowerCase();
  return { q: textWithSite(query), hl, gl: region?.toLowerCase(), tbs: query.recency && `qdr:${query.recency[0]}` };
}
