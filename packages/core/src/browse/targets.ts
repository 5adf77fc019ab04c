import type { ElementHandle, Frame, Page } from "playwright-core";
import { actionFailed, FRAME_ANSWER_MS, heldElement, MAX_FRAMES, scriptFor } from "../chromium/index.ts";
import { untrustedText } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type CallContext, oneLine, withinTime } from "../support/index.ts";
import { scaledWait } from "./deadline.ts";
import type { ActionStep } from "./perform.ts";
import { poll } from "./poll.ts";

const SELECTOR_WAIT_MS = 1500;
const POINT = /^\(?([\d.]{1,8}%?) ?, ?([\d.]{1,8}%?)\)?$/;
const SHIFT = /^([+-]?[\d.]{1,8}) ?, ?([+-]?[\d.]{1,8})$/;
/** `e12` as models write it: bare, as `@e12` or `ref=e12`, or with the rest of its line. */
const REF = /^(?:["'@]?(?:ref ?[=:] ?)?(e\d+)["']?|(?:\w+ ".*" )?\[ref=["']?(e\d+)["']?\].*)$/is;

export interface ResolvedTarget {
  element: ElementHandle<Element>;
  frame: Frame;
  /** How many visible elements a selector matched. */
  matches: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

/** Where the pointer goes: an element, a point measured from its top left corner, or a point of a screenshot. */
export interface PointerTarget {
  element: ElementHandle<Element>;
  position?: ScreenPoint;
  inViewport?: ScreenPoint;
}

/** The caller's own words, for a message. */
export const quoteInput = (text: string): string => `"${untrustedText(oneLine(text, 80))}"`;

/** The element that a ref or selector means at this moment, in any frame. Visible matches come first. */
export async function lookUp(page: Page, target: string, context: CallContext): Promise<ResolvedTarget | undefined> {
  const ref = refIn(target);
  async function inFrame(frame: Frame): Promise<ResolvedTarget | undefined> {
    if (ref) {
      const element = await heldElement(frame, ref);
      return element && { element, frame, matches: 1 };
    }
    const all = frame.locator(target);
    const matches = await all.filter({ visible: true }).count();
    const [element] = await (matches > 0 ? all.filter({ visible: true }) : all).first().elementHandles();
    return element && { element: element as ElementHandle<Element>, frame, matches };
  }

  const inMain = await inFrame(page.mainFrame()).catch((error) => {
    if (!/selector|Unknown engine|Unexpected token/i.test(messageOf(error))) throw error;
    throw new WebToolsError(
      "invalid_input",
      `${quoteInput(target)} is neither a ref nor a valid selector. Use a ref from a snapshot, such as e12.`,
    );
  });
  if (inMain) return inMain;
  const frames = page
    .frames()
    .filter((frame) => frame.parentFrame() && frame.url())
    .slice(0, MAX_FRAMES);
  const found = frames.map((frame) =>
    withinTime(scaledWait(FRAME_ANSWER_MS, context), context.signal, () => inFrame(frame)).catch(() => undefined),
  );
  return (await Promise.all(found)).find(Boolean);
}

/** Like `lookUp`, but throws. A selector gets a moment to match; a ref that is gone never comes back. */
export async function findTarget(page: Page, target: string, context: CallContext): Promise<ResolvedTarget> {
  const ref = refIn(target);
  const waitMs = ref ? 0 : scaledWait(SELECTOR_WAIT_MS, context);
  const found = await poll(waitMs, context, () => lookUp(page, target, context));
  if (found) return found;
  const nextStep = "Use a ref from the page as it is now.";
  if (ref) throw new WebToolsError("stale_ref", `${ref} is not on the page any more. ${nextStep}`);
  throw actionFailed(`Nothing matches the selector ${quoteInput(target)}. ${nextStep}`);
}

/** Splits `e4@10,20` into its element and its point. `@10,20` and `10,20` have no element. */
export function splitTarget(target: string): { selector: string; point?: [x: string, y: string] } {
  const at = target.lastIndexOf("@");
  const [, x, y] = POINT.exec(target.slice(at + 1).trim()) ?? [];
  return x && y ? { selector: target.slice(0, Math.max(0, at)).trim(), point: [x, y] } : { selector: target };
}

/** A distance such as `+40,0`, which its sign tells from a point. */
export function shiftIn(text: string): ScreenPoint | undefined {
  const [, x, y] = SHIFT.exec(text.trim()) ?? [];
  return x && y && /[+-]/.test(text) ? { x: Number(x), y: Number(y) } : undefined;
}

/** A point in pixels, from pixels or percentages of a box. Throws if it lies outside. */
export function pointWithin(
  [x, y]: [string, string],
  box: { width: number; height: number },
  what: string,
): ScreenPoint {
  const pixels = (text: string, length: number): number =>
    text.endsWith("%") ? (Number.parseFloat(text) / 100) * length : Number(text);
  const point = { x: pixels(x, box.width), y: pixels(y, box.height) };
  // The far edge itself belongs to whatever comes next.
  if (point.x <= box.width && point.y <= box.height) {
    return { x: Math.min(point.x, box.width - 1), y: Math.min(point.y, box.height - 1) };
  }
  const size = `${Math.round(box.width)} by ${Math.round(box.height)}`;
  throw new WebToolsError("invalid_input", `The point ${x},${y} is outside ${what}, which is ${size} pixels.`);
}

export async function targetInViewport({ tab, hold }: ActionStep, point: [string, string]): Promise<PointerTarget> {
  const inViewport = pointWithin(point, tab.page.viewportSize() ?? { width: 0, height: 0 }, "the screenshot");
  const hit = scriptFor(
    (watcher, { x, y }: ScreenPoint) => watcher.elementAt(x, y) ?? document.documentElement,
    inViewport,
  );
  return { element: hold(await tab.page.evaluateHandle<Element>(hit)), inViewport };
}

/** What has the focus, in whichever frame. */
export async function focusedControl({ tab, hold }: ActionStep): Promise<ElementHandle<Element>> {
  for (let frame = tab.page.mainFrame(); ; ) {
    const element = hold(await frame.evaluateHandle<Element>(scriptFor((watcher) => watcher.focused())));
    const inner = await element.contentFrame();
    if (!inner) return element;
    frame = inner;
  }
}

export function refIn(target: string): string | undefined {
  const [, bare, inLine] = REF.exec(target.trim()) ?? [];
  return (bare ?? inLine)?.toLowerCase();
}
