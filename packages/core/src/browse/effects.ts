import type { ElementHandle } from "playwright-core";
import { onElement } from "../chromium/index.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import { isDrawn, placeOf } from "./in-page/pointing.ts";
import type { ActionStep } from "./perform.ts";
import { focusedControl } from "./targets.ts";

/** Says what an action did that no line of a snapshot shows. */
export type EffectDescriber = () => Promise<string | undefined>;

/** For input to a canvas, whose picture may well have changed. */
export async function describeDrawing(step: ActionStep): Promise<string | undefined> {
  const element = step.lastFound() ?? (await focusedControl(step));
  if (!(await element.evaluate(onElement(isDrawn, undefined, controlHelpers)))) return undefined;
  const nextStep = step.session.options.screenshots
    ? "Take a screenshot to see it."
    : "Screenshots are not allowed (browser.screenshots).";
  return `The input was sent. Its effect is drawn on a canvas, which has no text. ${nextStep}`;
}

/** Begins to watch an element that is about to be dragged. */
export async function watchMove(step: ActionStep, element: ElementHandle<Element>): Promise<EffectDescriber> {
  const measure = (): Promise<ReturnType<typeof placeOf>> => element.evaluate(onElement(placeOf));
  const before = await measure();
  return async () => {
    const after = await measure();
    if (!before || !after) return "It was dragged, and the page drew it anew.";
    const [x, y] = [after.x - before.x, after.y - before.y].map((pixels) => (pixels < 0 ? `${pixels}` : `+${pixels}`));
    if (after.width !== before.width || after.height !== before.height)
      return `It is now ${after.width} by ${after.height} pixels.`;
    if (after.x !== before.x || after.y !== before.y) return `It moved by ${x},${y} pixels.`;
    if (after.content !== before.content) return "It was dragged, and what is in it moved or changed.";
    return (
      (await describeDrawing(step)) ??
      "It was dragged, but stayed in place. If it has a handle, give that, or a point on it, as the target."
    );
  };
}
