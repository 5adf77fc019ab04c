import type { Watcher } from "../../chromium/index.ts";
import type { Widgets } from "./widgets.ts";

/** Knows which parts of the page belong to one list widget. Being near it is no reason. */
export interface PopupTracker {
  /** Takes note of what is displayed, so that what the next input brings up can be told from it. */
  mark(): void;
  /** Whether the page has taken something away since `mark`, as when a click closes an open list. */
  hasLost(): boolean;
  /** The list's displayed popups: by the page's own relations, or else by the focus or by having appeared. */
  popups(): Element[];
  /** Whether the list says that it is open. */
  isExpanded(): boolean;
  isCollapsed(): boolean;
}

export function trackPopups(list: Element, watcher: Watcher, { isSeen }: Widgets): PopupTracker {
  const POPUPS = '[role="listbox"], [role="menu"], [role="tree"], [role="grid"]';
  const UNRELATED = '[role="menubar"], [role="tooltip"], [role="alert"], [role="status"]';
  const { contains, pathOf, subtreeOf } = watcher;
  const isFloating = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);
  const aroundList = new Set(pathOf(list));
  /** The holders of an element that do not hold the list too. */
  const ownPathOf = (element: Element): Element[] => pathOf(element).filter((each) => !aroundList.has(each));
  /** The elements that speak for the list. Older markup puts the role around the field. */
  const parts = (): Element[] => subtreeOf(watcher.closest(list, '[role="combobox"]') ?? list);
  const isExpanded = (): boolean => parts().some((part) => part.ariaExpanded === "true");
  let before: Set<Element> | undefined;

  function isDisplayed(element: Element): boolean {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    const { width, height, right } = element.getBoundingClientRect();
    return width > 1 && height > 1 && right + scrollX > 0;
  }

  function referencesOf(control: Element): Element[] {
    const root = control.getRootNode() as Document;
    const ids = ["aria-controls", "aria-owns", "popovertarget"].flatMap(
      (name) => control.getAttribute(name)?.split(/\s/) ?? [],
    );
    const active = control.ariaActiveDescendantElement;
    const found = [...ids.map((id) => root.getElementById(id)), active && watcher.closest(active, POPUPS)];
    return [...found, ...(control.ariaControlsElements ?? [])].flatMap((each) => each ?? []);
  }

  function related(): Element[] {
    const inside = subtreeOf(list).filter((part) => part.matches(POPUPS));
    const labelled = watcher.queryAll(POPUPS).filter((popup) => popup.ariaLabelledByElements?.includes(list));
    // A long list may be named through a stub for screen readers, beside the options that are drawn.
    const drawn = (popup: Element): Element[] => {
      if (isSeen(popup)) return [popup];
      const layer = popup.checkVisibility({ visibilityProperty: true }) && ownPathOf(popup).find(isFloating);
      return layer && isSeen(layer) ? [layer] : [];
    };
    const named = parts()
      .flatMap(referencesOf)
      .filter((popup) => !aroundList.has(popup));
    return [...new Set([...inside, ...labelled, ...named].flatMap(drawn))];
  }

  function aroundFocus(): Element[] {
    const path = isExpanded() ? ownPathOf(watcher.focused()) : [];
    const popup = path.find((each) => each.matches(POPUPS));
    return popup && path.some(isFloating) ? [popup] : [];
  }

  function appeared(marked: Set<Element>): Element[] {
    const fresh = new Set(watcher.queryAll("*").filter((each) => !marked.has(each) && isDisplayed(each)));
    const outermost = [...fresh].filter((each) => pathOf(each).findLast((holder) => fresh.has(holder)) === each);
    const own = new Set(parts());
    const others = watcher.queryAll('[role="combobox"], [aria-haspopup]').filter((each) => !own.has(each));
    const theirs = others.filter((each) => !fresh.has(each)).flatMap(referencesOf);
    const neighbourhood = pathOf(list)[2];
    return outermost.filter((part) => {
      const path = ownPathOf(part);
      if (path.some((each) => each.matches(UNRELATED) || theirs.includes(each))) return false;
      if (path.some((each) => isFloating(each) || each.matches(POPUPS))) return true;
      return neighbourhood !== undefined && contains(neighbourhood, part) && !aroundList.has(part);
    });
  }

  return {
    isExpanded,
    isCollapsed: () => !isExpanded() && parts().some((part) => part.ariaExpanded === "false"),
    mark() {
      before = new Set(watcher.queryAll("*").filter(isDisplayed));
    },
    hasLost: () => [...(before ?? [])].some((each) => !isDisplayed(each)),
    popups() {
      const named = related();
      if (named.length > 0) return named;
      const focused = aroundFocus();
      if (focused.length > 0 || !before) return focused;
      // What a widget has inside it may be hidden by clipping alone.
      const inside = subtreeOf(list).filter((part) => part !== list && isFloating(part) && part.querySelector("li"));
      return [...appeared(before), ...inside.filter(isSeen)];
    },
  };
}
