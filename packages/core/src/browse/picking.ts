import type { ElementHandle, JSHandle } from "playwright-core";
import { actionFailed, onElement } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { scaledWait } from "./deadline.ts";
import type { Difference } from "./differences.ts";
import { inspectControl } from "./in-page/controls.ts";
import { controlHelpers, pickerHelpers } from "./in-page/helpers.ts";
import { beginChoice, type Picker } from "./in-page/picker.ts";
import type { ActionStep } from "./perform.ts";
import { click } from "./pointer.ts";
import { poll } from "./poll.ts";
import { scrollPane } from "./scrolling.ts";
import { quoteInput } from "./targets.ts";
import { enterText } from "./typing.ts";

/** How long options may take to come or go, beyond the requests and timers that can be seen. */
const OPTION_WAIT_MS = 1000;
export const MAX_QUOTED_OPTIONS_CHARS = 700;

type MaybeElement = ElementHandle<Element> | undefined;

/** One visit to a list widget. */
interface ListVisit {
  step: ActionStep;
  picker: JSHandle<Picker>;
  /** The search field that was typed into, and the text that it had. */
  search?: { field: ElementHandle<Element>; oldText: string };
}

/** The list has no such option, and was left as it was. */
export class MissingOption extends WebToolsError {
  constructor(choice: string, labels: string[], chosenBefore: number) {
    const before = chosenBefore > 0 ? " Those before it were chosen." : "";
    const words = `The list shows no option ${quoteInput(choice)}.${before}`;
    const advice = quoting(`${words} It offers, among any others:`, labels.join(" | "), MAX_QUOTED_OPTIONS_CHARS);
    super("action_failed", labels.length > 0 ? advice : `${words} Click it to see what it offers.`);
  }
}

/** Chooses options in a widget as a person does: opens it, searches or scrolls, and clicks. */
export async function pickOptions(
  step: ActionStep,
  list: ElementHandle<Element>,
  choices: string[],
): Promise<Difference | undefined> {
  const picker = step.hold(await list.evaluateHandle(onElement(beginChoice, undefined, pickerHelpers)));
  const visit: ListVisit = { step, picker };
  let difference: Difference | undefined;
  try {
    for (const [index, choice] of choices.entries()) {
      // The step before may only have opened the next level of options.
      difference = await pickOne(visit, choice, index);
    }
  } catch (error) {
    if (!step.context.signal.aborted) await restore(visit).catch(() => {});
    throw error;
  }
  // An open list lies over the fields below it. One that wants a further choice stays open, to be seen.
  if (!difference?.isWrong) await close(visit).catch(() => {});
  return difference;
}

async function restore(visit: ListVisit): Promise<void> {
  await undoSearch(visit);
  await close(visit);
}

async function pickOne(
  visit: ListVisit,
  choice: string,
  index: number,
  isRepeat = false,
): Promise<Difference | undefined> {
  const { step, picker } = visit;
  if ((await picker.evaluate((each, text) => each.begin(text), choice)) === "chosen") return undefined;
  await open(visit);
  const labels = await picker.evaluate((each) => each.labels());
  const option = await findOption(visit, choice);
  if (!option) throw new MissingOption(choice, labels, index);
  const standing = await picker.evaluate((each, found) => each.aimAt(found), option);
  if (standing === "disabled") {
    throw actionFailed(`The option ${quoteInput(choice)} is disabled. Choose another.`);
  }
  if (standing === "chosen") return undoSearch(visit).then(() => undefined);

  await click(step, { element: option });
  visit.search = undefined;
  await step.tab.settle(step.context);
  // It fails when the choice made the page leave.
  const outcome = await waitFor(step, () => picker.evaluate((each) => each.outcome()).catch(() => "chosen"));
  if (outcome === "chosen") return undefined;
  if (outcome === "undone" && !isRepeat) return pickOne(visit, choice, index, true);
  const message = `${quoteInput(choice)} was clicked, but the list does not show it as chosen.`;
  return { message, isWrong: outcome !== "unchanged" };
}

async function elementFrom(
  { step, picker }: ListVisit,
  ask: (picker: Picker) => Element | undefined,
): Promise<MaybeElement> {
  return (step.hold(await picker.evaluateHandle(ask)).asElement() as MaybeElement) ?? undefined;
}

const waitFor = <T>({ context }: ActionStep, look: () => Promise<T>): Promise<T> =>
  poll(scaledWait(OPTION_WAIT_MS, context), context, look);

const isExpanded = ({ picker }: ListVisit): Promise<boolean> => picker.evaluate((each) => each.isExpanded());

