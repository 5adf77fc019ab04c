// Functions in `in-page` folders are sent to the browser as text, so they may use nothing from outside themselves.
import { type ActivityTracker, trackActivity } from "./activity.ts";
import { createHooks } from "./hooks.ts";
import { type ListenerTracker, trackListeners } from "./listeners.ts";
import { type MessageTracker, trackMessages } from "./messages.ts";
import { type Tree, trackTree } from "./tree.ts";

/** What only a script that runs before the page's own can know. One lives in every frame. */
export interface Watcher extends ActivityTracker, ListenerTracker, MessageTracker, Tree {
  /** What a native field displays, with passwords and secrets left out. Undefined for any other element. */
  shownValueOf(element: Element): string | undefined;
  /** The element that scrolls the page's content. */
  scroller(): Element;
  /** Elements that the host will ask for by key: refs and frames. */
  held: Map<string, WeakRef<Element>>;
  /** The functions that the host has sent, by their number, so that it need not send them again. */
  scripts: Map<number, unknown>;
  refs: WeakMap<Element, string>;
  /** Whether a field is, or once was, for a password. */
  isPassword(field: Element): boolean;
  /** Fields that hold a secret, each with the placeholder that is shown for it. */
  secretFields: WeakMap<Element, string>;
  /** Whether a field is one of those, so that no message may quote its value. */
  isPrivate(field: Element): boolean;
  /** Consent dialogs that were answered, and may still be fading out. */
  dismissed: WeakSet<Element>;
}

export const watcherHelpers = { createHooks, trackActivity, trackListeners, trackMessages, trackTree };

export function installWatcher(helpers: typeof watcherHelpers): Watcher {
  const key = Symbol.for("webtools.watcher");
  const existing = Reflect.get(window, key);
  if (existing) return existing;

  const hooks = helpers.createHooks();
  const activity = helpers.trackActivity(hooks);
  const passwordFields = new WeakSet<Element>();

  function isPassword(field: Element): boolean {
    // Fields that offer options of their own say "new-password" to keep the browser's away.
    const OFFERS_OPTIONS =
      '[role="combobox"], [role="combobox"] *, [aria-autocomplete], [aria-haspopup], [list], [type="search"]';
    const says = field.matches(`input:is([type="password"], [autocomplete*="password"]:not(${OFFERS_OPTIONS}))`);
    // A "show password" button changes the field's type, not what it holds.
    if (says) passwordFields.add(field);
    return passwordFields.has(field);
  }

  const isPrivate = (field: Element): boolean => isPassword(field) || watcher.secretFields.has(field);
  const watcher: Watcher = {
    ...activity,
    ...helpers.trackListeners(hooks),
    ...helpers.trackMessages(isPrivate),
    ...helpers.trackTree(hooks, activity.observe),
    isPassword,
    isPrivate,
    shownValueOf(element) {
      if (element instanceof HTMLSelectElement)
        return [...element.selectedOptions].map(({ label }) => label).join(", ");
      if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return undefined;
      if (/^(?:checkbox|radio)$/.test(element.type)) return element.matches(":checked") ? "☑" : "☐";
      // Widgets keep a copy of their value, often a code, in a field that is only there for the form.
      if (element.matches('[aria-hidden="true"][tabindex="-1"]')) return "";
      if (isPassword(element) || /^(?:hidden|button|submit|reset|image|file)$/.test(element.type)) return "";
      return element.value && (watcher.secretFields.get(element) ?? element.value);
    },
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
    secretFields: new WeakMap(),
    dismissed: new WeakSet(),
  };
  Object.defineProperty(window, key, { value: watcher });
  return watcher;
}
