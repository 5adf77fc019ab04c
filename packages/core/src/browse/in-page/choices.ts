import type { OnElement } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** Whether a checkbox, switch or radio button is on. Undefined for anything else. */
export function isChecked({ element }: OnElement): boolean | undefined {
  if (!element.isConnected) return undefined;
  if (element.matches('input:is([type="checkbox"], [type="radio"])')) return (element as HTMLInputElement).checked;
  const declared = element.ariaChecked ?? element.ariaPressed;
  return declared === null ? undefined : declared === "true";
}

/** This checkbox or radio button, or another of its group, whose label or value is the text. */
export function checkableNamed(
  { element, watcher }: OnElement,
  text: string,
  helpers: ControlHelpers,
): Element | undefined {
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { name, form } = element as HTMLInputElement;
  const named = name ? [...(form ?? (element.getRootNode() as Document)).querySelectorAll("input")] : [];
  const holder = watcher.closest(element, '[role="radiogroup"]') ?? (element.role === "radio" && element.parentElement);
  const group =
    element instanceof HTMLInputElement && name
      ? named.filter((checkable) => checkable.name === name)
      : watcher.subtreeOf(holder || element).filter((checkable) => checkable.matches('input, [role="radio"]'));
  const namesOf = (checkable: Element): string[] => [
    namer.labelOf(checkable) || reader.wordsOf(checkable) || namer.guessFieldName(checkable).name,
    checkable.getAttribute("value") ?? "",
  ];
  return group.find((checkable) =>
    namesOf(checkable).some((each) => each && each.toLowerCase() === text.trim().toLowerCase()),
  );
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
