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
  /** Begins on one choice. Says if the list shows it as a tag already, which another click would take off. */
  begin(text: string): "chosen" | "wanted";
  /** Takes note of the option that is about to be clicked, and says how it stands. */
  aimAt(option: Element): "chosen" | "disabled" | "wanted";
  /**
   * What the click did: it may have `undone` a choice that was made already, or closed the list with what it shows
   * `unchanged`. Undefined while the option is offered as before.
   */
  outcome(): "chosen" | "undone" | "unchanged" | undefined;
  /** Takes the focus from a list that is still open. Says whether it did. */
  leave(): boolean;
}

interface Choice {
  text: string;
  /** What the list displayed before, and whether that was this very text. */
  shownBefore: string;
  wasShown: boolean;
  option?: Element;
  wasMarked?: boolean;
}

export function beginChoice({ element: list, watcher }: OnElement, _input: unknown, helpers: PickerHelpers): Picker {
  const OPTIONS = '[role="option"], [role^="menuitem"], [role="treeitem"], [role="row"]';
  const TEXT_FIELDS = 'input:is([type="search"], [type="text"], :not([type])), textarea';
  const { wordsOf, choicesIn } = helpers.createTextReader(watcher);
  const widgets = helpers.findWidgets(watcher);
  const tracker = helpers.trackPopups(list, watcher, widgets);
  const { subtreeOf, closest, contains } = watcher;
  const frame = widgets.frameOf(list);
  const shown = (): string =>
    [...choicesIn(frame ?? list), watcher.shownValueOf(list) ?? ""].filter(Boolean).join(", ");
  let choice: Choice = { text: "", shownBefore: "", wasShown: false };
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
    const isItem = element.matches("li, [title], [class*='option' i], [class*='item' i]");
    return isItem && inner.length > 1 && inner.length <= 3 ? [element, ...inner] : inner;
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
    const named = all.filter(({ names }) => names.includes(wanted));
    // The heading of a group may have the words of one of its options.
    const inviting = named.find(({ element }) => getComputedStyle(element).cursor === "pointer");
    const exact = inviting ?? named[0] ?? all.find(({ element }) => codeOf(element) === text);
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
      !widgets.isValueHolder(field);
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

  const isChecked = (option: Element): boolean =>
    option.ariaChecked === "true" || option.querySelector(":checked") !== null;

  /** "Selected" may only mean highlighted, as the first option is when a list opens. */
  function isSelected(option: Element): boolean {
    if (isChecked(option)) return true;
    if (option.ariaSelected !== "true" || !closest(option, '[aria-multiselectable="true"]')) return false;
    return option !== options()[0] && option !== watcher.focused().ariaActiveDescendantElement;
  }

  /** The texts in and around the list, among which are those of its choices. */
  function tags(): string[] {
    const holdsOnlyList = (holder: Element): boolean => holder.querySelectorAll('[role="combobox"]').length <= 1;
    const holders = watcher.pathOf(list).slice(0, list.matches("input") ? 3 : 1);
    const around = frame ?? holders.findLast(holdsOnlyList) ?? list;
    const popups = tracker.popups();
    const holder = popups.some((popup) => !popup.role && contains(around, popup)) ? (frame ?? list) : around;
    return choicesIn(holder).flatMap((text) => fold(text).split(", "));
  }

  function isMarked(option: Element): boolean {
    const saysSelected = (each: Element): boolean =>
      each.ariaSelected === "true" || [...each.classList].some((name) => /(?:^|[-_])selected$/i.test(name));
    return isChecked(option) || watcher.pathOf(option).slice(0, 3).some(saysSelected);
  }

  function outcome(): ReturnType<Picker["outcome"]> {
    const { text, shownBefore, wasShown, wasMarked } = choice;
    if (!list.isConnected) return "chosen";
    const offered = tracker.isCollapsed() ? undefined : option(text, true);
    const isUnmarked = offered !== undefined && !isMarked(offered);
    if ((wasMarked && isUnmarked) || (wasShown && shown() === "")) return "undone";
    if (shown() !== shownBefore) return "chosen";
    if (isUnmarked && offered === choice.option) return undefined;
    const showsValue = !offered && shownBefore !== "" && list.matches('[role="combobox"]');
    const showsOther = showsValue && !fold(shownBefore).includes(fold(text)) && list.ariaHasPopup !== "menu";
    return showsOther ? "unchanged" : "chosen";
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
    begin(text) {
      choice = { text, shownBefore: shown(), wasShown: !tracker.isExpanded() && fold(shown()) === fold(text) };
      return frame && choicesIn(frame).map(fold).includes(fold(text)) ? "chosen" : "wanted";
    },
    aimAt(option) {
      choice = { ...choice, option, wasMarked: isMarked(option) };
      if (closest(option, '[aria-disabled="true"], :disabled')) return "disabled";
      const isShown = choice.wasShown || tags().includes(fold(choice.text));
      return isSelected(option) || (isShown && isMarked(option)) ? "chosen" : "wanted";
    },
    outcome,
    leave() {
      const isOpen = list.role !== "listbox" && !tracker.isCollapsed() && options().length > 0;
      if (isOpen) (watcher.focused() as HTMLElement).blur();
      return isOpen;
    },
  };
}
