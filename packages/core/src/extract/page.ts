import { WebToolsError } from "../errors/index.ts";
import type { Appearance } from "./blocks/collector.ts";
import { cutIntoBlocks } from "./blocks/cut.ts";
import { findAnswerIcons } from "./blocks/icons.ts";
import type { PageContent } from "./blocks/types.ts";
import { createStyles } from "./css/cascade.ts";
import { type LinkedSheets, sheetsOf } from "./css/page-sheets.ts";
import { parseHtml } from "./html/parse.ts";
import { matcher } from "./html/select.ts";
import { Trait } from "./html/tags.ts";
import { attribute, closest, type Element, erase, listElements, textOf, withTrait } from "./html/tree.ts";
import { assemble } from "./prepare/assemble.ts";
import { unmaskEmails } from "./prepare/emails.ts";
import { moveInlineNotes } from "./prepare/inline-notes.ts";
import { labelTabs } from "./prepare/tabs.ts";
import { createHiddenTest } from "./prepare/visibility.ts";
import { type Base, createBase } from "./urls.ts";

/** A page that shows less text than this, and hides much more, is waiting for a script to reveal it. */
const CLOAKED = { maxShownChars: 200, minHiddenChars: 500 };
const STYLES_CUT = "The page's styles were too costly to apply, so the text may include what they hide from visitors.";
const NOTHING_INCLUDED = "Nothing on the page matches the include selectors, so its content was chosen as usual.";

export interface PageOptions {
  /** The page's address, against which links are made absolute. */
  url?: string | undefined;
  /** The page's character encoding, in which the queries of its links are sent. Default UTF-8. */
  encoding?: string | undefined;
  /** CSS selectors. What they match is the content, whole. If nothing matches, content is chosen as usual. */
  include?: string | readonly string[] | undefined;
  /** CSS selectors for elements to leave out. */
  exclude?: string | readonly string[] | undefined;
}

/** What a reader that has fetched the page's style sheets adds. */
export interface SheetOptions {
  sheets?: LinkedSheets | undefined;
}

/** A page parsed and cut into blocks, before any is chosen. */
export interface ParsedPage extends PageContent {
  /** Every element in page order, starting with `html`. */
  elements: Element[];
  base: Base;
  /** Those among them that describe the page: `base`, `link`, `meta`, `script`, `style` and `title`. */
  headElements: Element[];
  /** Whether the blocks are just what `include` matched. */
  isIncluded: boolean;
  /** The HTML. */
  source: string;
}

export function parsePage(html: string, options: PageOptions & SheetOptions): ParsedPage {
  const isIncluded = matcherFor("include", options.include);
  const isExcluded = matcherFor("exclude", options.exclude);
  const root = parseHtml(html);
  let elements = listElements(root);
  if (assemble(root, elements)) elements = listElements(root);
  const included = new Set(isIncluded ? elements.filter(isIncluded) : []);
  if (isExcluded) elements.filter(isExcluded).forEach(erase);
  const panels = labelTabs(elements);
  unmaskEmails(elements);
  const hasMovedNotes = moveInlineNotes(elements);
  if (panels.size > 0 || hasMovedNotes || isExcluded) elements = listElements(root);

  const headElements = withTrait(root, Trait.head);
  const baseElement = headElements.find((element) => element.tag === "base" && attribute(element, "href"));
  const base = createBase(options.url, baseElement && attribute(baseElement, "href"), html.length, options.encoding);
  const styles = createStyles(elements, sheetsOf(headElements, options.sheets));
  const isHidden = createHiddenTest(elements, styles, panels);
  const appearance = { base, isHidden, styles, answerIcons: findAnswerIcons(elements) };
  const content = included.size > 0 ? cutIncluded(included, appearance) : cutVisible(root, elements, appearance);
  if (isIncluded && included.size === 0) content.cuts.add(NOTHING_INCLUDED);
  if (styles.isCutShort()) content.cuts.add(STYLES_CUT);
  return { ...content, elements, headElements, base, isIncluded: included.size > 0, source: html };
}

function cutIncluded(included: Set<Element>, appearance: Appearance): PageContent {
  const roots = [...included].filter((element) => !closest(element.parent, (outer) => included.has(outer)));
  const isHidden = (element: Element): boolean => !included.has(element) && appearance.isHidden(element);
  return cutIntoBlocks(roots, { ...appearance, isHidden });
}

function cutVisible(root: Element, elements: Element[], appearance: Appearance): PageContent {
  const { isHidden } = appearance;
  const content = cutIntoBlocks([root], appearance);
  let shownChars = 0;
  for (const block of content.blocks) shownChars += block.text.length - block.linkChars;
  if (shownChars > CLOAKED.maxShownChars) return content;
  const holdsPage = (element: Element): boolean =>
    element.tag === "main" || element.tag === "article" || element.tag === "h1";
  const landmark = elements.find((element) => holdsPage(element) && closest(element, isHidden));
  const cloak = closest(landmark, isHidden);
  if (!cloak || textOf(cloak).trim().length < CLOAKED.minHiddenChars) return content;
  return cutIntoBlocks([root], { ...appearance, isHidden: (element) => element !== cloak && isHidden(element) });
}

function matcherFor(option: string, selectors: PageOptions["include"]): ((element: Element) => boolean) | undefined {
  const tests = [selectors ?? []].flat().map((selector) => {
    if (typeof selector === "string") return matcher(selector);
    throw new WebToolsError(
      "invalid_input",
      `${option} must be a CSS selector or a list of them, such as ["article"].`,
    );
  });
  return tests.length > 0 ? (element) => tests.some((test) => test(element)) : undefined;
}