async function open(visit: ListVisit): Promise<void> {
  const { step, picker } = visit;
  // The popup of a list that says it is closed is still fading out.
  const isOpen = await picker.evaluate((each) => each.popups().length > 0 && !each.isCollapsed());
  if (isOpen) return;
  // Nothing says which popup is this list's, so it is opened anew to see which appears.
  if (await isExpanded(visit)) await close(visit);
  for (let clicks = 0; clicks < 2; clicks++) {
    const opener = await elementFrom(visit, (each) => each.opener());
    await picker.evaluate((each) => each.mark());
    if (opener) await click(step, { element: opener });
    await step.tab.settle(step.context);
    const wasClosedByClick = await picker.evaluate(
      (each) => each.popups().length === 0 && !each.isExpanded() && each.hasLost(),
    );
    if (!wasClosedByClick) return;
  }
}

async function close(visit: ListVisit): Promise<void> {
  const { step, picker } = visit;
  // With no list open, this key would close the dialog around it.
  if (await isExpanded(visit)) {
    await step.tab.page.keyboard.press("Escape");
    await step.tab.settle(step.context);
  }
  if (await picker.evaluate((each) => each.leave())) await step.tab.settle(step.context);
}

/** Looks among the drawn options, then among those that a search brings, then through the whole list. */
async function findOption(visit: ListVisit, choice: string): Promise<MaybeElement> {
  const { step, picker } = visit;
  const look = async (partly: boolean): Promise<MaybeElement> => {
    const handle = await picker.evaluateHandle((each, input) => each.option(input.choice, input.partly), {
      choice,
      partly,
    });
    return (step.hold(handle).asElement() as MaybeElement) ?? undefined;
  };
  const drawn = await look(false);
  if (drawn) return drawn;

  const hadOptions = await picker.evaluate((each) => each.lowestOption() !== undefined);
  const field = await elementFrom(visit, (each) => each.searchField());
  if (field) {
    visit.search = { field, oldText: await field.inputValue() };
    await typeInto(step, field, choice);
    await waitFor(step, () => look(true));
    const found = (await look(false)) ?? (await scrollThrough(visit, look));
    if (found || !hadOptions) return found;
    // Some lists search by a code, and not by what they show.
    await undoSearch(visit);
    await open(visit);
  } else if (!hadOptions) await waitFor(step, () => picker.evaluate((each) => each.lowestOption() !== undefined));
  return (await look(false)) ?? scrollThrough(visit, look);
}

/** Long lists draw only the options in view. A match in part counts only if it is the only one in the whole list. */
async function scrollThrough(
  visit: ListVisit,
  look: (partly: boolean) => Promise<MaybeElement>,
): Promise<MaybeElement> {
  const { step } = visit;
  const move = async (to: "top" | "down"): Promise<boolean> => {
    const option = await elementFrom(visit, (each) => each.lowestOption());
    const popup = await elementFrom(visit, (each) => each.popups().find((part) => part.clientHeight > 0));
    return option !== undefined && (await scrollPane(step, option, to, popup)) === true;
  };
  const giveUpAt = performance.now() + step.context.remainingMs() * 0.7;
  const partMatches = new Map<string, number>();
  await move("top");
  for (let screens = 0; ; screens++) {
    const exact = await look(false);
    if (exact) return exact;
    const inPart = await look(true);
    if (inPart) partMatches.set(await inPart.evaluate(({ textContent }) => textContent), screens);
    if (performance.now() > giveUpAt) {
      throw actionFailed("The list is too long to go through in time. Click it, and scroll to the option.");
    }
    if (await move("down")) continue;
    // More may be fetched when the end comes into view.
    if (screens > 0) await step.tab.settle(step.context);
    if (screens === 0 || !(await move("down"))) break;
  }
  const [screens, ...others] = partMatches.values();
  if (screens === undefined || others.length > 0) return undefined;
  await move("top");
  for (let moves = 0; moves < screens; moves++) await move("down");
  return look(true);
}

async function typeInto(step: ActionStep, element: ElementHandle<Element>, text: string): Promise<void> {
  const control = await element.evaluate(onElement(inspectControl, undefined, controlHelpers));
  await enterText(step, { ...control, element }, text, true);
  await step.tab.settle(step.context);
}

async function undoSearch(visit: ListVisit): Promise<void> {
  const { step, search } = visit;
  visit.search = undefined;
  if (search && (await search.field.isVisible())) await typeInto(step, search.field, search.oldText);
}
