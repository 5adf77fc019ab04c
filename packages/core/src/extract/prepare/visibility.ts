import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, type Element, isElement, shortText, textOf, withTrait } from "../html/tree.ts";
import { hidesElement } from "./stylesheets.ts";

const HIDDEN_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|u-hidden|invisible|display-none|ng-hide)(?:\s|$)/;
const SHOWN_ON_WIDE_SCREENS =
  /(?:^|\s)(?:(?:sm|md|lg|xl|2xl):!?(?:block|flex|grid|inline|table|contents|visible|not-sr-only)|d-(?:sm|md|lg|xl|xxl)-(?!none))/;
const SCREEN_READER_CLASS =
  /sr-only|visually-?hidden|screen-?reader|(?:^|[\s-])off-?screen(?:\s|$)|element-invisible|show-for-sr/i;
/** Icon fonts draw a picture for a word such as "expand_more". */
const ICON_FONT_CLASS = /(?:^|\s)material-(?:icons|symbols)/;
const ANY_HIDING_CLASS = /hid|none|invisible|sr-only|reader|screen|for-sr|material-/i;
const mayHaveHidingClass = classTest(ANY_HIDING_CLASS);
const FOLD_NAME =
  /accordion|collaps|(?:^|[\s_-])tabs?(?:[\s_-]?(?:pane|content|item|body)|[\s_-]?\d|$|\s)|answer|faq|spoiler|(?:read|show)-?more|expand|toggle-?content|disclosure/i;
const UNREADABLE =
  /(?:^|[;\s])(?:opacity\s*:\s*0(?:\.0+)?|font-size\s*:\s*(?:0(?:r?em)?|(?:[01]|0?\.\d+)p[xt])|color\s*:\s*transparent|clip-path\s*:\s*inset\((?:50|100)%\))\s*(?:;|!|$)/i;
const TEXT_COLOUR = /(?:^|[;\s])color\s*:([^;!]+)/i;
const BACKGROUND_COLOUR = /(?:^|[;\s])background(?:-color)?\s*:([^;!]+)/i;
const COLLAPSED = /(?:^|[;\s])(?:max-)?(?:height|width)\s*:\s*[01](?:px)?\s*(?:;|!|$)/i;
const SCRIPT_NOTICE = /javascript|\bjs\b|browser|enable|\bscript/i;
const MAX_NOTICE_CHARS = 400;
const MAX_QUESTION_CHARS = 200;

/** What is known of one page's hidden parts. */
interface Hiding {
  elements: Element[];
  panels: Set<Element>;
  selectors: Set<string>;
  byClass: Map<string, boolean>;
  controlled: Set<string> | undefined;
}

/**
 * A test for the elements that no visitor sees. Folded parts (tabs, accordions) are a click away and count as seen.
 * `aria-hidden` does not hide: cookie walls put it on the whole page.
 */
export function createHiddenTest(
  elements: Element[],
  selectors: Set<string>,
  panels: Set<Element>,
): (element: Element) => boolean {
  return isHidden.bind(undefined, { elements, panels, selectors, byClass: new Map(), controlled: undefined });
}

function isHidden(hiding: Hiding, element: Element): boolean {
  if (element.tag === "noscript") return isScriptNotice(element);
  if (element.tag === "dialog") return attribute(element, "open") === undefined;
  if (element.attributes.length === 0 || element.tag === "body" || element.tag === "html") return false;
  const isOutOfSight =
    hiddenByAttribute(element) ||
    (element.className !== "" && hiddenByClass(hiding, element)) ||
    (element.id !== "" && hiding.selectors.size > 0 && hiding.selectors.has(`#${element.id}`));
  return isOutOfSight && !isFolded(hiding, element);
}

function hiddenByClass({ byClass, selectors }: Hiding, element: Element): boolean {
  if (selectors.size === 0 && !mayHaveHidingClass(element)) return false;
  const { className } = element;
  let verdict = byClass.get(className);
  if (verdict === undefined) {
    verdict = isHidingClass(className);
    if (selectors.size > 0) for (const name of className.split(/\s+/)) verdict ||= selectors.has(`.${name}`);
    byClass.set(className, verdict);
  }
  return verdict;
}

