import type { ElementHandle } from "playwright-core";
import { onElement } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { sleep } from "../support/index.ts";
import { type Check, NO_CHECK } from "./differences.ts";
import { isTicked, nativeOptions, openerOf, optionNear, searchFieldOf, tickNamed } from "./in-page/choices.ts";
import { inspectControl } from "./in-page/controls.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import type { Step } from "./perform.ts";
import { click } from "./pointer.ts";
import { quoteInput } from "./targets.ts";
import { enterText } from "./typing.ts";

type NativeList = NonNullable<ReturnType<typeof nativeOptions>>;

/** How long options may take to come, beyond the requests and timers that can be seen. */
const OPTION_WAIT_MS = 1000;
const POLL_MS = 100;
const MAX_QUOTED_OPTIONS_CHARS = 700;
const ON = /^(?:true|yes|on|checked|check|1|x)$/i;
const OFF = /^(?:false|no|off|unchecked|uncheck|0|)$/i;

const fold = (text: string): string => text.normalize().replace(/\s+/g, " ").trim().toLowerCase();
const readList = (list: ElementHandle<Element>): Promise<NativeList | undefined> =>
  list.evaluate(onElement(nativeOptions, undefined, controlHelpers));

/** The element that an in-page function finds, starting from another. */
async function findNear(
  step: Step,
  start: ElementHandle<Element>,
  find: (element: Element) => Element | undefined,
): Promise<ElementHandle<Element> | null> {
  return step.hold(await start.evaluateHandle(find)).asElement() as ElementHandle<Element> | null;
}

/** Chooses options by their label or value, in a native list or in a widget. */
export async function choose(step: Step, list: ElementHandle<Element>, choices: string[]): Promise<Check> {
  const native = await readList(list);
  if (native?.isOwn) return chooseNatively(step, list, native, choices);
  for (const choice of choices.flatMap((each) => each.split("\n")).filter((each) => each.trim())) {
    const known = native?.options[indexOf(native, choice)];
    // Another click would take it off again.
    if (!known?.selected) await chooseByHand(step, list, known?.label ?? choice);
  }
  // A list for several options stays open, over the fields below it.
  const isOpen = await list
    .evaluate((node) => node.isConnected && node.matches(':is([aria-expanded="true"], :has([aria-expanded="true"]))'))
    .catch(() => false);
  if (isOpen) await step.tab.page.keyboard.press("Escape");
  return NO_CHECK;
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
  step: Step,
  list: ElementHandle<Element>,
  native: NativeList,
  choices: string[],
): Promise<Check> {
  const splitIfUnknown = (text: string, separator: RegExp): string[] =>
    native.isMultiple && indexOf(native, text) < 0 ? text.split(separator).filter((part) => part.trim()) : [text];
  const wanted = choices.flatMap((each) => splitIfUnknown(each, /\n/)).flatMap((each) => splitIfUnknown(each, /[,|]/));
  const indexes = wanted.map((choice) => indexOf(native, choice));
  const unknown = wanted[indexes.indexOf(-1)];
  if (unknown !== undefined) {
    const labels = native.options.map(({ label }) => label).join(" | ");
    const words = `The list has no option ${quoteInput(unknown)}. Choose one of these:`;
    throw new WebToolsError("action_failed", quoting(words, labels, MAX_QUOTED_OPTIONS_CHARS));
  }
  const disabled = wanted[indexes.findIndex((index) => native.options[index]?.isDisabled)];
  if (disabled !== undefined) {
    throw new WebToolsError("action_failed", `The option ${quoteInput(disabled)} is disabled. Choose another.`);
  }
  await list.selectOption(
    indexes.map((index) => ({ index })),
    step.waitOptions,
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

/** Opens a widget, types into its search field if the option is not in sight, and clicks the option. */
async function chooseByHand(step: Step, list: ElementHandle<Element>, choice: string): Promise<void> {
  const opener = await findNear(step, list, onElement(openerOf));
  if (opener) {
    await click(step, { element: opener });
    await step.tab.settle(step.context);
  }
  if (await clickOption(step, list, choice, { partly: false })) return;
  const element = await findNear(step, list, onElement(searchFieldOf, undefined, controlHelpers));
  if (element) {
    const search = await element.evaluate(onElement(inspectControl, undefined, controlHelpers));
    await enterText(step, { ...search, element }, choice, true);
  }
  if (!(await clickSuggestion(step, list, choice))) throw noSuchOption(choice);
}

export function noSuchOption(choice: string): WebToolsError {
  return new WebToolsError("action_failed", `The list shows no option ${quoteInput(choice)}. Click one that it shows.`);
}

/** Waits for the option that typing brings up, and clicks it. Says whether there was one. */
export async function clickSuggestion(step: Step, list: ElementHandle<Element>, choice: string): Promise<boolean> {
  await step.tab.settle(step.context);
  for (let waitedMs = 0; waitedMs < OPTION_WAIT_MS; waitedMs += POLL_MS) {
    if (await clickOption(step, list, choice, { partly: true })) return true;
    await sleep(POLL_MS, step.context.signal);
  }
  return false;
}

async function clickOption(
  step: Step,
  list: ElementHandle<Element>,
  text: string,
  { partly }: { partly: boolean },
): Promise<boolean> {
  const element = await findNear(step, list, onElement(optionNear, { text, partly }, controlHelpers));
  if (!element) return false;
  await click(step, { element });
  await step.tab.settle(step.context);
  return true;
}

/** Sets a checkbox, switch or radio button from a word such as `true`, or checks the one of its group with that label. */
export async function tickByText(step: Step, tick: ElementHandle<Element>, text: string): Promise<Check> {
  // Among radio buttons, "No" is a label.
  const isRadio = await tick.evaluate((node) => node.matches('[type="radio"], [role^="radio"]'));
  const isState = ON.test(text.trim()) || OFF.test(text.trim());
  if (isState && !isRadio) return setTick(step, tick, ON.test(text.trim()));
  const found = await findNear(step, tick, onElement(tickNamed, text, controlHelpers));
  // "true" and "on" mean the button that was named, whichever has them as its value.
  const named = /^(?:true|on)$/i.test(text.trim()) ? null : found;
  if (named || isState) return setTick(step, named ?? tick, named !== null || ON.test(text.trim()));
  throw new WebToolsError("invalid_input", 'A checkbox or radio button takes "true", "false" or a label of its group.');
}

export async function setTick(step: Step, tick: ElementHandle<Element>, wanted: boolean): Promise<Check> {
  const isOn = (): Promise<boolean | undefined> => tick.evaluate(onElement(isTicked));
  const before = await isOn();
  if (before === undefined) {
    throw new WebToolsError("action_failed", "That element is not a checkbox, switch or radio button. Use click.");
  }
  if (before === wanted) return NO_CHECK;
  if (!wanted && (await tick.evaluate((node) => node.matches('[type="radio"]')))) {
    throw new WebToolsError("action_failed", "A radio button cannot be unchecked. Check another one.");
  }
  await click(step, { element: tick });
  return async () => {
    const after = await isOn().catch(() => undefined);
    if (after === undefined || after === wanted) return undefined;
    return { message: `It was clicked, but the page left it ${wanted ? "unchecked" : "checked"}.`, isWrong: true };
  };
}
