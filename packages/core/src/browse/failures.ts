import type { ElementHandle } from "playwright-core";
import { actionFailed, onElement, quotingFailure } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import { coverOf } from "./in-page/pointing.ts";

const MAX_COVER_CHARS = 120;
/** Tags that may stand among our own words. A page can make up any other. */
const KNOWN_TAG = /^(?:a|aside|button|canvas|div|footer|form|header|iframe|img|input|label|nav|p|section|span|svg|ul)$/;

export const DISABLED = "The element is disabled. Something else must be done first.";
export const NOT_VISIBLE = "The element is not visible. Open or hover over what holds it first.";
export const SECRET_NEEDS_FIELD = "A secret can be typed only into a text field.";

// Playwright says why an element could not be used only in its log.
const OBSTACLES: [symptom: RegExp, message: string][] = [
  [/element is not enabled/, DISABLED],
  [/element is not editable/, "The element is read-only."],
  [/element is not visible|outside of the viewport/, NOT_VISIBLE],
  [/element is not stable/, "The element keeps moving. Try again, or use the keyboard."],
];

/** Whether Playwright found the element unusable at least once. If not, the page never got round to answering. */
export function foundObstacle(cause: unknown): boolean {
  return /retrying \w{1,20} action/.test(messageOf(cause));
}

/** Words the failure of an action on an element. */
export async function describeFailure(cause: unknown, element?: ElementHandle<Element>): Promise<WebToolsError> {
  if (cause instanceof WebToolsError) return cause;
  const log = messageOf(cause);
  if (/not attached to the DOM/.test(log)) {
    return new WebToolsError("stale_ref", "The element has just left the page. Use a ref from the page as it is now.");
  }
  if (await element?.evaluate((node) => node.closest("[inert]") !== null).catch(() => false)) {
    return actionFailed("That part of the page takes no input now. Close or finish what is open first.");
  }
  if (/intercepts pointer events/.test(log)) return actionFailed(await describeCover(element));
  const obstacle = OBSTACLES.find(([symptom]) => symptom.test(log))?.[1];
  return actionFailed(obstacle ?? quotingFailure("The action failed.", cause));
}

async function describeCover(element: ElementHandle<Element> | undefined): Promise<string> {
  const cover = await element?.evaluate(onElement(coverOf, undefined, controlHelpers)).catch(() => undefined);
  if (!cover) return "The element is covered by another. Close or answer what lies over it first.";
  const tag = KNOWN_TAG.test(String(cover.tag)) ? `a <${cover.tag}>` : "an element";
  const ref = /^e\d{1,12}$/.test(String(cover.ref)) ? ` (${cover.ref})` : "";
  const words = `The element is covered by ${cover.isDialog ? "a dialog" : tag}${ref}, which must be closed or answered first:`;
  return quoting(words, String(cover.words), MAX_COVER_CHARS);
}
