import type { ErrorCode } from "../errors/index.ts";

/** A value that survives `JSON.stringify`. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** What a toolkit reports while it works. Events never hold credentials. */
export type WebEvent = StageEvent & {
  /** The same for all events of one call. */
  callId: string;
  /** A tool's name, or a method's such as `read`. */
  tool: string;
};

/** An event as a stage reports it, before its call is named. */
export type StageEvent = {
  /** The page that the stage or the call is about, if there is one. */
  url?: string;
} & (
  | {
      type: "progress";
      /** One line for a person, such as "Fetching https://example.com/". */
      message: string;
    }
  | {
      type: "timing";
      /** What ended: `fetch`, `render`, `extract`, `rank`, `summarize`, `search` or the like, and last of all `call`. */
      stage: string;
      durationMs: number;
      /** How it ended, when the stage is `call`. */
      outcome?: "ok" | "cancelled" | ErrorCode;
    }
);

/** Puts a question to the person and resolves to the answer. */
export type Ask = (
  question: string,
  options: { choices?: string[]; signal: AbortSignal; scope: string },
) => string | Promise<string>;

/** Asks the person whether a browser may be launched. */
export type Approve = (message: string, options: { signal: AbortSignal }) => boolean | Promise<boolean>;

/** The scope of calls that name none. */
export const DEFAULT_SCOPE = "default";

/** What every stage knows about the call that it works for. */
export interface CallContext {
  /** Aborts when the caller cancels, the toolkit closes or the deadline passes. */
  signal: AbortSignal;
  /** The conversation. Tabs and cookies never cross scopes. */
  scope: string;
  /** The toolkit and the scope together. Threads and memory are shared fairly among owners. */
  owner?: string;
  /** Time until the deadline, for stages that would rather give up early and fall back. */
  remainingMs(): number;
  /** Stops the deadline's clock while a person is being waited for. */
  withoutDeadline<T>(wait: () => Promise<T>): Promise<T>;
  /** Resolves when there is room in memory for a body that has grown to this size. See `withRoom`. */
  makeRoom?(bodyBytes: number, signal: AbortSignal): Promise<void>;
  /** Never throws, whatever the application's handler does. */
  emit(event: StageEvent): void;
  /** This call's way to the person, where it has one of its own. */
  ask?: Ask;
  approve?: Approve;
}

/** What shared resources need to know about a call. */
export type Claimant = Pick<CallContext, "owner" | "signal">;

/** Runs a stage and reports how long it took. */
export async function timed<T>(context: CallContext, stage: string, run: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  try {
    return await run();
  } finally {
    context.emit({ type: "timing", stage, durationMs: performance.now() - start });
  }
}

/** The same call, whose events name the page that it now works on. */
export function onPage(context: CallContext, url: URL): CallContext {
  return { ...context, emit: (event) => context.emit({ url: url.href, ...event }) };
}
