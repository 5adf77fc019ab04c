import type { ElementHandle } from "playwright-core";
import { onElement, scriptFor } from "../chromium/index.ts";
import { paneOf, type ScrollDirection } from "./in-page/panes.ts";
import { nextPaint } from "./keyboard.ts";
import type { ActionStep } from "./perform.ts";

/** A turn of the wheel reaches the page late, and some lists move only so far for one. */
const MAX_PAINTS = 5;
const MAX_TURNS = 50;

/** Scrolls the page, or an element's pane. An element without a direction is brought into view. */
export async function scroll(
  step: ActionStep,
  element: ElementHandle<Element> | undefined,
  to: ScrollDirection | undefined,
): Promise<void> {
  if (element && !to) {
    await element.evaluate((node) => node.scrollIntoView({ block: "start", behavior: "instant" }));
    return nextPaint(step);
  }
  const start = element
    ? step.hold(await element.evaluateHandle(listOpenedBy))
    : step.hold(await step.tab.page.evaluateHandle<Element>(scriptFor((watcher) => watcher.scroller())));
  if ((await scrollPane(step, start, to ?? "down")) === false)
    step.session.note("It does not scroll any further that way.");
}

/** To scroll an open combobox is to scroll its options. */
function listOpenedBy(control: Element): Element {
  let list =
    control.matches('[role="combobox"], [aria-haspopup]') && control.ariaExpanded === "true"
      ? control.ariaControlsElements?.[0]
      : undefined;
  while (list?.clientHeight === 0) list = list.parentElement ?? undefined;
  return list ?? control;
}

/** Scrolls by a screen or to an end, and says whether the pane moved, if that can be known. */
export async function scrollPane(
  step: ActionStep,
  start: ElementHandle<Element>,
  to: ScrollDirection,
  limit?: ElementHandle<Element>,
): Promise<boolean | undefined> {
  const finder = step.hold(await start.evaluateHandle(onElement(paneOf, to)));
  const pane = step.hold(await finder.evaluateHandle((find, within) => find(within), limit));
  const position = (): Promise<string | undefined> => pane.evaluate((each) => (each ? each.position() : ""));
  const first = await position();
  const turn = step.hold(await pane.evaluateHandle((each) => each?.scroll()));
  const wheel = await turn.evaluate((each) => each && { deltaX: each.deltaX, deltaY: each.deltaY });
  if (!wheel) {
    // Scroll listeners and observers run with the next frame.
    await nextPaint(step);
    return (await position()) !== first;
  }

  const over = step.hold(await turn.evaluateHandle((each) => each?.over as Element));
  await over.hover({ ...step.waitOptions, force: true });
  let last = first;
  for (let turns = 0; turns < (to === "top" || to === "bottom" ? MAX_TURNS : 1); turns++) {
    const before = last;
    await step.tab.page.mouse.wheel(wheel.deltaX, wheel.deltaY);
    for (let paints = 0; paints < MAX_PAINTS && last === before; paints++) {
      await nextPaint(step);
      last = await position();
    }
    if (last === before) break;
  }
  return first === undefined ? undefined : last !== first;
}
