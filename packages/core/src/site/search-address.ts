// Uses a site's own search, which is an OpenSearch template: its address with `{searchTerms}` where the words go.
import { decodeText, encodeQuery, quoting } from "../content/index.ts";
import { attribute, parseHtml, SEARCH_TERMS, type SearchForm, selectAll } from "../extract/index.ts";
import type { OpenPage } from "../read/index.ts";
import { pageUrl, siteOf } from "./urls.ts";

const MAX_ADDRESS_CHARS = 500;

type OfferingPage = Pick<OpenPage, "page" | "searchOffer">;

/** A page's form that searches its own site, and the address of its OpenSearch description. */
export function ownSearchOf({ page, searchOffer }: OfferingPage): Partial<SearchForm> & { description?: URL } {
  const form = searchOffer?.forms.find(({ template }) => isOwnSearch(template, new URL(page.url)));
  return { ...form, description: pageUrl(searchOffer?.description ?? "") };
}

/** Tells a model how to search a page's site itself. */
export function searchNote(opened: OfferingPage): string | undefined {
  const { template, description } = ownSearchOf(opened);
  if (template) return quoting("The address for searching the site follows.", template, MAX_ADDRESS_CHARS);
  return description && quoting("The address of the site's OpenSearch file follows.", description.href);
}

function isOwnSearch(template: string, site: URL): boolean {
  const url = pageUrl(template);
  return url !== undefined && siteOf(url) === siteOf(site) && template.length <= MAX_ADDRESS_CHARS;
}

/** The template of an OpenSearch description's HTML results, if they are got by GET from the same site. */
export function templateOfDescription(body: Uint8Array, url: URL): string | undefined {
  const entries = selectAll(parseHtml(decodeText(body)), 'url[type="text/html" i][template]');
  const entry = entries.find((each) => (attribute(each, "method")?.toLowerCase() ?? "get") === "get");
  // The other parameters are optional, or mean the first page when they are empty.
  const written = entry && attribute(entry, "template")?.replace(/\{(?!searchTerms\})[\w:?]{1,40}\}/g, "");
  const template = written && URL.parse(written, url.href)?.href.replace(/%7BsearchTerms%7D/, SEARCH_TERMS);
  return template?.includes(SEARCH_TERMS) && isOwnSearch(template, url) ? template : undefined;
}

export function searchUrl(template: string, terms: string, encoding?: string): URL {
  const escaped = terms.replace(/[\0-\x7f]+/g, encodeURIComponent);
  return new URL(template.replace(SEARCH_TERMS, encodeQuery(escaped, encoding)));
}

/** Whether an address is one of this search's own: its results for any words, on any page and in any order. */
export function isSearchUrl(url: URL, template: string): boolean {
  const [folder = ""] = template.split(SEARCH_TERMS);
  if (!folder.includes("?")) return url.href.startsWith(folder);
  const search = new URL(template);
  const fits = ([name, value]: [string, string]): boolean =>
    value.includes(SEARCH_TERMS) ? url.searchParams.has(name) : (url.searchParams.get(name) ?? value) === value;
  return url.pathname === search.pathname && [...search.searchParams].every(fits);
}
