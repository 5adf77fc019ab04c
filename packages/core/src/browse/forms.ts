import type { ElementHandle } from "playwright-core";
import { actionFailed, onElement } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { checkByText, choose, setChecked } from "./choosing.ts";
import type { ControlCheck } from "./differences.ts";
import { watchMove } from "./effects.ts";
import { DISABLED, describeFailure, NOT_VISIBLE, SECRET_NEEDS_FIELD } from "./failures.ts";
import { type ControlKind, controlFor, inspectControl } from "./in-page/controls.ts";
import { selectTextIn } from "./in-page/editing.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import { type ActionStep, type BrowserCall, perform } from "./perform.ts";
import { MissingOption } from "./picking.ts";
import { click, dragBetween } from "./pointer.ts";
import { setSlider } from "./sliders.ts";
import { focusedControl, quoteInput, shiftIn } from "./targets.ts";
import type { FieldValue, PageState } from "./types.ts";
import { type Control, enterText, sendKeys } from "./typing.ts";

const TAKES_TEXT = new Set<ControlKind>(["line", "area", "editor", "terminal", "number", "formatted"]);
/** A field is not begun with less time than this left, so that the call can still say how far it got. */
const FIELD_RESERVE_MS = 3000;

async function inspect(element: ElementHandle<Element>): Promise<Control> {
  return { element, ...(await element.evaluate(onElement(inspectControl, undefined, controlHelpers))) };
}

/** The control that a target means, once it can be used. */
async function findControl(step: ActionStep, target: string): Promise<Control> {
  const pointed = await step.findPointerTarget(target);
  const element = step.hold(await pointed.element.evaluateHandle(onElement(controlFor, undefined, controlHelpers)));
  const control = await inspect(element);
  const waitUntil = (state: "visible" | "enabled", problem: string): Promise<void> =>
    element.waitForElementState(state, step.waitOptions).catch(() => Promise.reject(actionFailed(problem)));
  if (!control.isVisible && control.kind !== "checkable") {
    await waitUntil("visible", NOT_VISIBLE);
  }
  if (control.isDisabled) await waitUntil("enabled", DISABLED);
  return { ...control, pointed };
}

/** Gives a control of any kind the value that a text stands for. */
async function setValue(step: ActionStep, control: Control, text: string): Promise<ControlCheck> {
  const { kind, element } = control;
  if (control.isReadOnly && kind !== "list") {
    throw actionFailed("The element is read-only. If it has a picker, click it and use that.");
  }
  if (TAKES_TEXT.has(kind)) return enterText(step, control, text, true);
  if (step.session.secrets.areIn(text)) throw actionFailed(SECRET_NEEDS_FIELD);
  if (kind === "list") return choose(step, element, [text]);
  if (kind === "checkable") return checkByText(step, element, text);
  if (kind === "slider") return setSlider(step, element, text);
  if (kind === "file") throw actionFailed("That field asks for a file. Use the upload action, if it is offered.");
  if (kind === "button")
    throw actionFailed("That element takes no text. Give a field as the target, or click it first if it opens one.");

  // A cell may turn into a field, and a canvas may take the focus, when it is clicked.
  await element.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await click(step, control.pointed ?? { element });
  await step.tab.settle(step.context);
  return typeAtFocus(step, text, true);
}

async function typeAtFocus(step: ActionStep, text: string, replaces: boolean): Promise<ControlCheck> {
  const control = await inspect(await focusedControl(step));
  if (TAKES_TEXT.has(control.kind) && !control.isReadOnly) return enterText(step, control, text, replaces);
  if (control.kind !== "other" && control.kind !== "button") return setValue(step, control, text);
  if (!control.listensForKeys || step.session.secrets.areIn(text)) {
    throw actionFailed("No field has the focus there, so nothing was typed. Give a field's ref as the target.");
  }
  await sendKeys(step, text);
  return async () => ({ message: "No field has the focus, so the text was sent to the page as keys.", isWrong: false });
}

/** Presses Enter, unless that would send something other than what was asked for. */
async function submit(step: ActionStep): Promise<void> {
  for (const check of step.checks.splice(0)) {
    const difference = await check();
    if (difference?.isWrong) throw actionFailed(`Enter was not pressed. ${difference.message}`);
    if (difference) step.session.note(difference.message);
  }
  await step.tab.page.keyboard.press("Enter");
}

export async function type(step: ActionStep, target: string | undefined, text: string, submits = false): Promise<void> {
  const entering = target ? setValue(step, await findControl(step, target), text) : typeAtFocus(step, text, false);
  step.checks.push(await entering);
  if (submits) await submit(step);
}

