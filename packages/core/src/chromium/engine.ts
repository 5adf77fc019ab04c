import { WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import { abortable, type CallContext, type Limits } from "../support/index.ts";
import { connectBrowser, isListening } from "./connect.ts";
import { findBrowser } from "./find.ts";
import { launchBrowser } from "./launch.ts";
import { type BrowserOptions, browserDefaults } from "./options.ts";
import type { RunningBrowser } from "./types.ts";

/** Keeps one browser running for as long as it is needed. */
export interface BrowserEngine {
  /** The browser, started if need be. It stays open until `release` is called. */
  acquire(context: CallContext): Promise<{ running: RunningBrowser; release(): void }>;
  close(): Promise<void>;
}

export function createEngine(options: BrowserOptions, network: Network, limits: Limits): BrowserEngine {
  let current: Promise<RunningBrowser> | undefined;
  let stopping: Promise<unknown> = Promise.resolve();
  let question: { answer: Promise<boolean>; signal: AbortSignal } | undefined;
  let isApproved = false;
  let isClosed = false;
  let users = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  async function obtainApproval(executablePath: string, context: CallContext): Promise<void> {
    const approve = context.approve ?? options.approve;
    while (approve && !isApproved) {
      if (!question || question.signal.aborted) {
        const { signal } = context;
        const message = `Launch a ${options.headless === false ? "visible" : "headless"} browser (${executablePath})?`;
        question = { answer: abortable((async () => approve(message, { signal }))(), signal), signal };
      }
      const asked = question;
      const answer = await context.withoutDeadline(() =>
        abortable(
          asked.answer.catch(() => false),
          context.signal,
        ),
      );
      if (question === asked) question = undefined;
      if (answer === true) isApproved = true;
      // When the call that asked is cancelled, one of those that waited with it asks again.
      else if (!asked.signal.aborted || asked.signal.reason instanceof WebToolsError) {
        throw new WebToolsError(
          "not_approved",
          "Launching a browser was not approved. Go on without it, or ask the person.",
        );
      }
    }
  }

  async function chooseStart(context: CallContext): Promise<() => Promise<RunningBrowser>> {
    const { connect, debuggingPort } = options;
    if (connect) return () => connectBrowser(connect, limits);
    if (debuggingPort && (await isListening(debuggingPort))) {
      return () => connectBrowser(`http://127.0.0.1:${debuggingPort}`, limits);
    }
    const executablePath = findBrowser(options);
    await obtainApproval(executablePath, context);
    return () => {
      context.emit({ type: "progress", message: "Launching the browser" });
      return launchBrowser(executablePath, options, network, limits);
    };
  }

  async function start(context: CallContext): Promise<RunningBrowser> {
    await stopping;
    const begin = current ? undefined : await chooseStart(context);
    if (isClosed) throw new WebToolsError("browser_unavailable", "The toolkit is closed. Create a new one.");
    if (current) return current;
    if (!begin) return start(context);
    const starting = begin();
    current = starting;
    process.once("beforeExit", stop);
    const forget = (): unknown => current === starting && stop();
    starting.then(({ browser }) => browser.once("disconnected", forget), forget);
    return starting;
  }

  function stop(): Promise<unknown> {
    clearTimeout(idleTimer);
    process.off("beforeExit", stop);
    stopping = Promise.all([stopping, current?.then((running) => running.close()).catch(() => {})]).then(() => {});
    current = undefined;
    return stopping;
  }

  return {
    async acquire(context) {
      users++;
      clearTimeout(idleTimer);
      const release = (): void => {
        if (--users === 0 && current) idleTimer = setTimeout(stop, options.idleMs ?? browserDefaults.idleMs).unref();
      };
      try {
        return { running: await abortable(start(context), context.signal), release };
      } catch (error) {
        release();
        throw error;
      }
    },
    async close() {
      isClosed = true;
      await stop();
    },
  };
}
