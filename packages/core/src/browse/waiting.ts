import { runInFrame } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { describeDuration, sleep } from "../support/index.ts";
import { scaledWait } from "./deadline.ts";
import type { Step } from "./perform.ts";
import { lookUp, quoteInput } from "./targets.ts";
import type { WaitOptions } from "./types.ts";

const POLL_MS = 100;
const MAX_WAIT_FOR_CHANGE_MS = 5000;

/** Waits for text or an element to be visible or gone, for a time, or for anything at all to happen. */
export async function waitFor(
  { session, tab, context }: Step,
  { text, target, durationMs, gone = false }: WaitOptions,
): Promise<void> {
  const { signal } = context;
  const usableMs = context.remainingMs() * 0.7;
  const wanted = text?.trim() || target?.trim();
  if (!wanted && durationMs !== undefined) {
    if (durationMs > usableMs) session.note(`Waited only ${describeDuration(usableMs)}, to stay within the deadline.`);
    return sleep(Math.min(durationMs, usableMs), signal);
  }

  async function hasHappened(): Promise<boolean> {
    // The result says that the tab has closed, and shows the one that it was opened from.
    if (tab.page.isClosed()) return true;
    if (!wanted) {
      const quietMs = await runInFrame(tab.page.mainFrame(), (watcher) => watcher.activity().quietMs);
      return (
        !tab.seen ||
        performance.now() - quietMs > tab.seen.atMs ||
        Object.values(session.pending).some((items) => items.length > 0)
      );
    }
    const found = await lookUp(
      tab.page,
      text?.trim() ? `text=/${wanted.replace(/[^\p{L}\p{N}]/gu, escapeCharacter)}/i` : wanted,
      context,
    );
    const isVisible = (await found?.element.isVisible().finally(() => found.element.dispose())) ?? false;
    return isVisible !== gone;
  }

  const limitMs = Math.min(usableMs, durationMs ?? (wanted ? usableMs : scaledWait(MAX_WAIT_FOR_CHANGE_MS, context)));
  for (const end = performance.now() + limitMs; performance.now() < end; await sleep(POLL_MS, signal)) {
    // A look fails when a navigation replaces the document under it.
    if (await hasHappened().catch((error) => (error instanceof WebToolsError ? Promise.reject(error) : false))) return;
  }
  if (wanted) {
    throw new WebToolsError(
      "action_failed",
      `${quoteInput(wanted)} ${gone ? "did not go" : "did not appear"} within ${describeDuration(limitMs)}.`,
      { retryable: true },
    );
  }
}

/** Escaped by number, so that quotes and `>>` mean nothing to the selector's parser either. */
function escapeCharacter(character: string): string {
  if (/\s/.test(character)) return "\\s*";
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}
