import type { BrowserHost } from "../chromium/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { abortable, withinShare } from "../support/index.ts";
import { type ProviderEntry, supportedLocale } from "./entries.ts";
import { FAILURES, ProviderFailure } from "./failure.ts";
import { createSend } from "./http.ts";
import { INDEX } from "./options.ts";
import { type FailedAttempt, notesOn, searchFailed } from "./report.ts";
import { type SelectedHits, selectResults } from "./results.ts";
import { redactError, redactResult } from "./secrets.ts";
import type { RawHit, SearchQuery, SearchResponse } from "./types.ts";

const MAX_COOLDOWN_MS = 86_400_000;
/** How long a provider that timed out goes last, so that one which is down does not slow every search. */
const DEMOTION_MS = 60_000;

export interface ChainParts {
  network: Network;
  /** Absent when the `browser` option is false. */
  browserHost: BrowserHost | undefined;
  limits: Limits;
}

/** A provider, and what the chain remembers of it. */
interface ProviderState {
  entry: ProviderEntry;
  cooldown?: { failure: ProviderFailure; until: number };
  demotedUntil: number;
  /** Settles when every search sent to it so far has ended. */
  idle: Promise<unknown>;
}

/** Tries providers in order until one answers, and remembers which of them are cooling down. */
type Chain = (entries: ProviderEntry[], query: SearchQuery, context: CallContext) => Promise<SearchResponse>;

export function createChain({ network, browserHost, limits }: ChainParts): Chain {
  const known = new Map<ProviderEntry, ProviderState>();

  function stateOf(entry: ProviderEntry): ProviderState {
    const state = known.get(entry) ?? { entry, demotedUntil: 0, idle: Promise.resolve() };
    known.set(entry, state);
    return state;
  }

  function hitsOf(entry: ProviderEntry, query: SearchQuery, context: CallContext): Promise<RawHit[]> {
    if ("search" in entry) return entry.search(query, entry.locale, context.signal);
    const { endpoint, apiKey, engine } = entry;
    const send = createSend(network, endpoint, limits.maxBytes, context.signal);
    return entry.provider.search({
      ...supportedLocale(entry),
      query,
      endpoint,
      apiKey,
      engine,
      send,
      browserHost,
      context,
    });
  }

  async function ask(state: ProviderState, query: SearchQuery, context: CallContext): Promise<SelectedHits> {
    const { entry } = state;
    const obstacle = whyUnavailable(state);
    if (obstacle) throw obstacle;
    context.emit({ type: "progress", message: `Searching with ${entry.name}` });
    try {
      const page = "endpoint" in entry ? new URL(entry.endpoint.origin) : undefined;
      const allowsHost = (url: URL): boolean => network.allowsHost(url);
      const redact = (text: string): string => redactResult(entry, text);
      return await selectResults(await hitsOf(entry, query, context), query, { allowsHost, redact, page });
    } catch (error) {
      if (error instanceof ProviderFailure && FAILURES[error.kind].cooldownMs > 0) {
        state.cooldown = { failure: error, until: Date.now() + cooldownAfter(error, entry) };
      }
      throw error;
    }
  }

  function askInTurn(state: ProviderState, query: SearchQuery, context: CallContext): Promise<SelectedHits> {
    if (!("provider" in state.entry && state.entry.provider.serial)) return ask(state, query, context);
    const { signal } = context;
    const answer = abortable(state.idle, signal).then(() => abortable(ask(state, query, context), signal));
    state.idle = Promise.allSettled([state.idle, answer]).then(() => undefined);
    return answer;
  }

  return async (entries, query, context) => {
    const isDemoted = (state: ProviderState): number => Number(state.demotedUntil > Date.now());
    const order = entries.map(stateOf).sort((a, b) => isDemoted(a) - isDemoted(b));
    const attempts: FailedAttempt[] = [];
    let allDropped: { entry: ProviderEntry; selection: SelectedHits } | undefined;
    const respond = (entry: ProviderEntry, selection: SelectedHits): SearchResponse => {
      const notes = notesOn(entry, query, selection, attempts);
      return { provider: entry.name, results: selection.results, ...(notes.length > 0 && { notes }) };
    };

    for (const [index, state] of order.entries()) {
      const waiting = order.slice(index + 1).filter((later) => !whyUnavailable(later)).length;
      // Even the last one stops short of the deadline, so that the error can give every reason.
      const share = waiting === 0 ? 0.9 : 1 / Math.min(waiting + 1, 3);
      try {
        const selection = await withinShare(share, context, (step) => askInTurn(state, query, step));
        state.demotedUntil = 0;
        if (selection.results.length > 0 || selection.offSite === 0) return respond(state.entry, selection);
        // It ignored `site`; the next one may not.
        allDropped ??= { entry: state.entry, selection };
      } catch (error) {
        context.signal.throwIfAborted();
        // With nothing else to try, the browser's or the index's own error says best what to do.
        if (entries.length === 1 && (isBrowserRefusal(error) || state.entry.name === INDEX)) throw error;
        attempts.push(recordFailure(state, asFailure(error)));
      }
    }
    if (allDropped) return respond(allDropped.entry, allDropped.selection);
    throw searchFailed(attempts);
  };
}

function recordFailure(state: ProviderState, { kind, message }: ProviderFailure): FailedAttempt {
  if (kind === "timeout") state.demotedUntil = Date.now() + DEMOTION_MS;
  const cooldownMs = Math.max(0, (state.cooldown?.until ?? 0) - Date.now());
  return { entry: state.entry, kind, detail: redactError(state.entry, message), cooldownMs };
}

function cooldownAfter({ kind, retryAfterMs }: ProviderFailure, entry: ProviderEntry): number {
  const blockMs = kind === "blocked" && "provider" in entry ? entry.provider.blockMs : undefined;
  return Math.min(retryAfterMs ?? blockMs ?? FAILURES[kind].cooldownMs, MAX_COOLDOWN_MS);
}

/** Why the provider cannot be asked now. */
function whyUnavailable({ entry, cooldown }: ProviderState): ProviderFailure | undefined {
  if (entry.missing) return new ProviderFailure("not_set_up", entry.missing);
  return cooldown && cooldown.until > Date.now() ? cooldown.failure : undefined;
}

function isBrowserRefusal(error: unknown): boolean {
  return error instanceof WebToolsError && (error.code === "browser_unavailable" || error.code === "not_approved");
}

function asFailure(error: unknown): ProviderFailure {
  if (error instanceof ProviderFailure) return error;
  if (isBrowserRefusal(error)) return new ProviderFailure("not_set_up", messageOf(error));
  const timedOut = error instanceof WebToolsError && error.code === "timeout";
  return new ProviderFailure(timedOut ? "timeout" : "unavailable", messageOf(error));
}
