// Functions in `in-page` folders are sent to the browser as text, so they may use nothing from outside themselves.

/** What only a script that runs before the page's own can know. One lives in every frame. */
export interface Watcher {
  /** Starts afresh: what is pending now counts as the page's background noise, not as an action's effect. */
  mark(): void;
  /** Whether `mark` has been called in this document. */
  isMarked: boolean;
  activity(): {
    quietMs: number;
    changes: number;
    shortTimers: number;
    longTimers: number;
    openReads: number;
    mayWake: boolean;
  };
  /** An element's children as they are displayed: through shadow roots, closed ones too, and slots. */
  childrenOf(element: Element): Iterable<Node>;
  /** The document and its shadow roots. */
  roots(): (Document | ShadowRoot)[];
  /** Whether the element itself has a listener for an event whose type matches. */
  listensFor(element: EventTarget, types: RegExp): boolean;
  /** The elements whose classes changed since this was last called, each with what they were. */
  takeClassChanges(): [Element, string][];
  /** What a native field displays, with passwords and secrets left out. Undefined for any other element. */
  shownValueOf(element: Element): string | undefined;
  reactsToScrolling: boolean;
  /** The element that scrolls the page's content. */
  scroller(): Element;
  /** Elements that the host will ask for by key: refs and frames. */
  held: Map<string, WeakRef<Element>>;
  /** The functions that the host has sent, by their number, so that it need not send them again. */
  scripts: Map<number, unknown>;
  refs: WeakMap<Element, string>;
  /** Fields that are, or once were, for a password. */
  passwordFields: WeakSet<Element>;
  /** Fields that hold a secret, each with the placeholder that is shown for it. */
  secretFields: WeakMap<Element, string>;
  /** Consent dialogs that were answered, and may still be fading out. */
  dismissed: WeakSet<Element>;
}

