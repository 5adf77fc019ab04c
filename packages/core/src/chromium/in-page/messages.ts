/** A short text that the page showed and took away again, such as a toast. */
export interface TransientText {
  text: string;
  /** Whether its role or class says that it is a message, and not just something that was drawn again. */
  isMessage: boolean;
}

export interface MessageTracker {
  /** Begins to watch. A page that is only read is spared the cost. */
  watchMessages(): void;
  /** What has come and gone since this was last called. */
  takeTransientTexts(): TransientText[];
}

export function trackMessages(isPrivate: (field: Element) => boolean): MessageTracker {
  const MESSAGE = `[role="alert"], [role="status"], [aria-live="polite"], [aria-live="assertive"], [class*="toast" i],
    [class*="snackbar" i], [class*="notification" i], [class*="alert" i], [class*="error" i]`;
  const MAX_NODES_AT_ONCE = 50;
  const MAX_TEXTS = 10;
  const MAX_CHARS = 300;
  let shown: (TransientText & { node?: Node })[] = [];
  let isWatching = false;

  function remember(node: Node): void {
    const element = node instanceof Element ? node : node.parentElement;
    if (!(element instanceof HTMLElement) || node instanceof Comment) return;
    const isMessage = element.closest(MESSAGE) !== null;
    if (shown.filter((each) => each.isMessage === isMessage).length >= MAX_TEXTS) return;
    if ((node.textContent ?? "").length > 4 * MAX_CHARS || !element.checkVisibility()) return;
    // What is kept for screen readers alone repeats what is displayed.
    const holders = [element, element.parentElement, element.parentElement?.parentElement];
    if (holders.some((each) => each && each.offsetWidth <= 1 && getComputedStyle(each).overflow === "hidden")) return;
    // biome-ignore lint/performance/useDomNodeTextContent: only displayed text counts
    const text = (node === element ? element.innerText : (node.textContent ?? "")).replace(/\s+/g, " ").trim();
    if (text && text.length <= MAX_CHARS) shown.push({ text, isMessage, node });
  }

  /** The browser's own bubble on a field that keeps a form from being sent. A script's check moves no focus. */
  function rememberRefusal({ target }: Event): void {
    const field = target as HTMLInputElement;
    const name = field.labels?.[0]?.textContent ?? field.ariaLabel ?? field.name ?? "";
    // The message may quote a part of the value.
    const reason = isPrivate(field) ? "is not valid." : field.validationMessage;
    const text = `The form was not sent. ${name.trim().slice(0, 60)}: ${reason}`;
    requestAnimationFrame(() => field.matches(":focus") && shown.push({ text, isMessage: false }));
  }

  return {
    watchMessages() {
      if (isWatching) return;
      isWatching = true;
      addEventListener("invalid", rememberRefusal, true);
      new MutationObserver((records) => {
        const added = records.slice(-MAX_NODES_AT_ONCE).flatMap(({ addedNodes }) => addedNodes[0] ?? []);
        for (const node of added) remember(node);
      }).observe(document, { subtree: true, childList: true });
    },
    takeTransientTexts() {
      const gone = shown.filter(({ node }) => !node?.isConnected);
      shown = [];
      return gone.map(({ text, isMessage }) => ({ text, isMessage }));
    },
  };
}
