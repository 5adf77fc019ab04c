import { LRUCache } from "lru-cache";
import { actionFailed, type BrowserHost, type BrowserOptions, browserDefaults } from "../chromium/index.ts";
import { abortable, type CallContext, createTurns, sleep } from "../support/index.ts";
import type { Secrets } from "./secrets.ts";
import { BrowserSession } from "./session.ts";

const ROOM_POLL_MS = 50;
/** Scopes whose tabs were closed for them are remembered, up to this many, so that they can be told. */
const MAX_RETIRED = 1000;
/** A scope with fewer tabs than this may have a resting scope closed for it. One with more must close its own. */
const ASSURED_TABS = 2;

interface SessionEntry {
  session: BrowserSession;
  takeTurn: ReturnType<typeof createTurns>;
  calls: number;
  idleTimer?: NodeJS.Timeout;
}

export type InSession = <T>(context: CallContext, work: (session: BrowserSession) => Promise<T>) => Promise<T>;

/** Gives each scope its session, runs that scope's calls in order, and closes sessions that rest or are in the way. */
export function createSessions(host: BrowserHost, options: BrowserOptions, secrets: Secrets): InSession {
  const { maxPages = browserDefaults.maxPages, idleMs = browserDefaults.idleMs } = options;
  /** The least recently used comes first. */
  const entries = new Map<string, SessionEntry>();
  const retired = new LRUCache<string, { nextRef: number; note?: string }>({ max: MAX_RETIRED });
  const hasRoom = (): boolean =>
    [...entries.values()].reduce((sum, { session }) => sum + session.tabCount, 0) < maxPages;

  function retire(scope: string, { session, idleTimer }: SessionEntry, note?: string): Promise<void> {
    clearTimeout(idleTimer);
    entries.delete(scope);
    retired.set(scope, { nextRef: session.nextRef, note: session.tabs.size > 0 ? note : undefined });
    return session.close();
  }

  const tabCountOf = (scope: string): number => entries.get(scope)?.session.tabCount ?? 0;

  function reclaimTab(scope: string): boolean {
    const sessions = [...entries.values()].map(({ session }) => session);
    const larger = sessions.filter(({ tabCount }) => tabCount > tabCountOf(scope) + 1);
    return larger.sort((a, b) => b.tabCount - a.tabCount).some((session) => session.giveUpTab());
  }

  async function makeRoom({ scope, signal }: CallContext): Promise<void> {
    if (reclaimTab(scope)) return;
    const others = [...entries].filter(([other]) => other !== scope && tabCountOf(other) > 0);
    if (others.length > 0 && tabCountOf(scope) < ASSURED_TABS) {
      const resting = others.find(([, { calls }]) => calls === 0);
      if (resting) return retire(...resting, "Earlier tabs were closed to make room for other conversations.");
      return sleep(ROOM_POLL_MS, signal);
    }
    throw actionFailed(`${maxPages} tabs are open, which is the limit (browser.maxPages). Close one first.`);
  }

  function createEntry(scope: string): SessionEntry {
    const session = new BrowserSession({
      host,
      options,
      secrets,
      hasRoom,
      makeRoom,
      reclaimTab: () => reclaimTab(scope),
    });
    const { nextRef = 1, note } = retired.get(scope) ?? {};
    retired.delete(scope);
    session.nextRef = nextRef;
    if (note) session.note(note);
    return { session, takeTurn: createTurns(1), calls: 0 };
  }

  return async (context, work) => {
    const { scope, signal } = context;
    const entry = entries.get(scope) ?? createEntry(scope);
    entries.delete(scope);
    entries.set(scope, entry);
    entry.calls++;
    clearTimeout(entry.idleTimer);
    try {
      return await entry.takeTurn(signal, () =>
        abortable(
          entry.session.forgetIfStopped().then(() => work(entry.session)),
          signal,
        ),
      );
    } finally {
      if (--entry.calls === 0) {
        const note = "Earlier tabs were closed after a long pause.";
        entry.idleTimer = setTimeout(() => retire(scope, entry, note), idleMs).unref();
      }
    }
  };
}
