// Finds the places in a page's content that scripts have yet to fill.
import type { PageBlock } from "../blocks/types.ts";
import { classTest } from "../html/classes.ts";
import { attribute, closest, type Element } from "../html/tree.ts";
import { type DiagnosedPage, isWidget } from "./content.ts";

export const LOADING_WORDS =
  "loading|fetching|please wait|one moment|chargement|cargando|caricamento|wird geladen|загрузка|加载中|読み込み中";

/** These are ordinary words too, so they take an ellipsis to make a placeholder. */
const BUSY_WORDS = "checking|retrieving|calculating|waiting for|connecting|updating";
const SAYS_LOADING = new RegExp(String.raw`^(?:${LOADING_WORDS}|${BUSY_WORDS})[^.…]{0,30}(?:\.{3}|…)$`, "i");
const MAY_SAY_LOADING = new RegExp(`^(?:${LOADING_WORDS})(?: [a-z]{1,15}){0,3}$`, "i");
const hasLoadingClass = classTest(
  /(?:^|\s)(?:skeleton|spinner|loader|is-loading|animate-pulse|placeholder-(?:glow|wave))\b/,
);
/** Controls and pictures show their own progress, and a heading may simply be about loading. */
const NO_CONTAINER = /^(?:h[1-6]|a|button|option|label|title|text|code|img|svg|input|th|dt|figure|picture|script)$/;
const BOX = /^(?:div|p|span|section)$/;
const CONTROL = /^(?:button|form|a|template)$/;
const MAX_PLACEHOLDERS = 100;
const MAX_NOTICE_CHARS = 250;
const MIN_LANDMARK_CHARS = 5;

/** Whether a library will fetch an element's content by itself. */
export function loadsFragment(element: Element): boolean {
  const trigger = attribute(element, "hx-trigger");
  if (trigger && /\b(?:load|revealed|intersect)/.test(trigger)) return true;
  const isFrame = element.tag === "turbo-frame" || element.tag === "include-fragment";
  return isFrame && attribute(element, "src") !== undefined;
}

export const isMarkedBusy = (element: Element): boolean =>
  attribute(element, "aria-busy") === "true" || hasLoadingClass(element);

function isPlaceholder(element: Element): boolean {
  const isEmptyBar = attribute(element, "role") === "progressbar" && attribute(element, "aria-valuenow") === undefined;
  if (isEmptyBar || isMarkedBusy(element) || loadsFragment(element)) return true;
  const text = element.children.length <= 3 && element.children.findLast((child) => typeof child === "string")?.trim();
  if (!text || text.length > MAX_NOTICE_CHARS) return false;
  if (SAYS_LOADING.test(text)) return true;
  // With no ellipsis, "Loading dock" is a placeholder only in a box that a script can find.
  const isNamed = (box?: Element): boolean => Boolean(box?.id || box?.className);
  const isFindable = isNamed(element) || (element.parent?.children.length === 1 && isNamed(element.parent));
  return isFindable && BOX.test(element.tag) && MAY_SAY_LOADING.test(text);
}

/** The nearest block with some words that starts before an element. */
function blockBefore(blocks: PageBlock[], { index }: Element): PageBlock | undefined {
  let nearest: PageBlock | undefined;
  for (const block of blocks) {
    const at = block.holder.index;
    if (at < index && at > (nearest?.holder.index ?? -1) && block.text.length >= MIN_LANDMARK_CHARS) nearest = block;
  }
  return nearest;
}

function isInContent({ page, shown }: DiagnosedPage, element: Element): boolean {
  const before = blockBefore(page.blocks, element);
  if (NO_CONTAINER.test(element.tag) || closest(element, page.isHidden)) return false;
  // The boxes that were opened since that block say what the placeholder is for.
  const isOwnBox = ({ index }: Element): boolean => index > (before?.holder.index ?? 0);
  if (closest(element, (box) => isOwnBox(box) && (CONTROL.test(box.tag) || isWidget(box)))) return false;
  return shown[0]?.holder === element || (before !== undefined && shown.includes(before));
}

/** Whether a placeholder, such as "Loading prices…", opens the content or stands right after text of it. */
export function hasPlaceholderInContent(read: DiagnosedPage): boolean {
  const placeholders = read.page.elements.filter(isPlaceholder).slice(0, MAX_PLACEHOLDERS);
  return placeholders.some((element) => isInContent(read, element));
}
