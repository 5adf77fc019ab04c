import type { Frame } from "playwright-core";
import type { CallContext } from "../support/index.ts";
import { abortable, sleep, withinTime } from "../support/index.ts";
import { type Probe, probe } from "./in-page/probe.ts";
import { runInFrame } from "./scripts.ts";
import type { GuardedPage } from "./types.ts";

const POLL_MS = 15;
const QUIET_MS = 40;
const THIN_PAGE_CHARS = 200;
/** How long a page that looks finished may keep requests and timers going without changing. */
const PATIENCE_MS = { load: 4000, action: 5000 };
const MAX_WAIT_MS = { load: 10_000, action: 5000 };
/** How long content that keeps changing is followed once nothing else is pending. */
const MAX_CHURN_MS = 3000;
const UNEXPLAINED_WAIT_MS = 750;
const MAX_PROBED_FRAMES = 5;
const FRAME_ANSWER_MS = 1000;

/**
 * Waits until a page has no requests or short timers pending and its content has stopped changing. A page that looks
 * unfinished is also given time for slower things. Resolves to false if the time ran out with work still pending.
 */
export async function settle(
  { page, traffic }: GuardedPage,
  context: CallContext,
  { maxWaitMs = Number.POSITIVE_INFINITY, actedIn }: { maxWaitMs?: number; actedIn?: Frame } = {},
): Promise<boolean> {
  const { signal } = context;
  // What has arrived by the deadline is worth more than a timeout.
  const lastMoment = performance.now() + context.remainingMs() * 0.75;
  let start = performance.now();
  let lastPending = start;

  const look = async (closely: boolean): Promise<Probe[]> => {
    const isOwn = (frame: Frame): boolean => frame.url().startsWith(`${new URL(page.url()).origin}/`);
    const others = page.frames().filter((frame) => frame.parentFrame() && (frame === actedIn || isOwn(frame)));
    const [main, ...rest] = await Promise.all([
      abortable(runInFrame(page.mainFrame(), probe, closely), signal),
      ...others
        .slice(0, MAX_PROBED_FRAMES)
        .map((frame) =>
          withinTime(FRAME_ANSWER_MS, signal, () => runInFrame(frame, probe, closely)).catch(() => undefined),
        ),
    ]);
    return [main, ...rest.filter((each) => each !== undefined)];
  };

  for (; ; await sleep(POLL_MS, signal)) {
    if (page.isClosed()) return true;
    // A probe fails when its document is replaced under it.
    const probes = traffic.isNavigating() ? undefined : await look(false).catch(() => undefined);
    const now = performance.now();
    if (!probes || traffic.isNavigating()) {
      start = now;
      continue;
    }
    const isNewDocument = !probes[0]?.isMarked;
    const cause = isNewDocument ? "load" : "action";
    const waitedMs = now - start;
    const unchangedMs = Math.min(waitedMs, ...probes.map(({ quietMs }) => quietMs));
    const isLoading = traffic.isBusy() || probes.some(({ isParsing, openReads }) => isParsing || openReads > 0);
    if (isLoading) lastPending = now;
    if (now > lastMoment || waitedMs > Math.min(maxWaitMs, MAX_WAIT_MS[cause])) return !isLoading;

    const isStirring =
      probes.some(({ shortTimers }) => shortTimers > 0) || Math.min(unchangedMs, traffic.quietMs()) < QUIET_MS;
    if (isLoading ? unchangedMs < PATIENCE_MS[cause] : isStirring && now - Math.max(start, lastPending) < MAX_CHURN_MS)
      continue;
    const mayWake = probes.some((each) => each.mayWake);
    if (!isLoading && !mayWake && !isNewDocument) return true;

    const details = await look(true).catch(() => undefined);
    if (!details) continue;
    const hasWorkPending = isLoading || details.some(({ longTimers }) => longTimers > 0);
    // With nothing of its own to wait for, a spinner may well be an ornament, and an empty page just empty.
    const hasGrounds = hasWorkPending || unchangedMs < (mayWake ? MAX_CHURN_MS : UNEXPLAINED_WAIT_MS);
    if (!hasGrounds || !looksUnfinished(details, isNewDocument, hasWorkPending)) return !isLoading || cause === "load";
    await sleep(POLL_MS * 4, signal);
  }
}

function looksUnfinished(frames: Probe[], isNewDocument: boolean, hasWorkPending: boolean): boolean {
  if (frames.some(({ showsLoading, isParsing }) => showsLoading || isParsing)) return true;
  if (!isNewDocument) return hasWorkPending && frames.every(({ changes }) => changes === 0);
  const textChars = frames.reduce((sum, frame) => sum + frame.textChars, 0);
  return hasWorkPending ? textChars < THIN_PAGE_CHARS : frames.every(({ isBlank }) => isBlank);
}

/** Makes what the page has pending now count as background noise, so that `settle` waits only for what comes next. */
export async function markActivity({ page, traffic }: GuardedPage, frame = page.mainFrame()): Promise<void> {
  traffic.forget();
  const frames = [...new Set([page.mainFrame(), frame])];
  await Promise.all(frames.map((each) => runInFrame(each, (watcher) => watcher.mark()).catch(() => {})));
}