export function installWatcher(): Watcher {
  const key = Symbol.for("webtools.watcher");
  const existing = Reflect.get(window, key);
  if (existing) return existing;

  const SHORT_TIMER_MS = 1000;
  const LONG_TIMER_MS = 10_000;
  // A node that is rewritten, or a timer that fires, more often than this is a clock or an animation.
  const MAX_REPEATS = 4;
  const MAX_CLASS_CHANGES = 50;
  // A framework's root listens for every kind of event, on behalf of what is inside it.
  const MAX_OWN_LISTENERS = 30;
  const EVENT_PROPERTIES =
    `onclick ondblclick oncontextmenu onmousedown onmouseup onmouseenter onmouseover onpointerdown
    ondrop ondragover onkeydown onkeypress onkeyup`.split(/\s+/);
  const now = performance.now.bind(performance);
  const shadowRoots = new WeakMap<Element, ShadowRoot>();
  const allShadowRoots: WeakRef<ShadowRoot>[] = [];
  const listeners = new WeakMap<object, Set<string>>();
  const oldClasses = new Map<Element, string>();
  const timers = new Map<unknown, { delayMs: number; kind: string; isOld: boolean }>();
  const intervals = new Set<unknown>();
  let backgroundFirings = new Map<string, number>();
  let firings = new Map<string, number>();
  let rewrites = new WeakMap<Node, number>();
  let lastChange = now();
  let changes = 0;
  let hasStream = false;
  let reads = new Set<unknown>();

  const observer = new MutationObserver((records) => {
    const rewritten = new Set<Node>();
    for (const { type, target, removedNodes, attributeName, oldValue } of records) {
      const isNewClass = attributeName === "class" && !oldClasses.has(target as Element);
      if (isNewClass && oldClasses.size < MAX_CLASS_CHANGES) oldClasses.set(target as Element, oldValue ?? "");
      if ((rewrites.get(target) ?? 0) > MAX_REPEATS) continue;
      if (type !== "childList" || removedNodes.length > 0) rewritten.add(target);
      lastChange = now();
      if (type !== "attributes") changes++;
    }
    for (const node of rewritten) rewrites.set(node, (rewrites.get(node) ?? 0) + 1);
  });
  const attributeFilter = ["class", "style", "hidden", "open", "disabled"];
  const observe = (root: Node): void =>
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter,
      attributeOldValue: true,
    });
  observe(document);

  // What happens once for each key or click is no clock.
  function forgetRepeats(): void {
    firings = new Map(backgroundFirings);
    rewrites = new WeakMap();
  }
  for (const type of ["keydown", "pointerup", "dragend"]) addEventListener(type, forgetRepeats, true);

  // biome-ignore lint/suspicious/noExplicitAny: the hooks stand in for functions of many shapes
  type Hook = (original: (...args: any[]) => any, self: any, args: any[]) => unknown;
  const hook = (owner: object, name: string, apply: Hook): boolean =>
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  const onConstruct = (name: string, notice: () => void): boolean =>
    Reflect.set(
      window,
      name,
      new Proxy(Reflect.get(window, name), {
        construct(original, args, target) {
          notice();
          return Reflect.construct(original, args, target);
        },
      }),
    );

  for (const name of ["setTimeout", "setInterval"]) {
    hook(window, name, (original, _self, [callback, delay, ...rest]) => {
      if (typeof callback !== "function") return original(callback, delay, ...rest);
      const delayMs = Number(delay) || 0;
      const kind = `${delayMs} ${Function.prototype.toString.call(callback).slice(0, 80)}`;
      const fire = (...args: unknown[]): unknown => {
        if (timers.delete(id) && firings.size < 1000) firings.set(kind, (firings.get(kind) ?? 0) + 1);
        return callback.apply(window, args);
      };
      const id = original(fire, delay, ...rest);
      if (delayMs <= LONG_TIMER_MS) timers.set(id, { delayMs, kind, isOld: false });
      if (name === "setInterval") intervals.add(id);
      return id;
    });
    hook(window, name.replace("set", "clear"), (original, _self, [id]) => {
      timers.delete(id);
      intervals.delete(id);
      return original(id);
    });
  }
  // A reply has left the network a while before the script that awaits it runs.
  const trackRead: Hook = (original, self, args) => {
    const [read, current] = [original.apply(self, args), reads];
    current.add(read);
    return read.finally(() => current.delete(read));
  };
  hook(window, "fetch", trackRead);
  for (const name of ["json", "text", "arrayBuffer"]) hook(Response.prototype, name, trackRead);
  hook(Element.prototype, "attachShadow", (original, self, args) => {
    const root = original.apply(self, args);
    shadowRoots.set(self, root);
    allShadowRoots.push(new WeakRef(root));
    observe(root);
    return root;
  });
  hook(EventTarget.prototype, "addEventListener", (original, self, args) => {
    const type = args[0];
    if (type === "scroll" || type === "wheel") watcher.reactsToScrolling = true;
    else listeners.set(self ?? window, (listeners.get(self ?? window) ?? new Set<string>()).add(String(type)));
    return original.apply(self, args);
  });
  onConstruct("IntersectionObserver", () => {
    watcher.reactsToScrolling = true;
  });
  for (const name of ["WebSocket", "EventSource", "Worker"]) {
    onConstruct(name, () => {
      hasStream = true;
    });
  }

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

  const watcher: Watcher = {
    isMarked: false,
    mark() {
      watcher.isMarked = true;
      backgroundFirings = new Map(
        [...timers.values()].filter(({ isOld }) => !isOld).map(({ kind }) => [kind, MAX_REPEATS]),
      );
      for (const timer of timers.values()) timer.isOld = true;
      forgetRepeats();
      oldClasses.clear();
      reads = new Set();
      changes = 0;
    },
    activity() {
      const awaited = [...timers.values()].filter(
        ({ kind, isOld }) => !isOld && (firings.get(kind) ?? 0) < MAX_REPEATS,
      );
      const shortTimers = awaited.filter(({ delayMs }) => delayMs <= SHORT_TIMER_MS).length;
      return {
        quietMs: now() - lastChange,
        changes,
        shortTimers,
        longTimers: awaited.length - shortTimers,
        openReads: reads.size,
        mayWake: hasStream || intervals.size > 0 || timers.size > 0,
      };
    },
    childrenOf(element) {
      const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
      if (assigned.length > 0) return assigned;
      const children: Node[] = [];
      const parent = element.shadowRoot ?? shadowRoots.get(element) ?? element;
      for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
      return children;
    },
    roots: () => [document, ...allShadowRoots.flatMap((root) => root.deref() ?? []).filter((root) => root.isConnected)],
    listensFor(element, types) {
      if (eventTypes.size === 0) queueMicrotask(() => eventTypes.clear());
      if (!eventTypes.has(element)) eventTypes.set(element, eventTypesOf(element));
      return eventTypes.get(element)?.some((type) => types.test(type)) ?? false;
    },
    takeClassChanges() {
      const changed = [...oldClasses].filter(([element]) => (rewrites.get(element) ?? 0) <= MAX_REPEATS);
      oldClasses.clear();
      return changed;
    },
    shownValueOf(element) {
      if (element instanceof HTMLSelectElement)
        return [...element.selectedOptions].map(({ label }) => label).join(", ");
      if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return undefined;
      if (/^(?:checkbox|radio)$/.test(element.type)) return element.matches(":checked") ? "☑" : "☐";
      const isPassword = watcher.passwordFields.has(element) || /password/.test(element.type + element.autocomplete);
      if (isPassword || /^(?:hidden|button|submit|reset|image|file)$/.test(element.type)) return "";
      return element.value && (watcher.secretFields.get(element) ?? element.value);
    },
    reactsToScrolling: false,
    scroller() {
      const root = document.scrollingElement ?? document.documentElement;
      if (root.scrollHeight > innerHeight + 50) return root;
      const area = (element: Element): number => element.clientWidth * element.clientHeight;
      const panes = [...document.querySelectorAll("*")].filter(
        (each) => each.scrollHeight > each.clientHeight + 50 && /auto|scroll/.test(getComputedStyle(each).overflowY),
      );
      return panes.sort((a, b) => area(b) - area(a))[0] ?? root;
    },
    held: new Map(),
    scripts: new Map(),
    refs: new WeakMap(),
    passwordFields: new WeakSet(),
    secretFields: new WeakMap(),
    dismissed: new WeakSet(),
  };
  Object.defineProperty(window, key, { value: watcher });
  return watcher;
}
