import { abortable } from "./abort.ts";
import type { CallContext } from "./context.ts";

interface Flight<T> {
  result: Promise<T> | undefined;
  controller: AbortController;
  callers: Set<CallContext>;
}

export type Share<T> = (key: string, context: CallContext, work: (context: CallContext) => Promise<T>) => Promise<T>;

/** Lets simultaneous calls with one key share one run of the work, which is cancelled only when all of them have left. */
export function createSharing<T>(): Share<T> {
  const flights = new Map<string, Flight<T>>();

  function start(first: CallContext, work: (context: CallContext) => Promise<T>): Flight<T> {
    const controller = new AbortController();
    const callers = new Set([first]);
    const result = work({
      ...first,
      signal: controller.signal,
      remainingMs: () => Math.max(0, ...[...callers].map((caller) => caller.remainingMs())),
      withoutDeadline: (wait) => [...callers].reduce((inner, caller) => () => caller.withoutDeadline(inner), wait)(),
      emit(event) {
        for (const caller of callers) caller.emit(event);
      },
    });
    return { result, controller, callers };
  }

  return async (key, context, work) => {
    context.signal.throwIfAborted();
    // A copy, because one call may ask twice for the same key.
    const caller = { ...context };
    const flight = flights.get(key) ?? start(caller, work);
    flights.set(key, flight);
    flight.callers.add(caller);
    try {
      return await abortable(flight.result as Promise<T>, context.signal);
    } finally {
      flight.callers.delete(caller);
      if (flight.callers.size === 0) {
        flights.delete(key);
        // The tables that a map has outgrown keep their entries until a full garbage collection.
        flight.result = undefined;
        if (context.signal.aborted) flight.controller.abort(context.signal.reason);
      }
    }
  };
}
