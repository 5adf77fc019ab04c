import type { CallContext } from "./context.ts";
import { createFairTurns } from "./fair-turns.ts";

/** Up to this total, bodies are read as fast as they come. */
const FREE_BYTES = 32 * 1024 * 1024;
/** An ordinary page never waits. */
const SMALL_BODY_BYTES = 256 * 1024;
// Past the total a few bodies are still read to their end, or none would ever give its room back.
const takePass = /* @__PURE__ */ createFairTurns(4, 1);

// Like the threads that the bodies wait for, this belongs to the process.
let bytesInFlight = 0;

/**
 * Counts the body that `work` reads as in flight until the work ends, and makes its reading wait while too much is.
 * Without that, bodies would pile up in memory, as they arrive far faster than they are converted.
 */
export async function withRoom<T>(context: CallContext, work: (context: CallContext) => Promise<T>): Promise<T> {
  let ownBytes = 0;
  let givePassBack: (() => void) | undefined;
  // A download that others have joined outlives the call that began it.
  let hasEnded = false;

  const makeRoom: CallContext["makeRoom"] = async (bodyBytes, signal) => {
    if (hasEnded || bodyBytes <= ownBytes) return;
    if (!givePassBack && bodyBytes > SMALL_BODY_BYTES && bytesInFlight - ownBytes + bodyBytes > FREE_BYTES) {
      givePassBack = await takePass(context.owner ?? "", signal);
      if (hasEnded) return givePassBack();
    }
    bytesInFlight += bodyBytes - ownBytes;
    ownBytes = bodyBytes;
  };

  try {
    return await work({ ...context, makeRoom });
  } finally {
    hasEnded = true;
    bytesInFlight -= ownBytes;
    givePassBack?.();
  }
}
