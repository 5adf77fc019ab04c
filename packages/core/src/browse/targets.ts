import type { ElementHandle, Frame, Page } from "playwright-core";
import { FRAME_ANSWER_MS, heldElement, MAX_FRAMES } from "../chromium/index.ts";
import { untrustedText } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { oneLine, sleep, withinTime } from "../support/index.ts";

const SELECTOR_WAIT_MS = 1500;
const POLL_MS = 100;
/** `e12` as models write it: bare, as `@e12` or `ref=e12`, or with the rest of its line. */
const REF = /^(?:["'@]?(?:ref ?[=:] ?)?(e\d+)["']?|(?:\w+ ".*" )?\[ref=["']?(e\d+)["']?\].*)$/is;

export interface ResolvedTarget {
  element: ElementHandle<Element>;
  frame: Frame;
  /** How many visible elements a selector matched. */
  matches: number;
}

export const quoteTarget = (target: string): string => `"${untrustedText(oneLine(target, 80))}"`;

/** The element that a ref or selector means at this moment, in any frame. Visible matches come first. */
export async function lookUp(page: Page, target: string, signal: AbortSignal): Promise<ResolvedTarget | undefined> {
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
      `${quoteTarget(target)} is neither a ref nor a valid selector. Use a ref from a snapshot, such as e12.`,
    );
  });
  if (inMain) return inMain;
  const frames = page
    .frames()
    .filter((frame) => frame.parentFrame() && frame.url())
    .slice(0, MAX_FRAMES);
  const found = frames.map((frame) => withinTime(FRAME_ANSWER_MS, signal, () => inFrame(frame)).catch(() => undefined));
  return (await Promise.all(found)).find(Boolean);
}

/** Like `lookUp`, but throws. A selector gets a moment to match; a ref that is gone never comes back. */
export async function findTarget(page: Page, target: string, signal: AbortSignal): Promise<ResolvedTarget> {
  for (const end = performance.now() + SELECTOR_WAIT_MS; ; await sleep(POLL_MS, signal)) {
    const found = await lookUp(page, target, signal);
    if (found) return found;
    const ref = refIn(target);
    if (ref)
      throw new WebToolsError("stale_ref", `${ref} is not on the page any more. Use a ref from the page as it is now.`);
    if (performance.now() > end) {
      throw new WebToolsError(
        "action_failed",
        `Nothing matches the selector ${quoteTarget(target)}. Use a ref from the page as it is now.`,
      );
    }
  }
}

function refIn(target: string): string | undefined {
  const [, bare, inLine] = REF.exec(target.trim()) ?? [];
  return (bare ?? inLine)?.toLowerCase();
}
