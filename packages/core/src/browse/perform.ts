import type { ElementHandle, Frame, JSHandle } from "playwright-core";
import { actionFailed, browserGone, quotingFailure } from "../chromium/index.ts";
import { MARKER_CHARS, markUntrusted } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { type CallContext, withinTime } from "../support/index.ts";
import { afterInput, beforeDeadline, scaledWait } from "./deadline.ts";
import type { ControlCheck } from "./differences.ts";
import { describeDrawing, type EffectDescriber } from "./effects.ts";
import { describeFailure } from "./failures.ts";
import { type ReportRequest, report } from "./report.ts";
import type { BrowserSession } from "./session.ts";
import { type Tab, untilInterrupted } from "./tab.ts";
import {
  findTarget,
  type PointerTarget,
  pointWithin,
  quoteInput,
  refIn,
  splitTarget,
  targetInViewport,
} from "./targets.ts";
import type { PageState } from "./types.ts";

/** How long an element may take to become visible, enabled and still. */
const ACTIONABLE_MS = 4000;
const ERROR_PREFIX_CHARS = 30;

/** One call in a session. */
export interface BrowserCall extends ReportRequest {
  session: BrowserSession;
  context: CallContext;
  /** Refuses a selector that matches several elements, instead of taking the first. */
  strict?: boolean;
  /** The length that an error's text may have. */
  maxErrorChars: number;
}

/** What an action works with. */
export interface ActionStep {
  session: BrowserSession;
  tab: Tab;
  context: CallContext;
  /** Finds an element, which is released when the action is over. */
  find(target: string): Promise<ElementHandle<Element>>;
  /** Like `find`, with the point that the target may give. */
  findPointerTarget(target: string): Promise<PointerTarget>;
  lastFound(): ElementHandle<Element> | undefined;
  /** Releases a handle when the action is over. */
  hold<Handle extends Pick<JSHandle, "dispose">>(handle: Handle): Handle;
  /** Run once the page has settled. What they find becomes a note. */
  checks: ControlCheck[];
  /** Asked once the page has settled. Its answer is shown if no line has changed. */
  describeEffect?: EffectDescriber;
  /** Options for Playwright's actions. */
  waitOptions: { timeout: number; signal: AbortSignal };
}

/** What an action has come across. */
interface ActionTrace {
  handles: Pick<JSHandle, "dispose">[];
  element?: ElementHandle<Element>;
  frame?: Frame;
  target?: string;
}

function createStep(call: BrowserCall, tab: Tab, context: CallContext, trace: ActionTrace): ActionStep {
  const { session } = call;
  const { signal } = context;

  async function findElement(selector: string): Promise<ElementHandle<Element>> {
    trace.target = selector;
    const { element, frame, matches } = await findTarget(tab.page, selector, context);
    trace.element = step.hold(element);
    trace.frame = frame;
    const ambiguity = `The selector ${quoteInput(selector)} matches ${matches} elements.`;
    if (matches > 1 && call.strict) throw actionFailed(`${ambiguity} Use the ref of one.`);
    if (matches > 1) session.note(`${ambiguity} The first was used.`);
    if (frame.parentFrame()) await tab.markActivity(frame);
    return element;
  }

  const step: ActionStep = {
    session,
    tab,
    context,
    find: async (target) => (await step.findPointerTarget(target)).element,
    async findPointerTarget(target) {
      const { selector, point } = splitTarget(target);
      if (point && !selector) {
        const pointed = await targetInViewport(step, point);
        trace.element = pointed.element;
        return pointed;
      }
      const element = await findElement(selector);
      const box = point && (await element.boundingBox());
      return { element, position: point && box ? pointWithin(point, box, "the element") : undefined };
    },
    lastFound: () => trace.element,
    hold(handle) {
      trace.handles.push(handle);
      return handle;
    },
    checks: [],
    get waitOptions() {
      return { timeout: scaledWait(ACTIONABLE_MS, context), signal };
    },
  };
  return step;
}

/** Runs work on the active tab, and words its failures. Undefined means that a dialog or the tab's end cut it short. */
async function onTab<T>(
  call: BrowserCall,
  work: (step: ActionStep, trace: ActionTrace) => Promise<T>,
): Promise<T | undefined> {
  const { session, context } = call;
  const tab = await session.activeTab(context);
  if (tab.dialog) throw dialogIsOpen(tab);
  const trace: ActionTrace = { handles: [] };
  try {
    return await untilInterrupted(tab, context, (supervised) => work(createStep(call, tab, supervised, trace), trace));
  } catch (error) {
    throw await withChanges(call, tab, error, trace);
  } finally {
    for (const handle of trace.handles) handle.dispose().catch(() => {});
  }
}

/** Like `onTab`, for work whose result is needed. */
export async function askTab<T>(call: BrowserCall, work: (step: ActionStep) => Promise<T>): Promise<T> {
  const answer = await onTab(call, async (step) => ({ value: await work(step) }));
  if (answer) return answer.value;
  throw actionFailed("A dialog opened or the tab closed during the call. Take a snapshot to see which.");
}

