import { messageOf, WebToolsError } from "../errors/index.ts";
import { type CallContext, MAX_TIMER_MS } from "../support/index.ts";

/** The deadline for which the browser's waits are stated. */
const USUAL_DEADLINE_MS = 30_000;
/** The most of the time left that one wait may take, so that its failure can still be explained. */
const MAX_SHARE = 0.6;
const MAX_MARGIN_MS = 1000;

const INPUT_WAS_SENT = "The input was sent and may have had its effect: check that before you repeat it.";

/** A wait that is right for the usual deadline, made longer for a call that has more time. */
export function scaledWait(usualMs: number, context: CallContext): number {
  const leftMs = context.remainingMs();
  return Math.max(1, Math.min(usualMs * Math.max(1, leftMs / USUAL_DEADLINE_MS), leftMs * MAX_SHARE));
}

/** Options for an action of Playwright's on an element that is known to be usable. The page may take its time. */
export function untimed({ context }: { context: CallContext }): { force: true; timeout: 0; signal: AbortSignal } {
  return { force: true, timeout: 0, signal: context.signal };
}

/** Ends work just before the deadline, since the deadline's own error cannot say how far the work had got. */
export async function beforeDeadline<T>(context: CallContext, work: (context: CallContext) => Promise<T>): Promise<T> {
  const early = new AbortController();
  const leftMs = context.remainingMs();
  const giveUp = (): void =>
    early.abort(new WebToolsError("timeout", "The page was still busy when the time ran out."));
  const timer = setTimeout(giveUp, Math.min(MAX_TIMER_MS, leftMs - Math.min(MAX_MARGIN_MS, leftMs / 10)));
  try {
    return await work({ ...context, signal: AbortSignal.any([context.signal, early.signal]) });
  } finally {
    clearTimeout(timer);
  }
}

/** A timeout after input must not read as an invitation to try again. */
export function afterInput(error: unknown): unknown {
  if (!(error instanceof WebToolsError) || error.code !== "timeout") return error;
  return new WebToolsError("timeout", `${messageOf(error)} ${INPUT_WAS_SENT}`, { retryable: false });
}
