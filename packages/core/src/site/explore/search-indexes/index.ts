import { decodeText } from "../../../content/index.ts";
import type { OpenPage } from "../../../read/index.ts";
import { doxygenLetters, doxygenMenu } from "./doxygen.ts";
import { jsonIndex } from "./json.ts";
import { sphinxInventory, sphinxTerms } from "./sphinx.ts";
import type { GeneratorIndex } from "./types.ts";

export { MAX_INDEX_BYTES } from "./types.ts";

/** The indexes that a page's markup points to. */
export function searchIndexesOf({ page: { url, contentType }, sent: { body } }: OpenPage): GeneratorIndex[] {
  if (contentType !== "text/html") return [];
  const page = new URL(url);
  const html = typeof body === "string" ? body : decodeText(body, { isHtml: true });
  const quoted = html.match(/(?<=["'])[\w./-]{1,300}\.js(?:on)?(?=["'?])/g) ?? [];
  const file = (pattern: RegExp): URL | undefined => {
    const path = quoted.find((candidate) => pattern.test(candidate));
    return path === undefined ? undefined : (URL.parse(path, page.href) ?? undefined);
  };
  const folder = (pattern: RegExp): URL | undefined => {
    const path = pattern.exec(html)?.[1];
    if (path === undefined) return undefined;
    return URL.parse(path.endsWith("/") ? path : `${path || "."}/`, page.href) ?? undefined;
  };

  const sphinx = file(/_static\/(?:documentation_options|doctools)\.js$/);
  if (sphinx) {
    const suffix = /genindex\/["']/.test(html) ? "/" : ".html";
    return [
      sphinxInventory(new URL("../objects.inv", sphinx)),
      sphinxTerms(new URL("../searchindex.js", sphinx), suffix),
    ];
  }
  const mdBook = folder(/\bpath_to_root = "([./]{0,99})"/);
  if (mdBook) return [jsonIndex(file(/searchindex[\w-]{0,100}\.js$/) ?? new URL("searchindex.js", mdBook), mdBook)];
  const root = folder(/(?:\bbase_url = |"base": ?)["']([./]{0,99})["']/);
  if (root && /content=["']?zensical/i.test(html)) return [jsonIndex(new URL("search.json", root), root)];
  if (root && /mkdocs/i.test(html)) return [jsonIndex(new URL("search/search_index.json", root), root)];
  const doxygenSearch = file(/search\/searchdata\.js$/);
  const menu = file(/\bnavtreedata\.js$/) ?? file(/\bmenudata\.js$/);
  const doxygen = [...(doxygenSearch ? [doxygenLetters(doxygenSearch)] : []), ...(menu ? [doxygenMenu(menu)] : [])];
  if (doxygen.length > 0) return doxygen;
  const other = file(/(?:search[\w.-]{0,40}|\bindex)\.json$/i);
  return other ? [jsonIndex(other, page)] : [];
}
