import { WebToolsError } from "../errors/index.ts";
import { type CallContext, withinShare } from "../support/index.ts";

type Work<T> = (context: CallContext) => Promise<T>;

/** With copies to fall back on, a site that hangs must leave the time to use them. */
const LIVE_SHARE = 0.8;

/** Gives work a share of the call's time, and its failure as a value, unless the whole call has ended. */
export function tryWithin<T>(share: number, context: CallContext, work: Work<T>): Promise<T | WebToolsError> {
  return withinShare(share, context, work).catch((error) => {
    context.signal.throwIfAborted();
    if (error instanceof WebToolsError) return error;
    throw error;
  });
}

/** Gives nothing if the share of the time runs out. */
export async function untilDeadline<T>(share: number, context: CallContext, work: Work<T>): Promise<T | undefined> {
  const result = await tryWithin(share, context, work);
  if (!(result instanceof WebToolsError)) return result;
  if (result.code !== "timeout") throw result;
  return undefined;
}

/** Gives nothing if the site is down or out of reach. A page that it does not have is still an error. */
export async function unlessOutage<T>(context: CallContext, work: Work<T>): Promise<T | undefined> {
  const result = await tryWithin(LIVE_SHARE, context, work);
  if (!(result instanceof WebToolsError)) return result;
  const { retryable, code, status = 0 } = result;
  if (retryable || code === "network" || code === "bot_challenge" || status >= 500) return undefined;
  throw result;
}
