// When a request may go out: after any wait that the site has asked for, and at the pace of a crawl.
import { createHash } from "node:crypto";
import { WebToolsError } from "../errors/index.ts";
import type { Network, Pace } from "../network/index.ts";
import { type CallContext, describeDuration, sleep } from "../support/index.ts";
import { statusError } from "./status.ts";

/** How a crawl, a map or a question makes its requests. A plain read has none. */
export interface Pacing {
  /** Runs before each hop. Throws to refuse it, or names the site and the least time between two requests to it. */
  admit?(url: URL): Promise<Gap | undefined>;
  /** Whether robots.txt lets a page's style sheet be fetched. Such a request is not paced, as a browser's is not. */
  allows?(url: URL): boolean;
  /** Where waits are kept. Default: the toolkit's own. */
  pace?: Pace;
  /** Whether waiting stops the deadline's clock. */
  pausesDeadline?: boolean;
  /** Told of a wait that is longer than the time left. */
  onTooSlow?(message: string): void;
  /** Runs before every try, and throws to stop it. */
  onRequest?(): void;
}

interface Gap {
  site: string;
  gapMs: number;
}

/** The waits of one request. */
export interface Waiter {
  /** Resolves to 0 when the request may go now, and otherwise to the time until it may. Throws if that is too long. */
  takeTurn(): Promise<number>;
  canWait(waitMs: number): boolean;
  wait(waitMs: number): Promise<void>;
  /** Keeps this user's other requests away from the host as well. */
  hold(status: number, waitMs: number): Promise<void>;
}

// A model would rather hear "try later" than wait longer than this.
const MAX_READ_WAIT_MS = 10_000;
const MAX_CRAWL_WAIT_MS = 15 * 60 * 1000;
// One careless header must not shut a site out for the life of a server.
const MAX_HOLD_MS = 60 * 60 * 1000;
const MAX_SLEEP_MS = 60_000;
const NOTICEABLE_WAIT_MS = 2000;
const REQUEST_MS = 250;

/** Throws if `pacing` refuses the address. */
export async function createWaiter(
  network: Network,
  url: URL,
  credentials: Record<string, string>,
  pacing: Pacing | undefined,
  context: CallContext,
): Promise<Waiter> {
  const gap = await pacing?.admit?.(url);
  const pace = pacing?.pace ?? network.pace;
  // Sites limit each user apart. The key may be stored, so it holds no credentials.
  const user = createHash("sha256").update(JSON.stringify([context.scope, credentials]));
  const holdKey = `${url.host} ${user.digest("base64url").slice(0, 22)}`;
  const outageKey = `${holdKey} 503`;
  const waiting = <T>(wait: () => Promise<T>): Promise<T> =>
    pacing?.pausesDeadline ? context.withoutDeadline(wait) : wait();

  function canWait(waitMs: number): boolean {
    if (pacing?.pausesDeadline) return waitMs <= MAX_CRAWL_WAIT_MS;
    return waitMs <= Math.min(pacing ? Infinity : MAX_READ_WAIT_MS, context.remainingMs() - REQUEST_MS);
  }

  async function takeTurn(): Promise<number> {
    const heldMs = await pace.take(holdKey, 0);
    const waitMs = heldMs || (gap?.gapMs ? await pace.take(gap.site, gap.gapMs) : 0);
    // A crawl keeps to a Crawl-delay of any length.
    if (waitMs === 0 || canWait(waitMs) || (pacing?.pausesDeadline && !heldMs)) return waitMs;
    if (!pacing?.onTooSlow) throw statusError(url, (await pace.take(outageKey, 0)) > 0 ? 503 : 429, Math.ceil(waitMs));
    const message = `${url.host} asks for a wait of ${describeDuration(waitMs)} before the next request. Try later.`;
    pacing.onTooSlow(message);
    throw new WebToolsError("timeout", message);
  }

  return {
    canWait,
    takeTurn: () => waiting(takeTurn),
    wait(waitMs) {
      const message = `${url.host} asks for a wait of ${describeDuration(waitMs)}`;
      if (waitMs > NOTICEABLE_WAIT_MS) context.emit({ type: "progress", message });
      return waiting(() => sleep(Math.min(waitMs, MAX_SLEEP_MS), context.signal));
    },
    hold: (status, waitMs) =>
      waiting(async () => {
        for (const key of status === 503 ? [outageKey, holdKey] : [holdKey])
          await pace.hold(key, Math.min(waitMs, MAX_HOLD_MS));
      }),
  };
}

/** Waits until a request that the browser will make may go. */
export async function waitForTurn(...request: Parameters<typeof createWaiter>): Promise<void> {
  const waiter = await createWaiter(...request);
  for (let waitMs = await waiter.takeTurn(); waitMs > 0; waitMs = await waiter.takeTurn()) await waiter.wait(waitMs);
}
