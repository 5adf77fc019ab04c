import type { OnElement } from "../../chromium/index.ts";
import type { PickerHelpers } from "./helpers.ts";
import type { PopupTracker } from "./popups.ts";

/** Follows one choice in a list widget. All that it gives belongs to that list. */
export interface Picker extends PopupTracker {
  /** The part of the closed list to click. Its middle may be the button that removes a choice. */
  opener(): Element;
  /** The field in which it is searched. It does not always have the focus. */
  searchField(): Element | undefined;
  /** The drawn option that has the text. With `partly`, also the only one that begins with those words. */
  option(text: string, partly: boolean): Element | undefined;
  /** The drawn option that lies furthest down. */
  lowestOption(): Element | undefined;
  labels(): string[];
  /** Whether the list already has this choice, which another click would take off again. */
  holds(text: string): boolean;
  /** The same for an option. `isShown` says that the closed list displayed its text. */
  isChosen(option: Element, isShown: boolean): boolean;
  isDisabled(option: Element): boolean;
  /** What the list displays as chosen. */
  shown(): string;
  /** Whether an option that was clicked is still offered as if it had not been. */
  ignored(option: Element): boolean;
  /** Takes the focus from a list that is still open. Says whether it did. */
  leave(): boolean;
}

export function beginChoice({ element: list, watcher }: OnElement, _input: unknown, helpers: PickerHelpers): Picker {
  const OPTIONS = '[role="option"], [role^="menuitem"], [role="treeitem"], [role="row"]';
  const TEXT_FIELDS = 'input:is([type="search"], [type="text"], :not([type])), textarea';
  const { wordsOf, choicesIn } = helpers.createTextReader(watcher);
  const widgets = helpers.findWidgets(watcher);
  const tracker = helpers.trackPopups(list, watcher, widgets);
  const { subtreeOf, closest, contains } = watcher;
  const frame = widgets.frameOf(list);
  /** Snapshots write quotation marks, and the gaps between an option's parts, in their own way. */
  const fold = (text: string): string =>
    text
      .normalize()
      .replace(/"/g, "'")
      .replace(/[\s|]+/g, " ")
      .trim()
      .toLowerCase();

  /** Without roles, an option is a block of the popup with no further blocks of text beside each other in it. */
  function plainOptions(element: Element): Element[] {
    if (!wordsOf(element) || (!element.checkVisibility() && getComputedStyle(element).display !== "contents"))
      return [];
    const children = [...watcher.childrenOf(element)].filter((child) => child instanceof Element);
    const isInline = (child: Element): boolean => getComputedStyle(child).display === "inline";
    if (children.every((child) => isInline(child) || !wordsOf(child))) return [element];
    const inner = children.flatMap(plainOptions);
    // An option with a caption under its title is known by both, and by its title.
    return inner.length > 1 &&
      inner.length <= 3 &&
      element.matches("li, [title], [class*='option' i], [class*='item' i]")
      ? [element, ...inner]
      : inner;
  }

  function options(): Element[] {
    const popups = tracker.popups();
    const declared = popups.flatMap(subtreeOf).filter((each) => each.matches(OPTIONS) && widgets.isSeen(each));
    return declared.length > 0 ? declared : popups.flatMap(plainOptions).filter(widgets.isSeen);
  }

  function namesOf(option: Element): string[] {
    const words = wordsOf(option);
    const pictures = [...option.querySelectorAll("img")].map(({ alt }) => alt).join(" ");
    return [words, `${pictures} ${words}`, option.ariaLabel ?? "", option.getAttribute("title") ?? ""].map(fold);
  }

  function option(text: string, partly: boolean): Element | undefined {
    const wanted = fold(text);
    const all = options().map((element) => ({ element, names: namesOf(element) }));
    const codeOf = (element: Element): string =>
      element.getAttribute("data-value") ?? element.getAttribute("value") ?? "";
    const exact =
      all.find(({ names }) => names.includes(wanted)) ?? all.find(({ element }) => codeOf(element) === text);
    if (exact || !partly) return exact?.element;
    // "No results for …" and "Add …" hold the text too, but not at their start. "Ann" is not the start of "Anna".
    const isCut = wanted.endsWith("…");
    const start = isCut ? wanted.slice(0, -1) : wanted;
    const begins = (name: string): boolean =>
      name.startsWith(start) && (isCut || !/[\p{L}\p{N}]/u.test(name.charAt(start.length)));
    const starting = all.filter(({ names }) => names.some(begins)).map(({ element }) => element);
    const titled = starting.filter((element) => fold(choicesIn(element)[0] ?? "") === wanted);
    const candidates = (titled.length > 0 ? titled : starting).filter(
      (each, _index, others) => !others.some((inner) => inner !== each && contains(each, inner)),
    );
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  function searchField(): Element | undefined {
    const isUsable = (field: Element): boolean =>
      field.matches(`:is(${TEXT_FIELDS}):read-write`) &&
      field.checkVisibility({ visibilityProperty: true }) &&
      !widgets.isMirror(field);
    const own = subtreeOf(list).find(isUsable);
    if (own) return own;
    const aroundList = new Set(watcher.pathOf(list));
    // The field may lie above the options, in the layer that they share.
    const layerOf = (popup: Element): Element | undefined =>
      watcher
        .pathOf(popup)
        .find((each) => !aroundList.has(each) && /absolute|fixed/.test(getComputedStyle(each).position));
    const popups = tracker.popups();
    const fields = popups.flatMap((popup) => subtreeOf(layerOf(popup) ?? popup)).filter(isUsable);
    const isOtherList = (field: Element): boolean => field.ariaExpanded === "false";
    return fields.find((field) => field === watcher.focused()) ?? fields.find((field) => !isOtherList(field));
  }

  function isSelected(option: Element): boolean {
    // In a list for one option, "selected" may only mean highlighted.
    const isMultiple = closest(option, '[aria-multiselectable="true"]') !== undefined;
    return (
      (isMultiple && option.ariaSelected === "true") ||
      option.ariaChecked === "true" ||
      option.querySelector(":checked") !== null
    );
  }

  return {
    ...tracker,
    searchField,
    option,
    opener() {
      list.scrollIntoView({ block: "nearest", behavior: "instant" });
      const takesClicks = (field: Element): boolean => {
        const { x, y, width, height } = field.getBoundingClientRect();
        return watcher.elementAt(x + width / 2, y + height / 2) === field;
      };
      return subtreeOf(list).find((each) => each.matches("input, textarea") && takesClicks(each)) ?? list;
    },
    lowestOption: () => options().sort((a, b) => b.getBoundingClientRect().top - a.getBoundingClientRect().top)[0],
    labels: () => [...new Set(options().slice(0, 100).map(wordsOf))],
    holds: (text) => frame !== undefined && choicesIn(frame).map(fold).includes(fold(text)),
    isChosen: (option, isShown) => isSelected(option) || (isShown && option.ariaSelected === "true"),
    isDisabled: (option) => closest(option, '[aria-disabled="true"], :disabled') !== undefined,
    shown: () => [...choicesIn(frame ?? list), watcher.shownValueOf(list) ?? ""].filter(Boolean).join(", "),
    leave() {
      const isOpen = list.role !== "listbox" && !tracker.isCollapsed() && options().length > 0;
      if (isOpen) (watcher.focused() as HTMLElement).blur();
      return isOpen;
    },
    ignored(option) {
      const isMarked =
        closest(option, '[aria-selected="true"], [class*="selected" i]') !== undefined || isSelected(option);
      return widgets.isSeen(option) && options().includes(option) && !isMarked;
    },
  };
}