export async function select(step: ActionStep, target: string, choices: string[]): Promise<void> {
  const control = await findControl(step, target);
  const [choice = ""] = choices;
  if (control.kind === "list" || (control.suggests && !control.hasDatalist))
    step.checks.push(await choose(step, control.element, choices));
  else if (control.kind === "checkable") step.checks.push(await checkByText(step, control.element, choice));
  else if (control.hasDatalist) step.checks.push(await setValue(step, control, choice));
  else throw actionFailed("That element is not a list. Click it, then click the option. For words, use select_text.");
}

export async function check(step: ActionStep, target: string, wanted: boolean): Promise<void> {
  step.checks.push(await setChecked(step, (await findControl(step, target)).element, wanted));
}

export async function selectText(step: ActionStep, target: string, text: string | undefined): Promise<void> {
  const element = await step.find(target);
  if (await element.evaluate(onElement(selectTextIn, text))) step.session.note("The text is selected.");
  else
    throw actionFailed(text ? `The element does not have the text ${quoteInput(text)}.` : "The element has no text.");
}

/** `to` is another target, a distance such as `+40,0`, or a slider's value. */
export async function drag(step: ActionStep, target: string, to: string): Promise<void> {
  if (/^-?[\d.]{1,20}%?$/.test(to.trim())) {
    const { kind, element } = await findControl(step, target);
    if (kind !== "slider")
      throw actionFailed('That element is not a slider. Give "to" as a target, or as a distance such as +40,0.');
    step.checks.push(await setSlider(step, element, to.trim()));
    return;
  }
  const shift = shiftIn(to);
  const destination = shift ? { shift } : await step.findPointerTarget(to);
  const from = await step.findPointerTarget(target);
  step.describeEffect = await watchMove(step, from.element);
  await dragBetween(step, from, destination);
}

/** Sets controls in order, and stops at the first that fails. */
export function fill(call: BrowserCall, fields: FieldValue[], submits = false): Promise<PageState> {
  const { session } = call;
  let done = 0;
  const progress = (): string => {
    const before = ["", " Field 1 was filled."][done] ?? ` Fields 1 to ${done} were filled.`;
    const after = done + 1 < fields.length ? " The later ones were not tried." : "";
    return `Stopped at field ${done + 1} of ${fields.length}, ${quoteInput(fields[done]?.target ?? "")}.${before}${after}`;
  };

  async function fillAll(step: ActionStep): Promise<void> {
    for (const [index, field] of fields.entries()) {
      step.context.signal.throwIfAborted();
      const keepsFocus = submits && index === fields.length - 1;
      const check = await fillOne(step, field, keepsFocus, index > 0).catch(async (cause) => {
        const { code, message } = await describeFailure(cause, step.lastFound());
        throw new WebToolsError(code, `${progress()} ${message}`);
      });
      step.checks.push(async () => {
        const difference = await check();
        return difference && { ...difference, message: `Field ${index + 1}: ${difference.message}` };
      });
      done++;
    }
    if (submits) await submit(step);
  }

  // A dialog, or the end of the tab, cuts the work short without an error.
  const onInterrupted = (): void => void (done < fields.length && session.note(progress()));
  return perform(call, fillAll, { onInterrupted });
}

async function fillOne(
  step: ActionStep,
  { target, text }: FieldValue,
  keepsFocus: boolean,
  mayStop: boolean,
): Promise<ControlCheck> {
  if (mayStop && step.context.remainingMs() < FIELD_RESERVE_MS)
    throw actionFailed("The time ran out. Fill in the rest.");
  const control = await findControl(step, target);
  const isText = TAKES_TEXT.has(control.kind);
  const mayPick =
    isText && control.suggests && !control.hasDatalist && text.trim() !== "" && !step.session.secrets.areIn(text);
  // A field that suggests may take any other text too.
  const picked = mayPick
    ? await choose(step, control.element, [text]).catch((error) => {
        if (!(error instanceof MissingOption) || (text.includes("\n") && control.kind === "line")) throw error;
      })
    : undefined;
  const check = picked ?? (await setValue(step, control, text));
  // Leaving a field is what makes a page check it, and close its calendar or its suggestions.
  if (isText && !keepsFocus) await control.element.evaluate((field) => (field as HTMLElement).blur()).catch(() => {});
  // The next control may depend on this one, as a list of towns does on a country.
  if (!isText || step.tab.traffic.isBusy()) await step.tab.settle(step.context);
  const difference = await check();
  if (difference?.isWrong) throw actionFailed(difference.message);
  return check;
}
