// Functions in `in-page` folders are sent to the browser as text, so they may use nothing from outside themselves.
import { type ActivityTracker, trackActivity } from "./activity.ts";
import { createHooks } from "./hooks.ts";
import { type ListenerTracker, trackListeners } from "./listeners.ts";
import { type MessageTracker, trackMessages } from "./messages.ts";

/** What only a script that runs before the page's own can know. One lives in every frame. */
export interface Watcher extends ActivityTracker, ListenerTracker, MessageTracker {
  /** An element's children as they are displayed: through shadow roots, closed ones too, and slots. */
  childrenOf(element: Element): Iterable<Node>;
  /** The document and its shadow roots. */
  roots(): (Document | ShadowRoot)[];
  /** What a native field displays, with passwords and secrets left out. Undefined for any other element. */
  shownValueOf(element: Element): string | undefined;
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
  /** Whether a field is one of those, so that no message may quote its value. */
  isPrivate(field: Element): boolean;
  /** Consent dialogs that were answered, and may still be fading out. */
  dismissed: WeakSet<Element>;
}

export const watcherHelpers = { createHooks, trackActivity, trackListeners, trackMessages };

export function installWatcher(helpers: typeof watcherHelpers): Watcher {
  const key = Symbol.for("webtools.watcher");
  const existing = Reflect.get(window, key);
  if (existing) return existing;

  const hooks = helpers.createHooks();
  const activity = helpers.trackActivity(hooks);
  const shadowRoots = new WeakMap<Element, ShadowRoot>();
  const allShadowRoots: WeakRef<ShadowRoot>[] = [];
  hooks.onCall(Element.prototype, "attachShadow", (original, self, args) => {
    const root = original.apply(self, args);
    shadowRoots.set(self, root);
    allShadowRoots.push(new WeakRef(root));
    activity.observe(root);
    return root;
  });

  const isPrivate = (field: Element): boolean => watcher.passwordFields.has(field) || watcher.secretFields.has(field);
  const watcher: Watcher = {
    ...activity,
    ...helpers.trackListeners(hooks),
    ...helpers.trackMessages(isPrivate),
    isPrivate,
    childrenOf(element) {
      const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
      if (assigned.length > 0) return assigned;
      const children: Node[] = [];
      const parent = element.shadowRoot ?? shadowRoots.get(element) ?? element;
      for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
      return children;
    },
    roots: () => [document, ...allShadowRoots.flatMap((root) => root.deref() ?? []).filter((root) => root.isConnected)],
    shownValueOf(element) {
      if (element instanceof HTMLSelectElement)
        return [...element.selectedOptions].map(({ label }) => label).join(", ");
      if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return undefined;
      if (/^(?:checkbox|radio)$/.test(element.type)) return element.matches(":checked") ? "☑" : "☐";
      const isPassword = watcher.passwordFields.has(element) || /password/.test(element.type + element.autocomplete);
      if (isPassword || /^(?:hidden|button|submit|reset|image|file)$/.test(element.type)) return "";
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
    passwordFields: new WeakSet(),
    secretFields: new WeakMap(),
    dismissed: new WeakSet(),
  };
  Object.defineProperty(window, key, { value: watcher });
  return watcher;
}
