import type { ElementHandle } from "playwright-core";
import { onElement, scriptFor } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { sleep } from "../support/index.ts";
import { clickDecoratedTick, gripOf, type ScrollDirection, scrollPane } from "./in-page/pointing.ts";
import { nextPaint, whileHolding } from "./keyboard.ts";
import type { Step } from "./perform.ts";
import type { Point, Spot } from "./targets.ts";
import type { ClickOptions } from "./types.ts";

/** Libraries take a shorter move for a click that slipped. */
const DRAG_START_PIXELS = 10;
const DRAG_STEPS = 8;
/** Sortable lists ignore the pointer while their items make way. */
const MAKE_WAY_MS = 250;

export async function click(step: Step, spot: Spot, options: ClickOptions = {}): Promise<void> {
  const { button = "left", clickCount = 1, modifiers = [] } = options;
  const { element, position, inViewport } = spot;
  const isPlain = button === "left" && clickCount === 1 && modifiers.length === 0 && !position && !inViewport;
  if (isPlain && (await element.evaluate(clickDecoratedTick))) return;
  await whileHolding(step, modifiers, () =>
    inViewport
      ? step.tab.page.mouse.click(inViewport.x, inViewport.y, { button, clickCount })
      : element.click({ ...step.waitOptions, button, clickCount, position, noWaitAfter: true }),
  );
}

export function hover({ tab, waitOptions }: Step, { element, position, inViewport }: Spot): Promise<void> {
  return inViewport ? tab.page.mouse.move(inViewport.x, inViewport.y) : element.hover({ ...waitOptions, position });
}

/** Presses at one spot, moves to another or by a distance, and lets go. This serves HTML5 dragging too. */
export async function dragBetween(step: Step, from: Spot, to: Spot | { shift: Point }): Promise<void> {
  const { mouse } = step.tab.page;
  const isWhole = !from.position && !from.inViewport;
  const grip = isWhole ? { element: step.hold(await from.element.evaluateHandle(onElement(gripOf))) } : from;
  // Both ends should be in view before the button goes down.
  if ("element" in to && !to.inViewport && !from.inViewport) await to.element.scrollIntoViewIfNeeded(step.waitOptions);
  await hover(step, grip);
  const start = await pointOf(grip);
  const endNow = async (): Promise<Point> =>
    "shift" in to ? { x: start.x + to.shift.x, y: start.y + to.shift.y } : pointOf(to);
  let end = await endNow();

  await mouse.down();
  try {
    const share = Math.min(1, DRAG_START_PIXELS / Math.hypot(end.x - start.x, end.y - start.y));
    await mouse.move(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share, { steps: 2 });
    await nextPaint(step);
    if ("element" in to && !isInView(step, end)) {
      await to.element.evaluate((node) => node.scrollIntoView({ block: "center", behavior: "instant" }));
      end = await endNow();
    }
    await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    await sleep(MAKE_WAY_MS, step.context.signal);
    // The place of a drop is decided by the last `dragover`, which needs a move of its own.
    await mouse.move(end.x, end.y);
    await nextPaint(step);
  } finally {
    await mouse.up();
  }
}

async function pointOf({ element, position, inViewport }: Spot): Promise<Point> {
  if (inViewport) return inViewport;
  const box = await element.boundingBox();
  if (!box)
    throw new WebToolsError("action_failed", "The element is not visible. Open or hover over what holds it first.");
  return { x: box.x + (position?.x ?? box.width / 2), y: box.y + (position?.y ?? box.height / 2) };
}

function isInView({ tab }: Step, { x, y }: Point): boolean {
  const { width, height } = tab.page.viewportSize() ?? { width: Infinity, height: Infinity };
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Scrolls the page, or an element's pane. An element without a direction is brought into view. */
export async function scroll(
  step: Step,
  element: ElementHandle<Element> | undefined,
  to: ScrollDirection | undefined,
): Promise<void> {
  if (element && !to) await element.evaluate((node) => node.scrollIntoView({ block: "start", behavior: "instant" }));
  else {
    const pageScroller = scriptFor((watcher) => watcher.scroller());
    const start = element ?? step.hold(await step.tab.page.evaluateHandle<Element>(pageScroller));
    const hasMoved = await start.evaluate(onElement(scrollPane, to ?? "down"));
    if (!hasMoved) step.session.note("It does not scroll any further that way.");
  }
  // Scroll listeners and observers run with the next frame.
  await nextPaint(step);
}
