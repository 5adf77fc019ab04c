import type { Element } from "domhandler";
import { ancestors, type Html, parseHtml } from "../html.ts";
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

export async function readGooglePage(source: string, url: URL): Promise<GooglePage> {
  const page = await parseHtml(source);
  const links = page.all(`${page.has("#rso") ? "#rso" : "#search"} ${LINK}`);
  const hits = links.filter((link) => !page.closest(link, LEFT_OUT)).map((link) => readHit(page, link));
  return { state: hits.length > 0 ? "results" : stateOf(page, url), hits, hasConsentDialog: page.has(REJECT_BUTTON) };
}

function stateOf(page: Html, url: URL): GooglePage["state"] {
  if (page.has("form#captcha-form") || url.pathname.startsWith("/sorry/")) return "blocked";
  if (page.has(REJECT_FORM)) return "consent";
  if (!page.has("#search") || page.has("#rso a[href]")) return "other";
  const message = page.all("#topstuff, #search, #botstuff").map((part) => page.text(part));
  if (message.join(" ").includes("did not match any documents")) return "empty";
  return page.has("#rso, #search a[href], #search h3") ? "other" : "bare";
}

/** For blocks with none of the known snippet elements, such as videos. */
function longestText(page: Html, block: Element): string {
  const leaves = page
    .all("div:not(:has(div, h3, cite))", block)
    .filter((leaf) => !page.closest(leaf, `a, ${LEFT_OUT}`));
  const [longest = ""] = leaves.map((leaf) => page.text(leaf)).sort((a, b) => b.length - a.length);
  return longest.length >= MIN_SNIPPET_CHARS ? longest : "";
}

function readHit(page: Html, link: Element): RawHit {
  // Class names change, so a hit's block is found by shape: the widest ancestors that hold no other hit.
  const blocks: Element[] = [];
  for (const block of ancestors(link)) {
    if (block.attribs.id === "rso" || block.attribs.id === "search" || page.all(LINK, block).length > 1) break;
    blocks.push(block);
  }
  const block = blocks.at(-1) ?? link;
  const texts = [".VwiC3b", "[data-sncf]", '[style*="line-clamp"]', '[data-attrid="wa:/description"]']
    .flatMap((selector) => page.all(selector, block))
    .filter((text) => !page.closest(text, `a, ${LEFT_OUT}`));
  const snippet = texts.map((text) => page.text(text, 'a[href*=":~:text="]')).find(Boolean) ?? longestText(page, block);
  return {
    title: page.text(page.one("h3", link)),
    url: link.attribs.href,
    snippet,
    date: /^(.{8,16}?) ?—/.exec(snippet)?.[1],
    shownUrl: page.text(page.one("cite", block)),
  };
}
