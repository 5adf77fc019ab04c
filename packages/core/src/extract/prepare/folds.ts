// Hidden parts that are a click away, and so count as seen: tabs, accordions, footnotes.
import type { Styles } from "../css/cascade.ts";
import { Trait } from "../html/tags.ts";
import { attribute, childElements, type Element, find, isElement, shortText } from "../html/tree.ts";

const FOLD_NAME =
  /accordion|collaps|(?:^|[\s_-])tabs?(?:[\s_-]?(?:pane|content|item|body)|[\s_-]?\d|$|\s)|answer|faq|spoiler|(?:read|show)-?more|expand|toggle-?content|disclosure/i;
const NOTES_NAME = /(?:foot|end|side|margin)-?note|references/i;
/** A selector that hides something only until a visitor opens it. */
const CLOSED_STATE = /\b(?:closed|folded|collapsed)\b|expanded|\[open\]|\.open\b/i;
const TOGGLE_NAME = /toggle|trigger|expand|accordion|collaps/i;
const MORE_LABEL = /\b(?:more|details?|mehr|plus|détails|más|detalles|mais|dettagli|meer)(?![\p{L}])/iu;
const MAX_LABEL_CHARS = 30;
const TARGET_ATTRIBUTES = ["href", "data-target", "data-bs-target"];
const MAX_QUESTION_CHARS = 200;
const MAX_SIBLINGS = 40;
/** A hidden box with less is a message for another state, such as "Sold out". */
const MIN_PANEL_CHARS = 120;

export function createFoldTest(
  elements: Element[],
  styles: Styles,
  panels: Set<Element>,
): (hidden: Element) => boolean {
  let targets: Set<string> | undefined;
  return (element) => {
    if (panels.has(element) || attribute(element, "role") === "tabpanel") return true;
    if (attribute(element, "hidden") === "until-found") return true;
    if (FOLD_NAME.test(`${element.className} ${element.id}`) || isOneOfCodeTabs(element)) return true;
    if (element.traits & Trait.block && /accordion|faq|spoiler/i.test(element.parent?.className ?? "")) return true;
    if (followsQuestion(element) || isFoldedBySheet(element, styles)) return true;
    if (!element.id) return false;
    targets ??= targetsOfControls(elements);
    return targets.has(element.id);
  };
}

function isFoldedBySheet(element: Element, styles: Styles): boolean {
  const selectors = styles.selectorsOf(element);
  if (selectors.length === 0) return false;
  const namesFold = (selector: string): boolean =>
    FOLD_NAME.test(selector.replace(/[.#]/g, " ")) || CLOSED_STATE.test(selector);
  if (selectors.some(namesFold) || styles.showsOnClick(element)) return true;
  if (NOTES_NAME.test(`${element.className} ${element.id}`)) return true;
  const siblings = siblingBoxesOf(element);
  const before = siblings[siblings.indexOf(element) - 1];
  if (before && isToggle(before, styles)) return true;
  if (!isPanelSized(element)) return false;
  if (selectors.some((selector) => TOGGLE_NAME.test(selector))) return true;
  return (before !== undefined && offersMore(before)) || isOneOfPanels(element, siblings, styles);
}

function siblingBoxesOf({ parent, traits }: Element): Element[] {
  if (!parent || parent.children.length > MAX_SIBLINGS || !(traits & Trait.block)) return [];
  // Component libraries write each box's sheet just before it.
  return childElements(parent).filter((sibling) => !(sibling.traits & Trait.head));
}

const isPanelSized = (box: Element): boolean =>
  (box.contents & Trait.heading) > 0 || shortText(box, MIN_PANEL_CHARS) === undefined;

/** A button such as "Show details", or a box that holds just that. */
function offersMore(element: Element): boolean {
  const isButton = (one: Element): boolean => one.tag === "button" || attribute(one, "role") === "button";
  const label = shortText(element, MAX_LABEL_CHARS) ?? "";
  return MORE_LABEL.test(label) && (isButton(element) || find(element, isButton) !== undefined);
}

/** A link or a form's button does something else when it is clicked. */
function isToggle(element: Element, styles: Styles): boolean {
  if (attribute(element, "aria-haspopup") || element.contents & Trait.field) return false;
  if (attribute(element, "aria-expanded") !== undefined || TOGGLE_NAME.test(element.className)) return true;
  if (element.tag === "a" || element.tag === "button" || /btn|button/.test(element.className)) return false;
  return attribute(element, "onclick") !== undefined || styles.valueOf(element, "cursor") === "pointer";
}

/** Whether it is one of several tabs or slides, of which the current one is shown. */
function isOneOfPanels(panel: Element, siblings: Element[], styles: Styles): boolean {
  const [rule = ""] = styles.selectorsOf(panel);
  const isExempt = (other: Element): boolean =>
    styles.of(other).display !== "none" && styles.selectorsOf(other).includes(rule);
  if (styles.of(panel).display === "none") return siblings.some(isExempt);
  // Slides that lie on top of each other keep their places, so that the box does not change in size.
  const slides = siblings.filter((other) => shortText(other, MAX_LABEL_CHARS) !== "");
  const shown = slides.filter((other) => styles.of(other).visibility !== "hidden");
  return slides.length > 2 && shown.length === 1;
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

function isOneOfCodeTabs(element: Element): boolean {
  const holdsCode = (candidate: Element): boolean => ((candidate.traits | candidate.contents) & Trait.preformatted) > 0;
  return holdsCode(element) && /tab|code-?group|switch/i.test(`${element.className} ${element.parent?.className}`);
}

/** The ids of the elements that some control on the page unfolds, or some link leads to. */
function targetsOfControls(elements: Element[]): Set<string> {
  const ids = new Set<string>();
  for (const element of elements) {
    const isControl = element.tag === "a" || element.tag === "button" || element.traits & Trait.ariaControls;
    if (!isControl || attribute(element, "aria-haspopup")) continue;
    for (const id of attribute(element, "aria-controls")?.split(/\s+/) ?? []) ids.add(id);
    const target = TARGET_ATTRIBUTES.map((name) => attribute(element, name)).find((value) => value?.startsWith("#"));
    if (target && !opensDialog(element)) ids.add(target.slice(1));
  }
  ids.delete("");
  return ids;
}

const opensDialog = (control: Element): boolean =>
  /modal|popup|lightbox|fancybox|dialog/i.test(control.attributes.join());
