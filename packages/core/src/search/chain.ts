import type { BrowserHost } from "../chromium/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { abortable, withinShare } from "../support/index.ts";
import { FAILURES, ProviderFailure } from "./failure.ts";
import { createSend } from "./http.ts";
import { type ProviderEntry, supportedLocale } from "./lineup.ts";
import { INDEX } from "./options.ts";
import { type Attempt, notesOn, searchFailed } from "./report.ts";
import { type Selection, selectResults } from "./results.ts";
import { redactError, redactResult } from "./secrets.ts";
import type { Query, RawHit, SearchResponse } from "./types.ts";

const MAX_REST_MS = 86_400_000;
/** How long a provider that timed out goes last, so that one which is down does not slow every search. */
const DEMOTION_MS = 60_000;

export interface ChainParts {
  network: Network;
  /** Absent when the `browser` option is false. */
  browserHost: BrowserHost | undefined;
  limits: Limits;
}

/** A provider, and what the chain remembers of it. */
interface Member {
  entry: ProviderEntry;
  rest?: { failure: ProviderFailure; until: number };
  demotedUntil: number;
  /** Settles when every search sent to it so far has ended. */
  idle: Promise<unknown>;
}

/** Tries providers in order until one answers, and remembers which of them need a rest. */
type Chain = (entries: ProviderEntry[], query: Query, context: CallContext) => Promise<SearchResponse>;

export function createChain({ network, browserHost, limits }: ChainParts): Chain {
  const known = new Map<ProviderEntry, Member>();

  function memberOf(entry: ProviderEntry): Member {
    const member = known.get(entry) ?? { entry, demotedUntil: 0, idle: Promise.resolve() };
    known.set(entry, member);
    return member;
  }

  function hitsOf(entry: ProviderEntry, query: Query, context: CallContext): Promise<RawHit[]> {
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

  async function ask(member: Member, query: Query, context: CallContext): Promise<Selection> {
    const { entry } = member;
    const obstacle = obstacleOf(member);
    if (obstacle) throw obstacle;
    context.emit({ type: "progress", message: `Searching with ${entry.name}` });
    try {
      const page = "endpoint" in entry ? new URL(entry.endpoint.origin) : undefined;
      const allowsHost = (url: URL): boolean => network.allowsHost(url);
      const redact = (text: string): string => redactResult(entry, text);
      return await selectResults(await hitsOf(entry, query, context), query, { allowsHost, redact, page });
    } catch (error) {
      if (error instanceof ProviderFailure && FAILURES[error.kind].restMs > 0) {
        member.rest = { failure: error, until: Date.now() + restAfter(error, entry) };
      }
      throw error;
    }
  }

  function askInTurn(member: Member, query: Query, context: CallContext): Promise<Selection> {
    if (!("provider" in member.entry && member.entry.provider.serial)) return ask(member, query, context);
    const { signal } = context;
    const answer = abortable(member.idle, signal).then(() => abortable(ask(member, query, context), signal));
    member.idle = Promise.allSettled([member.idle, answer]).then(() => undefined);
    return answer;
  }

  return async (entries, query, context) => {
    const isDemoted = (member: Member): number => Number(member.demotedUntil > Date.now());
    const order = entries.map(memberOf).sort((a, b) => isDemoted(a) - isDemoted(b));
    const attempts: Attempt[] = [];
    let allDropped: { entry: ProviderEntry; selection: Selection } | undefined;
    const respond = (entry: ProviderEntry, selection: Selection): SearchResponse => {
      const notes = notesOn(entry, query, selection, attempts);
      return { provider: entry.name, results: selection.results, ...(notes.length > 0 && { notes }) };
    };

    for (const [index, member] of order.entries()) {
      const waiting = order.slice(index + 1).filter((later) => !obstacleOf(later)).length;
      // Even the last one stops short of the deadline, so that the error can give every reason.
      const share = waiting === 0 ? 0.9 : 1 / Math.min(waiting + 1, 3);
      try {
        const selection = await withinShare(share, context, (step) => askInTurn(member, query, step));
        member.demotedUntil = 0;
        if (selection.results.length > 0 || selection.offSite === 0) return respond(member.entry, selection);
        // It ignored `site`; the next one may not.
        allDropped ??= { entry: member.entry, selection };
      } catch (error) {
        context.signal.throwIfAborted();
        // With nothing else to try, the browser's or the index's own error says best what to do.
        if (entries.length === 1 && (isBrowserRefusal(error) || member.entry.name === INDEX)) throw error;
        const failure = asFailure(error);
        if (failure.kind === "timeout") member.demotedUntil = Date.now() + DEMOTION_MS;
        const restMs = Math.max(0, (member.rest?.until ?? 0) - Date.now());
        attempts.push({
          entry: member.entry,
          kind: failure.kind,
          detail: redactError(member.entry, failure.message),
          restMs,
        });
      }
    }
    if (allDropped) return respond(allDropped.entry, allDropped.selection);
    throw searchFailed(attempts);
  };
}

function restAfter({ kind, retryAfterMs }: ProviderFailure, entry: ProviderEntry): number {
  const blockMs = kind === "blocked" && "provider" in entry ? entry.provider.blockMs : undefined;
  return Math.min(retryAfterMs ?? blockMs ?? FAILURES[kind].restMs, MAX_REST_MS);
}

/** Why the provider cannot be asked now. */
function obstacleOf({ entry, rest }: Member): ProviderFailure | undefined {
  if (entry.missing) return new ProviderFailure("not_set_up", entry.missing);
  return rest && rest.until > Date.now() ? rest.failure : undefined;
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
