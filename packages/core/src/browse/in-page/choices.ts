import type { OnElement } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** Whether a checkbox, switch or radio button is on. Undefined for anything else. */
export function isTicked({ element }: OnElement): boolean | undefined {
  if (!element.isConnected) return undefined;
  if (element.matches('input:is([type="checkbox"], [type="radio"])')) return (element as HTMLInputElement).checked;
  const declared = element.ariaChecked ?? element.ariaPressed;
  return declared === null ? undefined : declared === "true";
}

/** This checkbox or radio button, or another of its group, whose label or value is the text. */
export function tickNamed({ element, watcher }: OnElement, text: string, helpers: ControlHelpers): Element | undefined {
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { name, form } = element as HTMLInputElement;
  const holder = form ?? element.closest('[role="radiogroup"]') ?? (element.getRootNode() as Document);
  const ticks = [...holder.querySelectorAll<HTMLInputElement>('input, [role="radio"]')];
  const group = ticks.filter((tick) => (name ? tick.name === name : element.contains(tick) || tick.role === "radio"));
  const namesOf = (tick: HTMLInputElement): string[] => [
    namer.labelOf(tick) || reader.wordsOf(tick) || namer.guessFieldName(tick).name,
    tick.getAttribute("value") ?? "",
  ];
  return group.find((tick) => namesOf(tick).some((each) => each && each.toLowerCase() === text.trim().toLowerCase()));
}

/** The options of a native list, or of the one that a widget stands for. */
export function nativeOptions(
  { element, watcher }: OnElement,
  _input: unknown,
  helpers: ControlHelpers,
):
  | {
      isOwn: boolean;
      isMultiple: boolean;
      options: { label: string; value: string; selected: boolean; isDisabled: boolean }[];
    }
  | undefined {
  const list = helpers.findWidgets(watcher).nativeOf.get(element) ?? element;
  if (!(list instanceof HTMLSelectElement)) return undefined;
  const options = [...list.options].map((option) => {
    const { label, value, selected } = option;
    return { label, value, selected, isDisabled: option.matches(":disabled") };
  });
  return { isOwn: list === element, isMultiple: list.multiple, options };
}

/** The part of a closed list widget to click. Its middle may be the button that removes a choice. Undefined if it is open. */
export function openerOf({ element }: OnElement): Element | undefined {
  const OPEN = '[aria-expanded="true"]';
  if (element.matches(`[role="listbox"], ${OPEN}`) || element.querySelector(OPEN)) return undefined;
  const takesClicks = (field: Element): boolean => {
    const { x, y, width, height } = field.getBoundingClientRect();
    return (field.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) === field;
  };
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  return [...element.querySelectorAll("input, textarea")].find(takesClicks) ?? element;
}

/** The field in which an open list widget is searched. It does not always have the focus. */
export function searchFieldOf(
  { element, watcher }: OnElement,
  _input: unknown,
  helpers: ControlHelpers,
): Element | undefined {
  const { floatsAbove } = helpers.findWidgets(watcher);
  const list = element.getBoundingClientRect();
  const distance = (field: Element): number => {
    const { x, y } = field.getBoundingClientRect();
    return field.matches(":focus") ? 0 : Math.hypot(x - list.x, y - list.y);
  };
  const fields = watcher
    .roots()
    .flatMap((root) => [...root.querySelectorAll('input:is([type="search"], [type="text"], :not([type])), textarea')])
    .filter((field) => field.matches(":read-write") && field.checkVisibility({ visibilityProperty: true }))
    .filter((field) => element.contains(field) || (floatsAbove(field, element) && distance(field) < 400));
  return fields.sort((a, b) => distance(a) - distance(b))[0];
}

/** The displayed option that has the text, nearest to a list. With `partly`, also the only one that contains it. */
export function optionNear(
  { element, watcher }: OnElement,
  { text, partly }: { text: string; partly: boolean },
  helpers: ControlHelpers,
): Element | undefined {
  const OPTIONS = '[role="option"], [role^="menuitem"]';
  const { wordsOf } = helpers.createTextReader(watcher);
  const { floatsAbove } = helpers.findWidgets(watcher);
  const fold = (words: string): string => words.normalize().replace(/\s+/g, " ").trim().toLowerCase();
  const list = element.getBoundingClientRect();
  const distance = (option: Element): number => {
    const { x, y } = option.getBoundingClientRect();
    return Math.hypot(x - list.x, y - list.y);
  };
  const shown = watcher
    .roots()
    .flatMap((root) => [...root.querySelectorAll(`${OPTIONS}, li, [class*="option" i]:not(option, :has(li))`)])
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && each.ariaDisabled !== "true")
    .filter((each) => each.matches(OPTIONS) || floatsAbove(each, element))
    .map((option) => ({ option, words: fold(wordsOf(option)) }));
  const exact = shown.filter(({ words }) => words === fold(text)).map(({ option }) => option);
  if (exact.length > 0 || !partly) return exact.sort((a, b) => distance(a) - distance(b))[0];
  // "No results for …" and "Add …" hold the text too, but not at their start.
  const starting = shown.filter(({ option, words }) => option.matches(OPTIONS) && words.startsWith(fold(text)));
  return starting.length === 1 ? starting[0]?.option : undefined;
}
