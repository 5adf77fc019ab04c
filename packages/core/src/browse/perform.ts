import type { Frame } from "playwright-core";
import { browserGone, quotingFailure } from "../chromium/index.ts";
import { MARKER_CHARS, markUntrusted } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import type { CallContext } from "../support/index.ts";
import { withinTime } from "../support/index.ts";
import { type ReportRequest, report } from "./report.ts";
import type { Session } from "./session.ts";
import { type Tab, untilInterrupted } from "./tab.ts";
import { findTarget, quoteTarget, type ResolvedTarget } from "./targets.ts";
import type { PageState } from "./types.ts";

/** How long an element may take to become visible, enabled and still. */
const ACTIONABLE_MS = 4000;
const ERROR_PREFIX_CHARS = 30;

/** One call in a session. */
export interface Call extends ReportRequest {
  session: Session;
  context: CallContext;
  /** Refuses a selector that matches several elements, instead of taking the first. */
  strict?: boolean;
  /** The length that an error's text may have. */
  maxErrorChars: number;
}

/** What an action works with. */
export interface Step {
  tab: Tab;
  context: CallContext;
  /** Finds an element, which is released when the action is over. */
  find(target: string): Promise<ResolvedTarget["element"]>;
  /** Options for Playwright's actions. */
  waitOptions: { timeout: number; signal: AbortSignal };
}

/** Runs work on the active tab, and words its failures. Undefined means that a dialog or the tab's end cut it short. */
export async function onTab<T>(call: Call, work: (step: Step, frames: Frame[]) => Promise<T>): Promise<T | undefined> {
  const { session, context } = call;
  const tab = await session.activeTab(context);
  if (tab.dialog) throw dialogIsOpen(tab);
  const found: ResolvedTarget[] = [];
  const frames: Frame[] = [];
  try {
    return await untilInterrupted(tab, context, (supervised) => {
      const { signal } = supervised;
      async function find(target: string): Promise<ResolvedTarget["element"]> {
        const match = await findTarget(tab.page, target, signal);
        found.push(match);
        frames.push(match.frame);
        const ambiguity = `The selector ${quoteTarget(target)} matches ${match.matches} elements.`;
        if (match.matches > 1 && call.strict)
          throw new WebToolsError("action_failed", `${ambiguity} Use the ref of one.`);
        if (match.matches > 1) session.note(`${ambiguity} The first was used.`);
        if (match.frame.parentFrame()) await tab.markActivity(match.frame);
        return match.element;
      }
      const timeout = Math.max(1, Math.min(ACTIONABLE_MS, context.remainingMs() * 0.6));
      return work({ tab, context: supervised, find, waitOptions: { timeout, signal } }, frames);
    });
  } catch (error) {
    throw await withFreshRefs(call, tab, error);
  } finally {
    for (const { element } of found) element.dispose().catch(() => {});
  }
}

/** Like `onTab`, for work whose result is needed. */
export async function askTab<T>(call: Call, work: (step: Step) => Promise<T>): Promise<T> {
  const answer = await onTab(call, async (step) => ({ value: await work(step) }));
  if (answer) return answer.value;
  throw new WebToolsError(
    "action_failed",
    "A dialog opened or the tab closed during the call. Take a snapshot to see which.",
  );
}

/** Does something to the page, waits for the effect and reports it. */
export async function perform(
  call: Call,
  action: (step: Step) => Promise<unknown>,
  { marks = true } = {},
): Promise<PageState> {
  const { session, context } = call;
  const acted = await session.activeTab(context);
  await onTab(call, async (step, frames) => {
    const { tab } = step;
    tab.loadFailure = undefined;
    if (marks) await tab.markActivity();
    await action(step);
    const isSettled = await tab.settle(step.context, { actedIn: frames[0] });
    if (tab.loadFailure) throw tab.loadFailure;
    if (!isSettled) session.note("The page is still loading. Use wait to see more.");
  });

  // Opening a tab or saving a file may take a while yet.
  const pending = Promise.all([...session.openingPopups, ...session.savingDownloads]);
  await withinTime(context.remainingMs() * 0.75, context.signal, () => pending).catch(() => {});
  if (session.savingDownloads.size > 0) session.note("A download is still running. Use wait to learn when it is done.");
  const tab = await session.activeTab(context);
  if (tab !== acted && !tab.seen) await untilInterrupted(tab, context, (supervised) => tab.settle(supervised));
  if (tab.page.url().startsWith("chrome-error:") && (tab.status ?? 0) < 400) {
    session.note("The page could not be loaded: the network policy refuses it, or the site is down.");
  }
  return reportActive({ ...call, wholePage: call.wholePage || tab !== acted });
}

export async function reportActive(call: Call): Promise<PageState> {
  const tab = await call.session.activeTab(call.context);
  const state = await report(call.session, tab, call, call.context).catch((cause) => {
    if (cause instanceof WebToolsError || call.context.signal.aborted) throw cause;
    throw new WebToolsError("action_failed", quotingFailure("The page's scripts keep it from being read.", cause));
  });
  if (tab.page.context().browser()?.isConnected() === false) throw browserGone();
  return state;
}

function dialogIsOpen(tab: Tab): WebToolsError {
  return new WebToolsError("action_failed", `A ${tab.dialog?.type()} dialog is open. Accept or dismiss it first.`);
}

const OBSTACLES: [symptom: RegExp, what: string][] = [
  [/intercepts pointer events/, "is covered by another. Close or answer what lies over it first"],
  [/element is not enabled/, "is disabled. Something else must be done first"],
  [/element is not editable/, "is read-only"],
  [/element is not visible|outside of the viewport/, "is not visible. Open or hover over what holds it first"],
  [/element is not stable/, "keeps moving. Try again, or use the keyboard"],
];

/** A failure that the model can mend comes with the page as it is now. */
async function withFreshRefs(call: Call, tab: Tab, cause: unknown): Promise<unknown> {
  if (call.context.signal.aborted || tab.death.aborted) return cause;
  const error = cause instanceof WebToolsError ? cause : wordFailure(cause);
  if (error.code !== "stale_ref" && error.code !== "action_failed") return error;
  if (tab.page.url() === "about:blank" && !(cause instanceof Error && /evaluate|cdpSession/.test(cause.message))) {
    const notes = call.session
      .takeNews()
      .notes.map((note) => `${note} `)
      .join("");
    return new WebToolsError(error.code, `${error.message} ${notes}The tab is empty: open a page first.`);
  }
  const room = call.maxErrorChars - ERROR_PREFIX_CHARS - error.message.length - MARKER_CHARS - 1;
  if (room <= 0) return error;
  // The news stay for the next report, since an error has no place for them.
  const news = call.session.takeNews();
  const { snapshot } = await report(
    call.session,
    tab,
    { query: call.query, budget: () => room, wholePage: true },
    call.context,
  );
  call.session.news = news;
  return new WebToolsError(error.code, `${error.message}\n${markUntrusted(snapshot)}`);
}

function wordFailure(cause: unknown): WebToolsError {
  const log = messageOf(cause);
  if (/not attached to the DOM/.test(log)) {
    return new WebToolsError("stale_ref", "The element has just left the page. Use a ref from the page as it is now.");
  }
  const obstacle = OBSTACLES.find(([symptom]) => symptom.test(log))?.[1];
  return new WebToolsError(
    "action_failed",
    obstacle ? `The element ${obstacle}.` : quotingFailure("The action failed.", cause),
  );
}