interface PerformOptions {
  /** False for an action that gives the page no input, so that what it has pending is waited for too. */
  marks?: boolean;
  onInterrupted?(): void;
}

/** Does something to the page, waits for the effect and reports it. */
export async function perform(
  call: BrowserCall,
  action: (step: ActionStep) => Promise<unknown>,
  options: PerformOptions = {},
): Promise<PageState> {
  const tab = await call.session.activeTab(call.context);
  if (options.marks === false) return performOn(tab, call, action, options);
  let hasBegun = false;
  const begin = (step: ActionStep): Promise<unknown> => {
    hasBegun = true;
    return action(step);
  };
  return beforeDeadline(call.context, (context) => performOn(tab, { ...call, context }, begin, options)).catch(
    (error) => Promise.reject(hasBegun ? afterInput(error) : error),
  );
}

async function performOn(
  acted: Tab,
  call: BrowserCall,
  action: (step: ActionStep) => Promise<unknown>,
  { marks = true, onInterrupted }: PerformOptions,
): Promise<PageState> {
  const { session, context } = call;
  let effect: string | undefined;
  acted.problems.begin();
  const isFinished = await onTab(call, async (step, trace) => {
    const { tab } = step;
    tab.loadFailure = undefined;
    if (marks) await tab.markActivity();
    await action(step);
    const isSettled = await tab.settle(step.context, { actedIn: trace.frame });
    if (tab.loadFailure) throw tab.loadFailure;
    if (!isSettled) session.note("The page is still loading. Use wait to see more.");
    for (const check of step.checks) session.note((await check())?.message);
    const describe = step.describeEffect ?? (() => describeDrawing(step));
    if (marks) effect = await describe().catch(() => undefined);
    return true;
  }).catch((error) => {
    acted.problems.end();
    throw error;
  });
  if (!isFinished) onInterrupted?.();
  session.note(acted.problems.end());

  // Opening a tab or saving a file may take a while yet.
  const arrivals = Promise.all([...session.openingPopups, ...session.savingDownloads]);
  await withinTime(context.remainingMs() * 0.75, context.signal, () => arrivals).catch(() => {});
  if (session.savingDownloads.size > 0) session.note("A download is still running. Use wait to learn when it is done.");
  const tab = await session.activeTab(context);
  if (tab !== acted && !tab.seen) await untilInterrupted(tab, context, (supervised) => tab.settle(supervised));
  if (tab.page.url().startsWith("chrome-error:") && (tab.status ?? 0) < 400) {
    session.note("The page could not be loaded: the network policy refuses it, or the site is down.");
  }
  const state = await reportActive({ ...call, wholePage: call.wholePage || tab !== acted });
  return effect && state.shows === "changes" && !state.snapshot ? { ...state, effect } : state;
}

export async function reportActive(call: BrowserCall): Promise<PageState> {
  const tab = await call.session.activeTab(call.context);
  const state = await report(call.session, tab, call, call.context).catch((cause) => {
    if (cause instanceof WebToolsError || call.context.signal.aborted) throw cause;
    throw actionFailed(quotingFailure("The page's scripts keep it from being read.", cause));
  });
  if (tab.page.context().browser()?.isConnected() === false) throw browserGone();
  return state;
}

function dialogIsOpen(tab: Tab): WebToolsError {
  return actionFailed(`A ${tab.dialog?.type()} dialog is open. Accept or dismiss it first.`);
}

/** A failure that the model can mend comes with what has changed, and with the element that took a stale ref's place. */
async function withChanges(call: BrowserCall, tab: Tab, cause: unknown, trace: ActionTrace): Promise<unknown> {
  const { session, context } = call;
  if (context.signal.aborted || tab.killed.aborted) return cause;
  const error = await describeFailure(cause, trace.element);
  if (error.code !== "stale_ref" && error.code !== "action_failed") return error;
  if (tab.page.url() === "about:blank" && trace.target !== undefined) {
    const words = [error.message, ...session.takePending().notes, "The tab is empty: open a page first."];
    return new WebToolsError(error.code, words.join(" "));
  }
  const message = [error.message, tab.problems.end()].filter(Boolean).join(" ");
  const room = call.maxErrorChars - ERROR_PREFIX_CHARS - message.length - MARKER_CHARS - 1;
  if (room <= 0) return error;
  // Notes stay for the next report, since an error has no place for them.
  const unreported = session.takePending();
  const staleRef = error.code === "stale_ref" ? refIn(trace.target ?? "") : undefined;
  const state = await report(
    session,
    tab,
    { query: call.query, budget: () => room, isBrief: true, staleRef },
    context,
  ).catch(() => {});
  session.pending = unreported;
  // An action on a page that has frozen fails before the freeze is certain.
  if (tab.killed.aborted) return tab.killed.reason;
  if (!state?.snapshot) return new WebToolsError(error.code, message);
  return new WebToolsError(error.code, `${message}\n${markUntrusted(state.snapshot)}`);
}
