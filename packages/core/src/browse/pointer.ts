import { actionFailed, onElement } from "../chromium/index.ts";
import { sleep } from "../support/index.ts";
import { foundObstacle, NOT_VISIBLE } from "./failures.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import { approachTo, dragHandleOf } from "./in-page/pointing.ts";
import { nextPaint, whileHolding } from "./keyboard.ts";
import type { ActionStep } from "./perform.ts";
import type { PointerTarget, ScreenPoint } from "./targets.ts";
import type { ClickOptions } from "./types.ts";

/** Libraries take a shorter move for a click that slipped. */
const DRAG_START_PIXELS = 10;
const DRAG_STEPS = 8;
/** Sortable lists ignore the pointer while their items make way. */
const MAKE_WAY_MS = 250;
const MIN_RETRY_MS = 3000;

export async function click(step: ActionStep, pointed: PointerTarget, options: ClickOptions = {}): Promise<void> {
  const { button = "left", clickCount = 1, modifiers = [] } = options;
  const { element, position, inViewport } = pointed;
  if (inViewport) {
    const { x, y } = inViewport;
    return whileHolding(step, modifiers, () => step.tab.page.mouse.click(x, y, { button, clickCount }));
  }
  const countPresses = (): Promise<number> => element.evaluate(onElement(({ watcher }) => watcher.presses()));
  const [approach, pressesBefore] = await Promise.all([approachOf(pointed), countPresses()]);
  const isPlain = button === "left" && clickCount === 1 && modifiers.length === 0 && !position;
  // A click in the middle of the label could land on a link in it.
  if (approach === "label" && isPlain) return element.evaluate((field) => (field as HTMLElement).click());

  const force = approach !== "directly";
  async function attempt(): Promise<void> {
    try {
      await element.click({ ...step.waitOptions, button, clickCount, position, force, noWaitAfter: true });
    } catch (error) {
      if (!isTimeout(error)) throw error;
      // Input that is on its way arrives before the next paint. A page that has left is not clicked again either.
      await nextPaint(step);
      if ((await countPresses().catch(() => undefined)) === pressesBefore) throw error;
      step.session.note("The input was sent. The page was slow to take it.");
    }
  }
  await whileHolding(step, modifiers, () => retryWhileBusy(step, attempt));
}

export async function hover(step: ActionStep, pointed: PointerTarget): Promise<void> {
  const { element, position, inViewport } = pointed;
  if (inViewport) return step.tab.page.mouse.move(inViewport.x, inViewport.y);
  const force = (await approachOf(pointed)) !== "directly";
  return retryWhileBusy(step, () => element.hover({ ...step.waitOptions, position, force }));
}

function approachOf({ element, position }: PointerTarget): Promise<ReturnType<typeof approachTo>> {
  return element.evaluate(onElement(approachTo, position, controlHelpers));
}

const isTimeout = (error: unknown): boolean => (error as Error).name === "TimeoutError";

/** Playwright's time limit is meant for an element that cannot be used, but also runs while a page is merely busy. */
async function retryWhileBusy({ context }: ActionStep, attempt: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const hasTime = !context.signal.aborted && context.remainingMs() >= MIN_RETRY_MS;
      if (!isTimeout(error) || foundObstacle(error) || !hasTime) throw error;
    }
  }
}

/** Presses at one place, moves to another or by a distance, and lets go. This serves HTML5 dragging too. */
export async function dragBetween(
  step: ActionStep,
  from: PointerTarget,
  to: PointerTarget | { shift: ScreenPoint },
): Promise<void> {
  const { mouse } = step.tab.page;
  const isWhole = !from.position && !from.inViewport;
  const grip = isWhole ? { element: step.hold(await from.element.evaluateHandle(onElement(dragHandleOf))) } : from;
  // Both ends should be in view before the button goes down.
  if ("element" in to && !to.inViewport && !from.inViewport) await to.element.scrollIntoViewIfNeeded(step.waitOptions);
  await hover(step, grip);
  const start = await pointOf(grip);
  const endNow = async (): Promise<ScreenPoint> =>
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

async function pointOf({ element, position, inViewport }: PointerTarget): Promise<ScreenPoint> {
  if (inViewport) return inViewport;
  const box = await element.boundingBox();
  if (!box) throw actionFailed(NOT_VISIBLE);
  return { x: box.x + (position?.x ?? box.width / 2), y: box.y + (position?.y ?? box.height / 2) };
}

function isInView({ tab }: ActionStep, { x, y }: ScreenPoint): boolean {
  const { width, height } = tab.page.viewportSize() ?? { width: Infinity, height: Infinity };
  return x >= 0 && y >= 0 && x < width && y < height;
}
