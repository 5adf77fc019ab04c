import type { Styles } from "../css/cascade.ts";
import {
  isNotable,
  isOutOfSight,
  matchesItsBackground,
  NO_STYLE,
  type Property,
  type Style,
} from "../css/properties.ts";
import { classReader } from "../html/classes.ts";
import { attribute, type Element, isElement, textOf } from "../html/tree.ts";
import { createFoldTest } from "./folds.ts";

const HIDDEN_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|u-hidden|invisible|display-none|ng-hide)(?:\s|$)/;
const SHOWN_ON_WIDE_SCREENS =
  /(?:^|\s)(?:(?:sm|md|lg|xl|2xl):!?(?:block|flex|grid|inline|table|contents|visible|not-sr-only)|d-(?:sm|md|lg|xl|xxl)-(?!none))/;
const SCREEN_READER_CLASS =
  /sr-only|visually-?hidden|screen-?reader|(?:^|[\s-])off-?screen(?:\s|$)|element-invisible|show-for-sr/i;
/** Icon fonts draw a picture for a word such as "expand_more". */
const ICON_FONT_CLASS = /(?:^|\s)material-(?:icons|symbols)/;
const hasHidingClass = classReader(isHidingClass);
/** What a script brings in as it is scrolled to, or once it has laid it out. */
const REVEALED_CLASS = /anim|fade|reveal|\bwow\b|\baos\b|invisible|slide|carousel|swiper|lazy/i;
const UNREADABLE: Property[] = ["opacity", "font-size", "color", "clip-path"];
const SIZES: Property[] = ["height", "max-height", "width", "max-width"];
const EFFECTS: Property[] = ["transform", "transition", "animation", "filter", "background-clip"];
const SCRIPT_NOTICE = /javascript|\bjs\b|browser|enable|\bscript/i;
const MAX_NOTICE_CHARS = 400;

/**
 * A test for the elements that no visitor sees. Folded parts (tabs, accordions) are a click away and count as seen.
 * `aria-hidden` does not hide: cookie walls put it on the whole page.
 */
export function createHiddenTest(
  elements: Element[],
  styles: Styles,
  panels: Set<Element>,
): (element: Element) => boolean {
  const isFolded = createFoldTest(elements, styles, panels);
  return (element) => {
    const { tag, className } = element;
    if (tag === "noscript") return isScriptNotice(element);
    if (tag === "dialog") return attribute(element, "open") === undefined;
    if (tag === "body" || tag === "html") return false;
    const isHidden =
      hasHidingClass(element) || attribute(element, "hidden") !== undefined || isHiddenByStyle(element, styles);
    if (!isHidden) return false;
    const isNeverShown =
      !panels.has(element) && (SCREEN_READER_CLASS.test(className) || ICON_FONT_CLASS.test(className));
    return isNeverShown || !isFolded(element);
  };
}

function isHiddenByStyle(element: Element, styles: Styles): boolean {
  const style = styles.of(element);
  if (style === NO_STYLE) return false;
  const inline = styles.inlineOf(element);
  if (style.display === "none" || isOutOfSight(inline) || isCollapsed(inline)) return true;
  const background = style["text-indent"] && styles.valueOf(element, "background");
  if (isOutOfSight({ ...style, visibility: undefined, background })) return true;
  // Fade-ins and gradient text start unseen, and layouts zero a parent's font, so the rest hide only plain, bare text.
  const isInvisible = isNotable("visibility", style.visibility);
  const isUnreadable = UNREADABLE.some((name) => isNotable(name, style[name])) || matchesItsBackground(style);
  if (!isInvisible && (!isUnreadable || element.children.some(isElement))) return false;
  const hasEffect = EFFECTS.some((name) => (styles.valueOf(element, name) ?? "none") !== "none");
  const hasPicture = /url\(|gradient/.test(styles.valueOf(element, "background") ?? "");
  const isRevealed = REVEALED_CLASS.test(element.className) || attribute(element, "data-aos") !== undefined;
  return !hasEffect && !hasPicture && !isRevealed && !/bg-clip|gradient/.test(element.className);
}

const isCollapsed = (style: Style): boolean =>
  style.overflow === "hidden" && SIZES.some((name) => /^[01](?:px)?$/.test(style[name] ?? ""));

function isHidingClass(className: string): boolean {
  if (SHOWN_ON_WIDE_SCREENS.test(className)) return false;
  return HIDDEN_CLASS.test(className) || isForScreenReaders(className) || ICON_FONT_CLASS.test(className);
}

export function isForScreenReaders(className: string): boolean {
  // Drupal puts "field--label-visually_hidden" and the like on content whose label alone is hidden.
  return SCREEN_READER_CLASS.test(className) && !/label-|not-sr|:sr-only/.test(className);
}

function isScriptNotice(noscript: Element): boolean {
  const text = textOf(noscript).trim();
  return text.length < MAX_NOTICE_CHARS && (text === "" || SCRIPT_NOTICE.test(text));
}
