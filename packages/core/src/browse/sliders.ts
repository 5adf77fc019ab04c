import type { ElementHandle } from "playwright-core";
import { WebToolsError } from "../errors/index.ts";
import { type ControlCheck, NO_CHECK } from "./differences.ts";
import { formatValue } from "./formats.ts";
import { nextPaint } from "./keyboard.ts";
import type { ActionStep } from "./perform.ts";
import { dragBetween } from "./pointer.ts";

const MAX_KEY_PRESSES = 100;

/** Moves a slider to a number, or as near to it as its steps allow. */
export async function setSlider(step: ActionStep, slider: ElementHandle<Element>, text: string): Promise<ControlCheck> {
  const wanted = Number(formatValue("number", text.replace(/%$/, "")) || Number.NaN);
  if (Number.isNaN(wanted)) throw new WebToolsError("invalid_input", "A slider takes a number. It was not moved.");
  const read = (): Promise<number> =>
    slider.evaluate((node) =>
      Number(node instanceof HTMLInputElement ? node.value : (node.ariaValueNow ?? Number.NaN)),
    );

  const isNative = await slider.evaluate((node) => node instanceof HTMLInputElement);
  if ((await read()) === wanted) return NO_CHECK;
  if (isNative) await moveNative(step, slider, wanted);
  else {
    await dragToValue(step, slider, wanted);
    await stepToValue(step, slider, wanted, read);
  }
  return async () => {
    const value = await read().catch(() => wanted);
    if (value === wanted) return undefined;
    if (Number.isNaN(value)) return { message: "The slider does not say its value. See the page.", isWrong: false };
    return { message: `The slider stands at ${value}, which is as near as it goes.`, isWrong: true };
  };
}

/** Runs in the page. `steps` leaves the slider that many of its steps away, and the result says where the value lies. */
function setNative(
  node: Element,
  { value, steps = 0, events }: { value: number; steps?: number; events: string[] },
): { value: number; share: number } {
  const field = node as HTMLInputElement;
  // React notices only a value that is set past its own setter.
  const set = (number: number): boolean => Reflect.set(HTMLInputElement.prototype, "valueAsNumber", number, field);
  const [min, max, old] = [Number(field.min || 0), Number(field.max || 100), field.valueAsNumber];
  set(value);
  const nearest = field.valueAsNumber;
  const stepSize = field.step === "any" ? (max - min) / 100 : Number(field.step) || 1;
  set(events.length > 0 ? nearest + steps * stepSize : old);
  for (const type of events) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return { value: nearest, share: (nearest - min) / (max - min) };
}

/**
 * Only a script can hit a value exactly, but many pages take it only when a button or a key is let go. So the move
 * ends with each of those.
 */
async function moveNative(step: ActionStep, slider: ElementHandle<Element>, wanted: number): Promise<void> {
  const { mouse, keyboard } = step.tab.page;
  const { value, share } = await slider.evaluate(setNative, { value: wanted, events: [] });
  const takesPointer = await slider.evaluate((node) => {
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return (
      width > height * 2 && (node.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) === node
    );
  });
  const box = takesPointer && (await slider.boundingBox());
  if (box) {
    await mouse.move(box.x + 1 + share * (box.width - 2), box.y + box.height / 2);
    await mouse.down();
    await slider.evaluate(setNative, { value, events: ["input"] }).finally(() => mouse.up());
    await nextPaint(step);
  }
  await slider.focus();
  await slider.evaluate(setNative, { value, steps: share > 0 ? -1 : 1, events: ["input"] });
  await nextPaint(step);
  await keyboard.press(share > 0 ? "ArrowUp" : "ArrowDown");
  await nextPaint(step);
  // The page may give the key a step of its own.
  if (Number(await slider.inputValue()) !== value)
    await slider.evaluate(setNative, { value, events: ["input", "change"] });
}

/** Drags the handle to where the value would be on an even scale. */
async function dragToValue(step: ActionStep, slider: ElementHandle<Element>, wanted: number): Promise<void> {
  await slider.scrollIntoViewIfNeeded(step.waitOptions);
  const shift = await slider.evaluate((handle, value) => {
    const [min, max, now] = [handle.ariaValueMin ?? 0, handle.ariaValueMax ?? 100, handle.ariaValueNow].map(Number);
    const isVertical = handle.ariaOrientation === "vertical";
    const lengthOf = (each: Element): number => each.getBoundingClientRect()[isVertical ? "height" : "width"];
    let track = handle;
    while (track.parentElement && lengthOf(track) < 60) track = track.parentElement;
    // A slider that is its own track is pressed at its middle, and not at its value.
    const from = track === handle ? (Number(min) + Number(max)) / 2 : Number(now);
    const share = (Math.min(Number(max), Math.max(Number(min), value)) - from) / (Number(max) - Number(min));
    return isVertical ? { x: 0, y: -share * lengthOf(track) } : { x: share * lengthOf(track), y: 0 };
  }, wanted);
  if (Number.isFinite(shift.x + shift.y)) await dragBetween(step, { element: slider }, { shift });
}

/** Presses arrow keys for as long as they bring the value nearer. */
async function stepToValue(
  step: ActionStep,
  slider: ElementHandle<Element>,
  wanted: number,
  read: () => Promise<number>,
): Promise<void> {
  await slider.focus();
  const isVertical = await slider.evaluate((node) => node.ariaOrientation === "vertical" || node.role === "spinbutton");
  const [less, more] = isVertical ? ["ArrowDown", "ArrowUp"] : ["ArrowLeft", "ArrowRight"];
  let value = await read();
  for (let presses = 0; presses < MAX_KEY_PRESSES && Math.abs(value - wanted) > 0; presses++) {
    const before = value;
    await step.tab.page.keyboard.press(before < wanted ? more : less);
    await nextPaint(step);
    value = await read();
    if (Math.abs(value - wanted) < Math.abs(before - wanted)) continue;
    if (value !== before) await step.tab.page.keyboard.press(before < wanted ? less : more);
    return;
  }
}