function isFolded(hiding: Hiding, element: Element): boolean {
  if (hiding.panels.has(element) || attribute(element, "role") === "tabpanel") return true;
  if (attribute(element, "hidden") === "until-found") return true;
  if (SCREEN_READER_CLASS.test(element.className) || ICON_FONT_CLASS.test(element.className)) return false;
  if (FOLD_NAME.test(`${element.className} ${element.id}`) || isOneOfCodeTabs(element)) return true;
  if (element.traits & Trait.block && /accordion|faq|spoiler/i.test(element.parent?.className ?? "")) return true;
  if (followsQuestion(element)) return true;
  hiding.controlled ??= controlledIds(hiding.elements);
  return hiding.controlled.has(element.id);
}

/** Whether a control's words are a question that it unfolds the answer to. "Need help?" is too short for that. */
export function isQuestion(text: string): boolean {
  if (text.length > MAX_QUESTION_CHARS) return false;
  return /(?:\?|？)[ +▾▼]{0,2}$/.test(text) && (text.split(" ").length > 2 || text.includes("？"));
}

/** Whether a box holds just a question to click on and `answer`. */
function followsQuestion(answer: Element): boolean {
  const siblings = answer.parent?.children ?? [];
  const [first, second] = siblings.length <= 5 ? siblings.filter(isElement) : [];
  if (!first || second !== answer || !(answer.traits & Trait.block)) return false;
  const isClickable = first.tag === "button" || (first.traits & Trait.heading) > 0;
  return isClickable && isQuestion(shortText(first, MAX_QUESTION_CHARS) ?? "");
}

function isHidingClass(className: string): boolean {
  if (!ANY_HIDING_CLASS.test(className) || SHOWN_ON_WIDE_SCREENS.test(className)) return false;
  return HIDDEN_CLASS.test(className) || isForScreenReaders(className) || ICON_FONT_CLASS.test(className);
}

export function isForScreenReaders(className: string): boolean {
  // Drupal puts "field--label-visually_hidden" and the like on content whose label alone is hidden.
  return SCREEN_READER_CLASS.test(className) && !/label-|not-sr|:sr-only/.test(className);
}

function hiddenByAttribute(element: Element): boolean {
  if (attribute(element, "hidden") !== undefined) return true;
  const style = attribute(element, "style");
  if (!style) return false;
  if (hidesElement(style) || (COLLAPSED.test(style) && /overflow\s*:\s*hidden/i.test(style))) return true;
  // Fade-ins and gradient text start transparent, and layouts zero a parent's font, so these hide only plain, bare text.
  return (
    (UNREADABLE.test(style) || matchesItsBackground(style)) &&
    !/transform|transition|animation|filter|background-(?:clip|image)|stroke/i.test(style) &&
    !/bg-clip|gradient/.test(element.className) &&
    !element.children.some(isElement)
  );
}

function matchesItsBackground(style: string): boolean {
  const [text, background] = [TEXT_COLOUR, BACKGROUND_COLOUR].map((property) =>
    property
      .exec(style)?.[1]
      ?.replace(/\s/g, "")
      .toLowerCase()
      .replace(/^(?:white|#ffffff|rgb\(255,255,255\))$/, "#fff"),
  );
  // Keywords such as "inherit" stand for a different colour in each property.
  return text !== undefined && text === background && !/^(?:inherit|initial|unset|revert)/.test(text);
}

function isScriptNotice(noscript: Element): boolean {
  const text = textOf(noscript).trim();
  return text.length < MAX_NOTICE_CHARS && (text === "" || SCRIPT_NOTICE.test(text));
}

function isOneOfCodeTabs(element: Element): boolean {
  const holdsCode = (candidate: Element): boolean => ((candidate.traits | candidate.contents) & Trait.preformatted) > 0;
  return holdsCode(element) && /tab|code-?group|switch/i.test(`${element.className} ${element.parent?.className}`);
}

/** The ids of the elements that some control on the page unfolds. */
function controlledIds(elements: Element[]): Set<string> {
  const ids = new Set<string>();
  for (const element of withTrait(elements[0] as Element, Trait.ariaControls)) {
    const targets = attribute(element, "aria-controls");
    if (targets && !attribute(element, "aria-haspopup")) for (const id of targets.split(/\s+/)) ids.add(id);
  }
  ids.delete("");
  return ids;
}
