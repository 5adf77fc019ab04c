import { runInFrame } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { describeDuration, sleep } from "../support/index.ts";
import { scaledWait } from "./deadline.ts";
import type { ActionStep } from "./perform.ts";
import { poll } from "./poll.ts";
import { lookUp, quoteInput } from "./targets.ts";
import type { WaitOptions } from "./types.ts";

const MAX_WAIT_FOR_CHANGE_MS = 5000;

/** Waits for text or an element to be visible or gone, for a time, or for anything at all to happen. */
export async function waitFor(
  { session, tab, context }: ActionStep,
  { text, target, durationMs, gone = false }: WaitOptions,
): Promise<void> {
  const usableMs = context.remainingMs() * 0.7;
  const wanted = text?.trim() || target?.trim();
  if (!wanted && durationMs !== undefined) {
    if (durationMs > usableMs) session.note(`Waited only ${describeDuration(usableMs)}, to stay within the deadline.`);
    return sleep(Math.min(durationMs, usableMs), context.signal);
  }

  async function hasChanged(): Promise<boolean> {
    const quietMs = await runInFrame(tab.page.mainFrame(), (watcher) => watcher.activity().quietMs);
    const hasNews = Object.values(session.pending).some((items) => items.length > 0);
    return hasNews || !tab.seen || performance.now() - quietMs > tab.seen.atMs;
  }

  async function isAsWanted(words: string): Promise<boolean> {
    const selector = text?.trim() ? `text=/${words.replace(/[^\p{L}\p{N}]/gu, escapeCharacter)}/i` : words;
    const found = await lookUp(tab.page, selector, context);
    const isVisible = (await found?.element.isVisible().finally(() => found.element.dispose())) ?? false;
    return isVisible !== gone;
  }

  async function hasHappened(): Promise<boolean> {
    // The result says that the tab has closed, and shows the one that it was opened from.
    if (tab.page.isClosed()) return true;
    const looking = wanted ? isAsWanted(wanted) : hasChanged();
    // A look fails when a navigation replaces the document under it.
    return looking.catch((error) => (error instanceof WebToolsError ? Promise.reject(error) : false));
  }

  const limitMs = Math.min(usableMs, durationMs ?? (wanted ? usableMs : scaledWait(MAX_WAIT_FOR_CHANGE_MS, context)));
  if ((await poll(limitMs, context, hasHappened)) || !wanted) return;
  const message = `${quoteInput(wanted)} did not ${gone ? "go" : "appear"} within ${describeDuration(limitMs)}.`;
  throw new WebToolsError("action_failed", message, { retryable: true });
}

/** Escaped by number, so that quotes and `>>` mean nothing to the selector's parser either. */
function escapeCharacter(character: string): string {
  if (/\s/.test(character)) return "\\s*";
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}
