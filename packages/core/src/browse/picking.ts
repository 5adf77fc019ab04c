import type { ElementHandle, JSHandle } from "playwright-core";
import { onElement } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { sleep } from "../support/index.ts";
import { scaledWait } from "./deadline.ts";
import type { Difference } from "./differences.ts";
import { inspectControl } from "./in-page/controls.ts";
import { controlHelpers, pickerHelpers } from "./in-page/helpers.ts";
import { beginChoice, type Picker } from "./in-page/picker.ts";
import type { Step } from "./perform.ts";
import { click } from "./pointer.ts";
import { scrollPane } from "./scrolling.ts";
import { quoteInput } from "./targets.ts";
import { enterText } from "./typing.ts";

/** How long options may take to come or go, beyond the requests and timers that can be seen. */
const OPTION_WAIT_MS = 1000;
const POLL_MS = 50;
export const MAX_QUOTED_OPTIONS_CHARS = 700;

type Found = ElementHandle<Element> | undefined;

/** One visit to a list widget. */
interface Picking {
  step: Step;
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
  step: Step,
  list: ElementHandle<Element>,
  choices: string[],
): Promise<Difference | undefined> {
  const picker = step.hold(await list.evaluateHandle(onElement(beginChoice, undefined, pickerHelpers)));
  const picking: Picking = { step, picker };
  let difference: Difference | undefined;
  try {
    for (const [index, choice] of choices.entries()) {
      // The step before may only have opened the next level of options.
      difference = await pickOne(picking, choice, index);
    }
  } catch (error) {
    if (!step.context.signal.aborted)
      await undoSearch(picking)
        .then(() => close(picking))
        .catch(() => {});
    throw error;
  }
  // An open list lies over the fields below it. One that wants a further choice stays open, to be seen.
  if (!difference?.isWrong) await close(picking).catch(() => {});
  return difference;
}

async function pickOne(
  picking: Picking,
  choice: string,
  index: number,
  isRepeat = false,
): Promise<Difference | undefined> {
  const { step, picker } = picking;
  if ((await picker.evaluate((each, text) => each.begin(text), choice)) === "chosen") return undefined;
  await open(picking);
  const labels = await picker.evaluate((each) => each.labels());
  const option = await findOption(picking, choice);
  if (!option) throw new MissingOption(choice, labels, index);
  const standing = await picker.evaluate((each, found) => each.aimAt(found), option);
  if (standing === "disabled") {
    throw new WebToolsError("action_failed", `The option ${quoteInput(choice)} is disabled. Choose another.`);
  }
  if (standing === "chosen") return undoSearch(picking).then(() => undefined);

  await click(step, { element: option });
  picking.search = undefined;
  await step.tab.settle(step.context);
  // It fails when the choice made the page leave.
  const outcome = await poll(step, () => picker.evaluate((each) => each.outcome()).catch(() => "chosen"));
  if (outcome === "chosen") return undefined;
  if (outcome === "undone" && !isRepeat) return pickOne(picking, choice, index, true);
  const message = `${quoteInput(choice)} was clicked, but the list does not show it as chosen.`;
  return { message, isWrong: outcome !== "unchanged" };
}

async function elementFrom({ step, picker }: Picking, ask: (picker: Picker) => Element | undefined): Promise<Found> {
  return (step.hold(await picker.evaluateHandle(ask)).asElement() as Found) ?? undefined;
}

async function poll<T>(step: Step, look: () => Promise<T>): Promise<T> {
  for (
    const end = performance.now() + scaledWait(OPTION_WAIT_MS, step.context);
    ;
    await sleep(POLL_MS, step.context.signal)
  ) {
    const found = await look();
    if (found || performance.now() > end) return found;
  }
}

const isExpanded = ({ picker }: Picking): Promise<boolean> => picker.evaluate((each) => each.isExpanded());

async function open(picking: Picking): Promise<void> {
  const { step, picker } = picking;
  // The popup of a list that says it is closed is still fading out.
  const isOpen = await picker.evaluate((each) => each.popups().length > 0 && !each.isCollapsed());
  if (isOpen) return;
  // Nothing says which popup is this list's, so it is opened anew to see which appears.
  if (await isExpanded(picking)) await close(picking);
  for (let clicks = 0; clicks < 2; clicks++) {
    const opener = await elementFrom(picking, (each) => each.opener());
    await picker.evaluate((each) => each.mark());
    if (opener) await click(step, { element: opener });
    await step.tab.settle(step.context);
    const wasClosedByClick = await picker.evaluate(
      (each) => each.popups().length === 0 && !each.isExpanded() && each.hasLost(),
    );
    if (!wasClosedByClick) return;
  }
}

async function close(picking: Picking): Promise<void> {
  const { step, picker } = picking;
  // With no list open, this key would close the dialog around it.
  if (await isExpanded(picking)) {
    await step.tab.page.keyboard.press("Escape");
    await step.tab.settle(step.context);
  }
  if (await picker.evaluate((each) => each.leave())) await step.tab.settle(step.context);
}

/** Looks among the drawn options, then among those that a search brings, then through the whole list. */
async function findOption(picking: Picking, choice: string): Promise<Found> {
  const { step, picker } = picking;
  const look = async (partly: boolean): Promise<Found> => {
    const handle = await picker.evaluateHandle((each, input) => each.option(input.choice, input.partly), {
      choice,
      partly,
    });
    return (step.hold(handle).asElement() as Found) ?? undefined;
  };
  const drawn = await look(false);
  if (drawn) return drawn;

  const hadOptions = await picker.evaluate((each) => each.lowestOption() !== undefined);
  const field = await elementFrom(picking, (each) => each.searchField());
  if (field) {
    picking.search = { field, oldText: await field.inputValue() };
    await typeInto(step, field, choice);
    await poll(step, () => look(true));
    const found = (await look(false)) ?? (await scrollThrough(picking, look));
    if (found || !hadOptions) return found;
    // Some lists search by a code, and not by what they show.
    await undoSearch(picking);
    await open(picking);
  } else if (!hadOptions) await poll(step, () => picker.evaluate((each) => each.lowestOption() !== undefined));
  return (await look(false)) ?? scrollThrough(picking, look);
}

/** Long lists draw only the options in view. A match in part counts only if it is the only one in the whole list. */
async function scrollThrough(picking: Picking, look: (partly: boolean) => Promise<Found>): Promise<Found> {
  const { step } = picking;
  const move = async (to: "top" | "down"): Promise<boolean> => {
    const option = await elementFrom(picking, (each) => each.lowestOption());
    const popup = await elementFrom(picking, (each) => each.popups().find((part) => part.clientHeight > 0));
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
      throw new WebToolsError(
        "action_failed",
        "The list is too long to go through in time. Click it, and scroll to the option.",
      );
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

async function typeInto(step: Step, element: ElementHandle<Element>, text: string): Promise<void> {
  const control = await element.evaluate(onElement(inspectControl, undefined, controlHelpers));
  await enterText(step, { ...control, element }, text, true);
  await step.tab.settle(step.context);
}

async function undoSearch(picking: Picking): Promise<void> {
  const { step, search } = picking;
  picking.search = undefined;
  if (search && (await search.field.isVisible())) await typeInto(step, search.field, search.oldText);
}
