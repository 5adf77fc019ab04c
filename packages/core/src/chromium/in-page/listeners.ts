import type { Hooks } from "./hooks.ts";

/** Knows which events a page listens for, which the DOM does not tell. */
export interface ListenerTracker {
  /** Whether the element itself has a listener for an event whose type matches. */
  listensFor(element: EventTarget, types: RegExp): boolean;
  /** Whether the page has a listener or an observer that scrolling would call. */
  reactsToScrolling(): boolean;
}

export function trackListeners({ onCall, onConstruct }: Hooks): ListenerTracker {
  // A framework's root listens for every kind of event, on behalf of what is inside it.
  const MAX_OWN_LISTENERS = 30;
  const EVENT_PROPERTIES =
    `onclick ondblclick oncontextmenu onmousedown onmouseup onmouseenter onmouseover onpointerdown
    ondrop ondragover onkeydown onkeypress onkeyup onwheel`.split(/\s+/);
  const listeners = new WeakMap<object, Set<string>>();
  let reactsToScrolling = false;

  onCall(EventTarget.prototype, "addEventListener", (original, self, args) => {
    const type = args[0];
    if (type === "scroll" || type === "wheel") reactsToScrolling = true;
    if (type !== "scroll")
      listeners.set(self ?? window, (listeners.get(self ?? window) ?? new Set<string>()).add(String(type)));
    return original.apply(self, args);
  });
  onConstruct("IntersectionObserver", () => {
    reactsToScrolling = true;
  });

  /** Listeners that were added, those set as properties, and those that React keeps on the element for its root. */
  function eventTypesOf(element: EventTarget): string[] {
    const added = listeners.get(element);
    if (added && added.size > MAX_OWN_LISTENERS) return [];
    const types = EVENT_PROPERTIES.filter((name) => Reflect.get(element, name)).map((name) => name.slice(2));
    if (added) types.push(...added);
    const propsKey =
      element instanceof Element && Object.keys(element).find((name) => name.startsWith("__reactProps$"));
    if (!propsKey) return types;
    const props = Object.entries(Reflect.get(element, propsKey) ?? {});
    const handlers = props.filter(([name, value]) => name.startsWith("on") && typeof value === "function");
    return [...types, ...handlers.map(([name]) => name.slice(2).toLowerCase().replace("double", "dbl"))];
  }
  /** Remembered for the length of one script, since an outline asks about each element several times. */
  const eventTypes = new Map<EventTarget, string[]>();

  return {
    reactsToScrolling: () => reactsToScrolling,
    listensFor(element, types) {
      if (eventTypes.size === 0) queueMicrotask(() => eventTypes.clear());
      if (!eventTypes.has(element)) eventTypes.set(element, eventTypesOf(element));
      return eventTypes.get(element)?.some((type) => types.test(type)) ?? false;
    },
  };
}
