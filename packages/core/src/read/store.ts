import { abortable, type CallContext, withinTime } from "../support/index.ts";

/** The part of Keyv's interface that is used. A `Map` has it too. Values are strings. */
export interface CacheStore {
  get(key: string): unknown;
  set(key: string, value: string, ttlMs?: number): unknown;
}

/** A store whose failures cost only a miss. */
export interface GuardedStore {
  get(key: string, context: CallContext): Promise<unknown>;
  /** Resolves to whether the value was stored. It is not even made while the store is down. */
  set(key: string, makeValue: () => Promise<string>, ttlMs: number, context: CallContext): Promise<boolean>;
}

const TIMEOUT_MS = 1000;
const REST_MS = 3000;
/** A store that is back answers at once, so the read that tries it need not wait for long. */
const TRIAL_WAIT_MS = 100;

const listenedTo = new WeakSet<CacheStore>();

/** Leaves a store alone after it fails or hangs, and tries one lookup every few seconds until it answers again. */
export function guardStore(store: CacheStore): GuardedStore {
  listenForErrors(store);
  /** Set while the store is down. */
  let nextTrialAt: number | undefined;
  const markDown = (): void => {
    nextTrialAt = Date.now() + REST_MS;
  };

  /** The store is judged by its own timeout, however soon the caller stops waiting. */
  function ask<T>(request: () => T | Promise<T>): Promise<T> {
    const answer = withinTime(TIMEOUT_MS, new AbortController().signal, request);
    answer.catch(markDown);
    return answer;
  }

  return {
    async get(key, context) {
      if (nextTrialAt === undefined)
        return waitFor(
          ask(() => store.get(key)),
          TIMEOUT_MS,
          context,
        );
      if (Date.now() < nextTrialAt) return undefined;
      markDown();
      const trial = ask(() => store.get(key)).then((value) => {
        nextTrialAt = undefined;
        return value;
      });
      return waitFor(trial, TRIAL_WAIT_MS, context);
    },
    async set(key, makeValue, ttlMs, context) {
      if (nextTrialAt !== undefined) return false;
      const value = await abortable(makeValue(), context.signal);
      // Keyv resolves to false. A store that refuses a value, perhaps for its size, is not down.
      const write = async (): Promise<boolean> => (await store.set(key, value, ttlMs)) !== false;
      const isStored = ask(() => write().catch(() => false));
      return (await waitFor(isStored, TIMEOUT_MS, context)) ?? false;
    },
  };
}

async function waitFor<T>(answer: Promise<T>, maxMs: number, context: CallContext): Promise<T | undefined> {
  const settled = answer.catch(() => undefined);
  try {
    return await withinTime(Math.min(maxMs, context.remainingMs() / 4), context.signal, () => settled);
  } catch {
    context.signal.throwIfAborted();
    return undefined;
  }
}

/** Keyv emits "error" when its server goes away, and an error that nobody listens for ends the process. */
function listenForErrors(store: CacheStore): void {
  const emitter = store as Partial<Pick<NodeJS.EventEmitter, "on">>;
  if (listenedTo.has(store) || typeof emitter.on !== "function") return;
  listenedTo.add(store);
  emitter.on("error", () => {});
}
