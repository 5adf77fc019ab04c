// A site's own search, as an OpenSearch template: its address with `{searchTerms}` where the words go.
import { decode, decodeText, encodeQuery, quoting } from "../content/index.ts";
import { attribute, type Element, parseHtml, selectAll } from "../extract/index.ts";
import type { LocalContent } from "../read/index.ts";
import { pageUrl, siteOf } from "./urls.ts";

export const SEARCH_TERMS = "{searchTerms}";

const MAX_SCANNED_CHARS = 1_000_000;
const MAX_FORMS = 100;
const MAX_ADDRESS_CHARS = 500;
const SEARCH_FIELD = /^(?:q|s|k|kw|query|keys|keywords?|terms?|words)$/i;
const SEARCH_WORD =
  /search|\bfind\b|such[eb]|recherch|bus[cq]|pesquis|cerca|zoek|szukaj|s[öø][kg]\b|hled|haku|keres|поиск|найти|пошук|搜|検索|검색/i;
const TEXT_BOX = /^(?:search|text|)$/;

const typeOf = (control: Element): string => attribute(control, "type")?.toLowerCase() ?? "";
const has = (element: Element, name: string): boolean => attribute(element, name) !== undefined;
const valuesOf = (element: Element, names: string[]): string => names.map((name) => attribute(element, name)).join(" ");

/** How sure it is that a text box is for searching the site. 0 when nothing says so. */
function searchSigns(form: Element, box: Element): number {
  return (
    Number(
      typeOf(box) === "search" || [form, form.parent].some((each) => each && attribute(each, "role") === "search"),
    ) +
    Number(SEARCH_FIELD.test(attribute(box, "name") ?? "")) +
    Number(SEARCH_WORD.test(valuesOf(box, ["name", "id", "class", "placeholder", "aria-label", "title"]))) +
    Number(SEARCH_WORD.test(valuesOf(form, ["action", "id", "class", "name"])))
  );
}

/** What a control sends when a person presses Enter, which also presses the first button. */
function valueSent(control: Element, firstButton: Element | undefined): string | undefined {
  if (control.tag === "select") {
    const options = selectAll(control, "option");
    const chosen = options.find((option) => has(option, "selected")) ?? options[0];
    return chosen && attribute(chosen, "value");
  }
  const type = typeOf(control);
  if (type === "checkbox" || type === "radio")
    return has(control, "checked") ? (attribute(control, "value") ?? "on") : undefined;
  return type === "hidden" || control === firstButton ? attribute(control, "value") : undefined;
}

function searchOfForm(
  form: Element,
  base: string,
): { template: string; signs: number; wantsUtf8: boolean } | undefined {
  const action = pageUrl(URL.parse(attribute(form, "action")?.trim() ?? "", base) ?? "");
  if (!action || (attribute(form, "method")?.trim().toLowerCase() || "get") !== "get") return undefined;
  const controls = selectAll(form, "input, select, button, textarea").filter((control) => !has(control, "disabled"));
  // These belong to a form that signs in, subscribes or sends something.
  if (controls.some((control) => control.tag === "textarea" || /^(?:password|email|file)$/.test(typeOf(control))))
    return undefined;
  const boxes = controls.filter(
    (each) => each.tag === "input" && TEXT_BOX.test(typeOf(each)) && attribute(each, "name"),
  );
  const [box] = boxes.sort((a, b) => searchSigns(form, b) - searchSigns(form, a));
  if (!box || searchSigns(form, box) === 0) return undefined;

  const firstButton = controls.find((each) => typeOf(each) === "submit" || (each.tag === "button" && !typeOf(each)));
  const fields = new URLSearchParams();
  for (const control of controls) {
    const name = attribute(control, "name");
    const value = control === box ? SEARCH_TERMS : valueSent(control, firstButton);
    if (name && value !== undefined) fields.append(name, value);
  }
  const query = String(fields).replace(encodeURIComponent(SEARCH_TERMS), SEARCH_TERMS);
  const wantsUtf8 = /utf-?8/i.test(attribute(form, "accept-charset") ?? "");
  return { template: `${action.origin}${action.pathname}?${query}`, signs: searchSigns(form, box), wantsUtf8 };
}

export interface SearchOffer {
  /** From the page's search form, if it has one that is sent by GET to its own site. */
  template?: string | undefined;
  /** The address of its OpenSearch description. */
  description?: URL | undefined;
  /** The encoding in which the form sends its words. */
  encoding?: string;
}

/** How an HTML page offers to search its site. */
export function searchOfferOf({ body, contentType, url = "" }: LocalContent): SearchOffer {
  const page = pageUrl(url);
  const { text: html, encoding } =
    typeof body === "string" ? { text: body, encoding: "UTF-8" } : decode(body, { contentType, isHtml: true });
  if (!page || !/<form|opensearch/i.test(html)) return {};
  const root = parseHtml(html.slice(0, MAX_SCANNED_CHARS));
  const hrefOf = (selector: string): string | undefined =>
    selectAll(root, selector).map((element) => attribute(element, "href"))[0];
  const base = URL.parse(hrefOf("base[href]") ?? "", page.href)?.href ?? page.href;
  const searches = selectAll(root, "form")
    .slice(0, MAX_FORMS)
    .flatMap((form) => searchOfForm(form, base) ?? [])
    .filter(({ template }) => isOwnSearch(template, page));
  const [best] = searches.sort((a, b) => b.signs - a.signs);
  const described = hrefOf('link[rel~="search" i][type*="opensearch" i]');
  const description = described ? pageUrl(URL.parse(described, base) ?? "") : undefined;
  return { template: best?.template, description, ...(best && !best.wantsUtf8 && { encoding }) };
}

/** Tells a model how to search a page's site itself. */
export function searchNote(sent: LocalContent): string | undefined {
  const { template, description } = searchOfferOf(sent);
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
