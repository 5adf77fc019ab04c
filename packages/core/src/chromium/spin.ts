import type { CDPSession, Frame, Page } from "playwright-core";

const CALL_PULSE_MS = 250;
const IDLE_PULSE_MS = 1000;
/** A page that keeps using this much of a core is spinning. Animations and video stay below it. */
const SPIN_SHARE = 0.7;
const MAX_METERED_FRAMES = 20;

export interface SpinWatch {
  /** Says that a call has begun to use the page. It may allow more than `maxBusyMs`. The result ends it. */
  beginCall(allowedMs: number): () => void;
}

export interface SpinOptions {
  maxBusyMs: number;
  /** Whether the page has a reason not to answer. */
  isExcused(): boolean;
  onSpin(busyMs: number): void;
}

/**
 * Watches a page for as long as it is open. It spins if it answers nothing for `maxBusyMs`, or if, between calls, its
 * timers, workers or frames keep a core busy for that long.
 */
export function watchForSpin(page: Page, cdp: CDPSession, { maxBusyMs, isExcused, onSpin }: SpinOptions): SpinWatch {
  const meters = new Map<Frame, CpuMeter>([[page.mainFrame(), cpuMeter(cdp)]]);
  let calls = 0;
  let limitMs = maxBusyMs;
  let isAwaitingAnswer = false;
  // Pulses are counted instead of time, so that a stall of this process is not blamed on the page.
  let silentMs = 0;
  let busyMs = 0;
  let timer: NodeJS.Timeout | undefined;

  function checkAnswer(elapsedMs: number): void {
    if (isAwaitingAnswer) {
      silentMs += elapsedMs;
      return;
    }
    isAwaitingAnswer = true;
    const answered = (): void => {
      isAwaitingAnswer = false;
      silentMs = 0;
    };
    cdp.send("Runtime.evaluate", { expression: "0" }).then(answered, answered);
  }

  function pulse(elapsedMs: number): void {
    if (isExcused()) return;
    checkAnswer(elapsedMs);
    const shares = calls > 0 ? [] : [...meters.values()].map((share) => share());
    busyMs = shares.some((share) => share > SPIN_SHARE) ? busyMs + elapsedMs : 0;
    if (Math.max(silentMs, busyMs) >= limitMs) onSpin(limitMs);
  }

  function restart(): void {
    clearInterval(timer);
    const periodMs = calls > 0 ? CALL_PULSE_MS : IDLE_PULSE_MS;
    if (!page.isClosed()) timer = setInterval(pulse, periodMs, periodMs).unref();
  }

  // Only a frame with a process of its own can have a session.
  page.on("framenavigated", async (frame) => {
    if (!frame.parentFrame() || !frame.url().startsWith("http") || meters.size > MAX_METERED_FRAMES) return;
    if (meters.has(frame)) return;
    const opening = page.context().newCDPSession(frame);
    const session = await opening.catch(() => undefined);
    if (session && !frame.isDetached()) meters.set(frame, cpuMeter(session));
  });
  page.on("framedetached", (frame) => meters.delete(frame));
  page.once("close", restart);
  restart();

  return {
    beginCall(allowedMs) {
      limitMs = Math.max(limitMs, allowedMs);
      if (calls++ === 0) restart();
      return () => {
        if (--calls > 0) return;
        limitMs = maxBusyMs;
        restart();
      };
    },
  };
}

/** Gives the share of a core that a process used between its last two readings, and asks for the next one. */
type CpuMeter = () => number;

function cpuMeter(session: CDPSession): CpuMeter {
  // A process that never gets round to the first command has been busy from the start.
  let share = 1;
  let last: { cpuSeconds: number; atSeconds: number } | undefined;
  let isAsking = false;

  async function ask(question: () => Promise<unknown>): Promise<void> {
    isAsking = true;
    await question().catch(() => {
      share = 0;
    });
    isAsking = false;
  }

  async function enable(): Promise<void> {
    await session.send("Performance.enable");
    share = 0;
  }

  // Chromium interrupts a running script to answer this one.
  async function read(): Promise<void> {
    const { metrics } = await session.send("Performance.getMetrics");
    const cpuSeconds = metrics.find(({ name }) => name === "ProcessTime")?.value ?? 0;
    const atSeconds = performance.now() / 1000;
    share = last ? (cpuSeconds - last.cpuSeconds) / (atSeconds - last.atSeconds) : 0;
    last = { cpuSeconds, atSeconds };
  }

  void ask(enable);
  return () => {
    if (!isAsking) void ask(read);
    return share;
  };
}
