import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, childElements, type Element, erase, setChildren, squeeze, textOf, wrap } from "../html/tree.ts";

const hasTabBarClass = classTest(
  /(?:^|[\s_-])(?:tabs|tab-?(?:list|bar|nav|labels|headers?|buttons)|tabbed-labels)(?:\s|$)/i,
);
const MAX_TABS = 24;
const MAX_LABEL_CHARS = 60;
/** Marks the label that `labelTabs` puts at the top of a panel. */
export const TAB_LABEL_CLASS = "#tab-label";

/** Moves each label of a tab bar to the top of its panel, so that it is clear which is which. Returns the panels. */
export function labelTabs(elements: Element[]): Set<Element> {
  const panels = new Set<Element>();
  const bars = elements.filter(isTabBar);
  if (bars.length === 0) return panels;
  const byId = new Map(elements.filter((element) => element.id).map((element) => [element.id, element]));
  const following = new Map<Element, Element>();
  const indexed = new Set<Element>();
  const nextSibling = (element: Element): Element | undefined => {
    if (element.parent && !indexed.has(element.parent)) {
      indexed.add(element.parent);
      const siblings = readableChildren(element.parent);
      for (let i = 1; i < siblings.length; i++) following.set(siblings[i - 1] as Element, siblings[i] as Element);
    }
    return following.get(element);
  };
  for (const bar of bars) {
    const tabs = readableChildren(bar);
    if (tabs.length < 2 || tabs.length > MAX_TABS) continue;
    const labels = tabs.map((tab) => squeeze(textOf(tab)));
    if (labels.some((label) => !label || label.length > MAX_LABEL_CHARS)) continue;
    const targets = tabs.flatMap((tab) => byId.get(targetOf(tab)) ?? []);
    const found = targets.length === tabs.length ? targets : panelsByPosition(bar, tabs.length, nextSibling);
    if (new Set(found).size !== tabs.length || found.some((panel) => panel.index < bar.index || panels.has(panel)))
      continue;
    found.forEach((panel, i) => {
      panels.add(panel);
      if (panel.traits & Trait.preformatted) nest(panel);
      if (!textOf(panel).trim()) return;
      const label = wrap("p", [wrap("b", [labels[i] ?? ""])], ["class", TAB_LABEL_CLASS]);
      setChildren(panel, [label, ...panel.children]);
    });
    erase(bar);
  }
  return panels;
}

/** Turns a panel that is itself the code block into a box around that block. */
function nest(panel: Element): void {
  setChildren(panel, [wrap(panel.tag, panel.children, ["class", panel.className])]);
  Object.assign(panel, { tag: "div", traits: Trait.block });
}

function isTabBar(element: Element): boolean {
  if (element.children.length < 2 || element.contents & (Trait.preformatted | Trait.table)) return false;
  return attribute(element, "role") === "tablist" || hasTabBarClass(element);
}

function readableChildren(element: Element): Element[] {
  return childElements(element).filter((child) => !(child.traits & Trait.silent));
}

function targetOf(tab: Element): string {
  for (const element of [tab, ...childElements(tab)]) {
    const target =
      attribute(element, "aria-controls") ?? attribute(element, "data-bs-target") ?? attribute(element, "href");
    if (target) return target.replace(/^#/, "");
  }
  return "";
}

/** Panels follow the bar or its wrapper, in a box of their own or not. */
function panelsByPosition(bar: Element, count: number, next: (element: Element) => Element | undefined): Element[] {
  const looksLikePanel = (element: Element): boolean =>
    ((element.contents | element.traits) & Trait.preformatted) > 0 ||
    attribute(element, "role") === "tabpanel" ||
    /pane|tabbed|tab-?(?:content|item)/i.test(element.className);
  const siblings: Element[] = [];
  let sibling = next(bar) ?? (bar.parent && next(bar.parent));
  for (; sibling && siblings.length <= count; sibling = next(sibling)) siblings.push(sibling);
  const boxed = siblings[0] && siblings[0].children.length <= MAX_TABS * 3 ? readableChildren(siblings[0]) : [];
  return [boxed, siblings].find((panels) => panels.length === count && panels.every(looksLikePanel)) ?? [];
}
