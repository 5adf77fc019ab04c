import { attribute, type Element, parseHtml, selectAll } from "../../extract/index.ts";
import { enclosing, selectOne, visibleText } from "../html.ts";
import type { RawHit } from "../types.ts";

/** Shorter texts in a block are labels, such as a site's name. */
const MIN_SNIPPET_CHARS = 50;
const LINK = "a[href]:has(h3)";
const LEFT_OUT = ".related-question-pair, [data-text-ad], #tads, #tadsb, #bottomads";

/** The rejecting form, told by its fields because labels are localised. */
export const REJECT_FORM = 'form:has(input[name="set_eom"][value="true"]):not(:has(input[name="set_sc"]))';
export const REJECT_BUTTON = "#W0wltc";

export interface GooglePage {
  /** `bare` is a results page with nothing on it, which may yet fill. `other` includes the JavaScript shell. */
  state: "results" | "empty" | "bare" | "blocked" | "consent" | "other";
  hits: RawHit[];
  hasConsentDialog: boolean;
}

export function readGooglePage(source: string, url: URL): GooglePage {
  const page = parseHtml(source);
  const links = selectAll(page, `${selectOne(page, "#rso") ? "#rso" : "#search"} ${LINK}`);
  const hits = links.filter((link) => !enclosing(link, LEFT_OUT)).map((link) => readHit(link));
  const state = hits.length > 0 ? "results" : stateOf(page, url);
  return { state, hits, hasConsentDialog: selectOne(page, REJECT_BUTTON) !== undefined };
}

function stateOf(page: Element, url: URL): GooglePage["state"] {
  if (selectOne(page, "form#captcha-form") || url.pathname.startsWith("/sorry/")) return "blocked";
  if (selectOne(page, REJECT_FORM)) return "consent";
  if (!selectOne(page, "#search") || selectOne(page, "#rso a[href]")) return "other";
  const message = selectAll(page, "#topstuff, #search, #botstuff").map((part) => visibleText(part));
  if (message.join(" ").includes("did not match any documents")) return "empty";
  return selectOne(page, "#rso, #search a[href], #search h3") ? "other" : "bare";
}

/** For blocks with none of the known snippet elements, such as videos. */
function longestText(block: Element): string {
  const leaves = selectAll(block, "div:not(:has(div, h3, cite))").filter((leaf) => !enclosing(leaf, `a, ${LEFT_OUT}`));
  const [longest = ""] = leaves.map((leaf) => visibleText(leaf)).sort((a, b) => b.length - a.length);
  return longest.length >= MIN_SNIPPET_CHARS ? longest : "";
}

function readHit(link: Element): RawHit {
  // Class names change, so a hit's block is found by shape: the widest ancestor that holds no other hit.
  const holdsOthers = (element: Element): boolean =>
    element.id === "rso" || element.id === "search" || selectAll(element, LINK).length > 1;
  let block = link;
  while (block.parent && !holdsOthers(block.parent)) block = block.parent;
  const texts = [".VwiC3b", "[data-sncf]", '[style*="line-clamp"]', '[data-attrid="wa:/description"]']
    .flatMap((selector) => selectAll(block, selector))
    .filter((text) => !enclosing(text, `a, ${LEFT_OUT}`));
  const snippet = texts.map((text) => visibleText(text, 'a[href*=":~:text="]')).find(Boolean) ?? longestText(block);
  return {
    title: visibleText(selectOne(link, "h3")),
    url: attribute(link, "href"),
    snippet,
    date: /^(.{8,16}?) ?—/.exec(snippet)?.[1],
    shownUrl: visibleText(selectOne(block, "cite")),
  };
}
