import { decodeText } from "../../../content/index.ts";
import type { Label } from "../labels.ts";
import { jsonIndex } from "./json.ts";
import { sphinxInventory, sphinxTerms } from "./sphinx.ts";
import { resolve, type SearchIndex } from "./types.ts";

export { MAX_INDEX_BYTES } from "./types.ts";

const MAX_LETTER_FILES = 2;

/** The indexes that a page's markup points to. */
export function searchIndexesOf(html: string, page: URL): SearchIndex[] {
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
  const mkDocs = /mkdocs/i.test(html) && folder(/(?:\bbase_url = |"base": ?)["']([./]{0,99})["']/);
  if (mkDocs) return [jsonIndex(new URL("search/search_index.json", mkDocs), mkDocs)];
  const doxygenSearch = file(/search\/searchdata\.js$/);
  const menu = file(/\bnavtreedata\.js$/) ?? file(/\bmenudata\.js$/);
  const doxygen = [...(doxygenSearch ? [doxygenLetters(doxygenSearch)] : []), ...(menu ? [scriptIndex(menu)] : [])];
  if (doxygen.length > 0) return doxygen;
  const other = file(/(?:search[\w.-]{0,40}|\bindex)\.json$/i);
  return other ? [jsonIndex(other, page)] : [];
}

/** A script that is a table of names and addresses, such as Doxygen's menus. A name comes before its addresses. */
function scriptIndex(url: URL): SearchIndex {
  return {
    url,
    async read(body) {
      const labels: Label[] = [];
      let title = "";
      for (const [literal] of decodeText(body).matchAll(/"[^"\n]{0,500}"|'[^'\n]{0,500}'/g)) {
        const text = literal.slice(1, -1);
        if (/\.html(?:#|$)/.test(text)) labels.push({ url: resolve(text, url), title });
        else title = text;
      }
      return { labels };
    },
  };
}

/** Doxygen's search index has a file for each first letter. Those of the query's longest words are read. */
function doxygenLetters(url: URL): SearchIndex {
  return {
    url,
    async read(body, words) {
      const letters = [...(/\b0: "([^"\n]{1,500})"/.exec(decodeText(body))?.[1] ?? "")];
      const names = words.flatMap((word) => word.split(/::|\./)).sort((a, b) => b.length - a.length);
      const places = new Set(names.map((name) => letters.indexOf(name.charAt(0).toLowerCase())));
      const wanted = [...places].filter((place) => place >= 0).slice(0, MAX_LETTER_FILES);
      return { more: wanted.map((place) => scriptIndex(new URL(`all_${place.toString(16)}.js`, url))) };
    },
  };
}
