// A site's own search, as an OpenSearch template: its address with `{searchTerms}` where the words go.
import { Trait } from "../html/tags.ts";
import { attribute, type Element, find, withTrait } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";

export interface SearchForm {
  template: string;
  /** The encoding in which it sends its words. */
  encoding: string | undefined;
}

/** How a page offers to search. */
export interface SearchOffer {
  /** Those that are sent by GET, the likeliest first. */
  forms: SearchForm[];
  /** The address of its OpenSearch description. */
  description: string | undefined;
}

export const SEARCH_TERMS = "{searchTerms}";

const MAX_FORMS = 100;
const SEARCH_FIELD = /^(?:q|s|k|kw|query|keys|keywords?|terms?|words)$/i;
const SEARCH_WORD =
  /search|\bfind\b|such[eb]|recherch|bus[cq]|pesquis|cerca|zoek|szukaj|s[öø][kg]\b|hled|haku|keres|поиск|найти|пошук|搜|検索|검색/i;
const TEXT_BOX = /^(?:search|text|)$/;
/** These belong to a form that signs in, subscribes or sends something. */
const PERSONAL_FIELD = /^(?:password|email|file)$/;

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
    const isOption = ({ tag }: Element): boolean => tag === "option";
    const chosen = find(control, (each) => isOption(each) && has(each, "selected")) ?? find(control, isOption);
    return chosen && attribute(chosen, "value");
  }
  const type = typeOf(control);
  if (type === "checkbox" || type === "radio")
    return has(control, "checked") ? (attribute(control, "value") ?? "on") : undefined;
  return type === "hidden" || control === firstButton ? attribute(control, "value") : undefined;
}

function searchOf(form: Element, { base }: ParsedPage): (SearchForm & { signs: number }) | undefined {
  if ((attribute(form, "method")?.trim().toLowerCase() || "get") !== "get") return undefined;
  const controls = withTrait(form, Trait.field).filter((each) => !has(each, "disabled"));
  if (controls.some((each) => each.tag === "textarea" || PERSONAL_FIELD.test(typeOf(each)))) return undefined;
  const [best] = controls
    .filter((each) => each.tag === "input" && TEXT_BOX.test(typeOf(each)) && attribute(each, "name"))
    .map((box) => ({ box, signs: searchSigns(form, box) }))
    .sort((a, b) => b.signs - a.signs);
  const action = best?.signs ? URL.parse(attribute(form, "action")?.trim() ?? "", base.href) : undefined;
  if (!best || !action?.protocol.startsWith("http")) return undefined;

  const firstButton = controls.find((each) => typeOf(each) === "submit" || (each.tag === "button" && !typeOf(each)));
  const fields = new URLSearchParams();
  for (const control of controls) {
    const name = attribute(control, "name");
    const value = control === best.box ? SEARCH_TERMS : valueSent(control, firstButton);
    if (name && value !== undefined) fields.append(name, value);
  }
  const query = String(fields).replace(encodeURIComponent(SEARCH_TERMS), SEARCH_TERMS);
  const encoding = /utf-?8/i.test(attribute(form, "accept-charset") ?? "") ? undefined : base.encoding;
  return { template: `${action.origin}${action.pathname}?${query}`, encoding, signs: best.signs };
}

const isDescription = (link: Element): boolean =>
  link.tag === "link" && /\bsearch\b/i.test(attribute(link, "rel") ?? "") && typeOf(link).includes("opensearch");

export function readSearchOffer(page: ParsedPage): SearchOffer {
  const forms = page.elements.filter(({ tag }) => tag === "form").slice(0, MAX_FORMS);
  const searches = forms.flatMap((form) => searchOf(form, page) ?? []);
  const link = page.headElements.find(isDescription);
  const href = link && attribute(link, "href");
  return {
    forms: searches.sort((a, b) => b.signs - a.signs),
    description: href ? URL.parse(href, page.base.href)?.href : undefined,
  };
}
