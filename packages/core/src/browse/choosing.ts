import type { ElementHandle } from "playwright-core";
import { actionFailed, onElement } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { untimed } from "./deadline.ts";
import { type ControlCheck, NO_CHECK } from "./differences.ts";
import { SECRET_NEEDS_FIELD } from "./failures.ts";
import { checkableNamed, isChecked, nativeOptions } from "./in-page/choices.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import type { ActionStep } from "./perform.ts";
import { MAX_QUOTED_OPTIONS_CHARS, pickOptions } from "./picking.ts";
import { click } from "./pointer.ts";
import { quoteInput } from "./targets.ts";

type NativeList = NonNullable<ReturnType<typeof nativeOptions>>;

const ON = /^(?:true|yes|on|checked|check|1|x)$/i;
const OFF = /^(?:false|no|off|unchecked|uncheck|0|)$/i;

const fold = (text: string): string => text.normalize().replace(/\s+/g, " ").trim().toLowerCase();
const readList = (list: ElementHandle<Element>): Promise<NativeList | undefined> =>
  list.evaluate(onElement(nativeOptions, undefined, controlHelpers));

/** Chooses options by their label or value, in a native list or in a widget. */
export async function choose(step: ActionStep, list: ElementHandle<Element>, choices: string[]): Promise<ControlCheck> {
  const native = await readList(list);
  if (native?.isOwn) return chooseNatively(step, list, native, choices);
  if (choices.some(step.session.secrets.areIn)) {
    throw actionFailed(SECRET_NEEDS_FIELD);
  }
  const wanted = choices
    .flatMap((each) => each.split("\n"))
    .map((each) => each.trim())
    .filter(Boolean);
  const labels = wanted.flatMap((choice) => {
    const known = native?.options[indexOf(native, choice)];
    // Another click would take it off again.
    return known?.selected ? [] : (known?.label ?? choice);
  });
  const difference = await pickOptions(step, list, labels);
  return async () => difference;
}

function indexOf({ options }: NativeList, choice: string): number {
  const indexes = [
    options.findIndex(({ label }) => label === choice),
    options.findIndex(({ value }) => value === choice),
    options.findIndex(({ label, value }) => fold(label) === fold(choice) || fold(value) === fold(choice)),
  ];
  return indexes.find((index) => index >= 0) ?? -1;
}

async function chooseNatively(
  step: ActionStep,
  list: ElementHandle<Element>,
  native: NativeList,
  choices: string[],
): Promise<ControlCheck> {
  const splitIfUnknown = (text: string, separator: RegExp): string[] =>
    native.isMultiple && indexOf(native, text) < 0 ? text.split(separator).filter((part) => part.trim()) : [text];
  const wanted = choices.flatMap((each) => splitIfUnknown(each, /\n/)).flatMap((each) => splitIfUnknown(each, /[,|]/));
  const indexes = wanted.map((choice) => indexOf(native, choice));
  const unknown = wanted[indexes.indexOf(-1)];
  if (unknown !== undefined) {
    const labels = native.options.map(({ label }) => label).join(" | ");
    const words = `The list has no option ${quoteInput(unknown)}. Choose one of these:`;
    throw actionFailed(quoting(words, labels, MAX_QUOTED_OPTIONS_CHARS));
  }
  const disabled = wanted[indexes.findIndex((index) => native.options[index]?.isDisabled)];
  if (disabled !== undefined) {
    throw actionFailed(`The option ${quoteInput(disabled)} is disabled. Choose another.`);
  }
  await list.selectOption(
    indexes.map((index) => ({ index })),
    untimed(step),
  );
  if (native.isMultiple && native.options.some(({ selected }, index) => selected && !indexes.includes(index))) {
    step.session.note("That replaced the earlier choice. To choose several options, give them all, one a line.");
  }
  return async () => {
    const chosen = (await readList(list).catch(() => undefined))?.options.filter(({ selected }) => selected);
    const isKept = (index: number): boolean =>
      !chosen || chosen.some(({ value }) => value === native.options[index]?.value);
    if (indexes.every(isKept)) return undefined;
    const labels = chosen?.map(({ label }) => label).join(", ") ?? "";
    return { message: quoting("The page changed the choice. The list holds:", labels || "nothing"), isWrong: true };
  };
}

/** Sets a checkbox, switch or radio button from a word such as `true`, or checks the one of its group with that label. */
export async function checkByText(
  step: ActionStep,
  checkable: ElementHandle<Element>,
  text: string,
): Promise<ControlCheck> {
  // Among radio buttons, "No" is a label.
  const isRadio = await checkable.evaluate((node) => node.matches('[type="radio"], [role^="radio"]'));
  const isState = ON.test(text.trim()) || OFF.test(text.trim());
  if (isState && !isRadio) return setChecked(step, checkable, ON.test(text.trim()));
  const found = step
    .hold(await checkable.evaluateHandle(onElement(checkableNamed, text, controlHelpers)))
    .asElement() as ElementHandle<Element> | null;
  // "true" and "on" mean the button that was named, whichever has them as its value.
  const named = /^(?:true|on)$/i.test(text.trim()) ? null : found;
  if (named || isState) return setChecked(step, named ?? checkable, named !== null || ON.test(text.trim()));
  throw new WebToolsError("invalid_input", 'A checkbox or radio button takes "true", "false" or a label of its group.');
}

export async function setChecked(
  step: ActionStep,
  checkable: ElementHandle<Element>,
  wanted: boolean,
): Promise<ControlCheck> {
  const isOn = (): Promise<boolean | undefined> => checkable.evaluate(onElement(isChecked));
  const before = await isOn();
  if (before === undefined) {
    throw actionFailed("That element is not a checkbox, switch or radio button. Use click.");
  }
  if (before === wanted) return NO_CHECK;
  if (!wanted && (await checkable.evaluate((node) => node.matches('[type="radio"]')))) {
    throw actionFailed("A radio button cannot be unchecked. Check another one.");
  }
  await click(step, { element: checkable });
  return async () => {
    const after = await isOn().catch(() => undefined);
    if (after === undefined || after === wanted) return undefined;
    return { message: `It was clicked, but the page left it ${wanted ? "unchecked" : "checked"}.`, isWrong: true };
  };
}
