import { WebToolsError } from "../../errors/index.ts";
import type { OpenPage, ReadPageOptions } from "../../read/index.ts";
import { type CallContext, withinShare } from "../../support/index.ts";
import { type ClientParts, createSiteClient, type SiteClient } from "../client.ts";
import { callerOf } from "../credentials.ts";
import { siteOf } from "../urls.ts";

/** The requests of one question or one map. */
export interface SiteSession {
  /** The start's address, after redirects once it has been read. */
  home: URL;
  client: SiteClient;
  /** Requests that went out. */
  requests: number;
  /** Set once the site asks for a longer wait than there is time for. */
  rateLimitNote?: string;
  readonly maxSteps: number;
  /** What is left of `limits.maxSiteRequests`. A page from the cache counts too, so results do not depend on it. */
  stepsLeft(): number;
  open(url: URL, context: CallContext, options?: Parameters<SiteClient["open"]>[1]): Promise<OpenPage>;
  download: SiteClient["download"];
  /** Gives a failure as a value, unless the whole call has ended. */
  attempt<T>(context: CallContext, work: (context: CallContext) => Promise<T>): Promise<T | Error>;
}

/** The share of the remaining time that one request may take, so that a page that hangs does not take it all. */
const SHARE_OF_ONE = 0.5;

export function createSession(
  start: URL,
  options: ReadPageOptions,
  parts: ClientParts,
  call: CallContext,
): SiteSession {
  const maxSteps = parts.limits.maxSiteRequests;
  const { headers, ...readOptions } = options;
  let cachedReads = 0;

  const clientWith = (onRequest?: () => void): SiteClient =>
    createSiteClient(parts, {
      refuses: (url) => (siteOf(url) === siteOf(session.home) ? undefined : "off_site"),
      caller: callerOf({ starts: [start], headers }),
      onTooSlow(message) {
        session.rateLimitNote = message;
      },
      onRequest() {
        if (session.stepsLeft() <= 0) throw outOfRequests(maxSteps);
        session.requests++;
        onRequest?.();
      },
    });

  async function asStep<T>(request: (client: SiteClient) => Promise<T>): Promise<T> {
    let wasRequested = false;
    const result = await request(
      clientWith(() => {
        wasRequested = true;
      }),
    );
    if (!wasRequested) cachedReads++;
    return result;
  }

  const session: SiteSession = {
    home: start,
    client: clientWith(),
    requests: 0,
    maxSteps,
    stepsLeft: () => maxSteps - session.requests - cachedReads,
    open(url, context, { isGiven = false, ...own } = {}) {
      // Selectors are for the page that the call names.
      const general = isGiven ? readOptions : { fresh: options.fresh };
      return asStep((client) => client.open(url, { ...general, ...own, isGiven }, context));
    },
    download: (url, maxBytes, context) => asStep((client) => client.download(url, maxBytes, context, options.fresh)),
    async attempt(context, work) {
      try {
        return await withinShare(SHARE_OF_ONE, context, work);
      } catch (error) {
        call.signal.throwIfAborted();
        return error instanceof Error ? error : new Error(String(error));
      }
    },
  };
  return session;
}

function outOfRequests(limit: number): WebToolsError {
  return new WebToolsError("too_large", `The call has used its ${limit} requests (limits.maxSiteRequests).`);
}
