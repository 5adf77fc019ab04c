import type { Hook, Hooks } from "./hooks.ts";

/** Knows what a page still has pending: timers, requests and changes to its content. */
export interface ActivityTracker {
  /** Starts afresh: what is pending now counts as the page's background noise, not as an action's effect. */
  mark(): void;
  /** Whether `mark` has been called in this document. */
  isMarked(): boolean;
  /** How often a real pointer has been pressed in this document. */
  presses(): number;
  activity(): {
    quietMs: number;
    changes: number;
    shortTimers: number;
    longTimers: number;
    openReads: number;
    mayWake: boolean;
  };
  /** The elements whose classes changed since this was last called, each with what they were. */
  takeClassChanges(): [Element, string][];
  /** Counts the changes inside a shadow root too. */
  observe(root: Node): void;
}

export function trackActivity({ onCall, onConstruct }: Hooks): ActivityTracker {
  const SHORT_TIMER_MS = 1000;
  const LONG_TIMER_MS = 10_000;
  // A node that is rewritten, or a timer that fires, more often than this is a clock or an animation.
  const MAX_REPEATS = 4;
  const MAX_CLASS_CHANGES = 50;
  const now = performance.now.bind(performance);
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
  let isMarked = false;
  let presses = 0;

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
  addEventListener("pointerdown", ({ isTrusted }) => isTrusted && presses++, true);

  for (const name of ["setTimeout", "setInterval"]) {
    onCall(window, name, (original, _self, [callback, delay, ...rest]) => {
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
    onCall(window, name.replace("set", "clear"), (original, _self, [id]) => {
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
  onCall(window, "fetch", trackRead);
  for (const name of ["json", "text", "arrayBuffer"]) onCall(Response.prototype, name, trackRead);
  for (const name of ["WebSocket", "EventSource", "Worker"]) {
    onConstruct(name, () => {
      hasStream = true;
    });
  }

  return {
    observe,
    isMarked: () => isMarked,
    presses: () => presses,
    mark() {
      isMarked = true;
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
    takeClassChanges() {
      const changed = [...oldClasses].filter(([element]) => (rewrites.get(element) ?? 0) <= MAX_REPEATS);
      oldClasses.clear();
      return changed;
    },
  };
}
