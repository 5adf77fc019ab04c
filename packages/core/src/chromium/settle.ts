import type { Frame, Page } from "playwright-core";
import { abortable, type CallContext, sleep, withinTime } from "../support/index.ts";
import { type FrameProbe, probe } from "./in-page/probe.ts";
import type { Watcher } from "./in-page/watcher.ts";
import { runInFrame } from "./scripts.ts";
import type { GuardedPage, SettleOptions } from "./types.ts";

const POLL_MS = 15;
const QUIET_MS = 40;
const THIN_PAGE_CHARS = 200;
/** How long a page that looks finished may keep requests and timers going without changing. */
const MAX_UNCHANGED_MS = { load: 4000, action: 5000 };
const MAX_WAIT_MS = { load: 10_000, action: 5000 };
/** How long content that keeps changing is followed once nothing else is pending. */
const MAX_CHURN_MS = 3000;
const UNEXPLAINED_WAIT_MS = 750;
const MAX_PROBED_FRAMES = 5;
const PROBE_TIMEOUT_MS = 1000;

/** One look at a page and its frames. */
interface Activity {
  /** What is being waited for: a new document, or the effect of an action on the same one. */
  cause: "load" | "action";
  /** Whether a request is open or a document is being parsed. */
  isLoading: boolean;
  /** Whether a short timer is set, or content or requests changed a moment ago. */
  isChanging: boolean;
  /** Whether a timer, stream or worker could still bring something. */
  mayWake: boolean;
  unchangedMs: number;
}

/**
 * Waits until a page has no requests or short timers pending and its content has stopped changing. A page that looks
 * unfinished is also given time for slower things. Resolves to false if the time ran out with work still pending.
 */
export async function settle(
  { page, traffic }: GuardedPage,
  context: CallContext,
  { maxWaitMs = Number.POSITIVE_INFINITY, actedIn }: SettleOptions = {},
): Promise<boolean> {
  const { signal } = context;
  // What has arrived by the deadline is worth more than a timeout.
  const giveUpAt = performance.now() + context.remainingMs() * 0.75;
  let startedAt = performance.now();
  let lastLoadingAt = startedAt;
  // A probe fails when its document is replaced under it.
  const look = (closely: boolean): Promise<FrameProbe[] | undefined> =>
    probeFrames(page, actedIn, closely, signal).catch(() => undefined);

  for (; ; await sleep(POLL_MS, signal)) {
    if (page.isClosed()) return true;
    const probes = traffic.isNavigating() ? undefined : await look(false);
    const now = performance.now();
    if (!probes || traffic.isNavigating()) {
      startedAt = now;
      lastLoadingAt = now;
      continue;
    }

    const waitedMs = now - startedAt;
    const activity = activityOf(probes, traffic, waitedMs);
    const { cause, isLoading } = activity;
    if (isLoading) lastLoadingAt = now;
    const isOutOfTime = now > giveUpAt || waitedMs > Math.min(maxWaitMs, MAX_WAIT_MS[cause]);
    if (isOutOfTime) return !isLoading;
    if (isStillWorking(activity, now - lastLoadingAt)) continue;
    if (cause === "action" && !isLoading && !activity.mayWake) return true;

    const details = await look(true);
    if (!details) continue;
    if (!deservesMoreTime(activity, details)) return !isLoading || cause === "load";
    await sleep(POLL_MS * 4, signal);
  }
}

/** Probes the main frame, which comes first, and the frames of the same site. */
async function probeFrames(
  page: Page,
  actedIn: Frame | undefined,
  closely: boolean,
  signal: AbortSignal,
): Promise<FrameProbe[]> {
  const ownPrefix = `${new URL(page.url()).origin}/`;
  const children = page.frames().filter((frame) => frame.parentFrame());
  const watched = children.filter((frame) => frame === actedIn || frame.url().startsWith(ownPrefix));
  const probeChild = (frame: Frame): Promise<FrameProbe | undefined> =>
    withinTime(PROBE_TIMEOUT_MS, signal, () => runInFrame(frame, probe, closely)).catch(() => undefined);
  const probes = await Promise.all([
    abortable(runInFrame(page.mainFrame(), probe, closely), signal),
    ...watched.slice(0, MAX_PROBED_FRAMES).map(probeChild),
  ]);
  return probes.filter((each) => each !== undefined);
}

function activityOf(probes: FrameProbe[], traffic: GuardedPage["traffic"], waitedMs: number): Activity {
  const unchangedMs = Math.min(waitedMs, ...probes.map(({ quietMs }) => quietMs));
  const isAboutToChange = probes.some(({ shortTimers, isFading }) => shortTimers > 0 || isFading);
  return {
    cause: probes[0]?.isMarked ? "action" : "load",
    isLoading: traffic.isBusy() || probes.some(({ isParsing, openReads }) => isParsing || openReads > 0),
    isChanging: isAboutToChange || Math.min(unchangedMs, traffic.quietMs()) < QUIET_MS,
    mayWake: probes.some(({ mayWake }) => mayWake),
    unchangedMs,
  };
}

/** Requests that change nothing are long polls, and content that never stops changing is an animation. */
function isStillWorking({ cause, isLoading, isChanging, unchangedMs }: Activity, sinceLoadingMs: number): boolean {
  if (isLoading) return unchangedMs < MAX_UNCHANGED_MS[cause];
  return isChanging && sinceLoadingMs < MAX_CHURN_MS;
}

function deservesMoreTime({ cause, isLoading, mayWake, unchangedMs }: Activity, details: FrameProbe[]): boolean {
  const hasWorkPending = isLoading || details.some(({ longTimers }) => longTimers > 0);
  // With nothing of its own to wait for, a spinner may well be an ornament, and an empty page just empty.
  const graceMs = mayWake ? MAX_CHURN_MS : UNEXPLAINED_WAIT_MS;
  if (!hasWorkPending && unchangedMs >= graceMs) return false;
  return looksUnfinished(details, cause === "load", hasWorkPending);
}

function looksUnfinished(frames: FrameProbe[], isNewDocument: boolean, hasWorkPending: boolean): boolean {
  if (frames.some(({ showsLoading, isParsing }) => showsLoading || isParsing)) return true;
  if (!isNewDocument) return hasWorkPending && frames.every(({ changes }) => changes === 0);
  const textChars = frames.reduce((sum, frame) => sum + frame.textChars, 0);
  return hasWorkPending ? textChars < THIN_PAGE_CHARS : frames.every(({ isBlank }) => isBlank);
}

/** Makes what the page has pending now count as background noise, so that `settle` waits only for what comes next. */
export async function markActivity({ page, traffic }: GuardedPage, frame = page.mainFrame()): Promise<void> {
  traffic.forget();
  const frames = [...new Set([page.mainFrame(), frame])];
  const mark = (watcher: Watcher): void => {
    watcher.mark();
    watcher.watchMessages();
  };
  await Promise.all(frames.map((each) => runInFrame(each, mark).catch(() => {})));
}
