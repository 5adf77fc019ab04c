import { LRUCache } from "lru-cache";
import { decodeText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { createSharing } from "../support/index.ts";
import { fetchUrl } from "./follow.ts";
import type { Pacing } from "./pacing.ts";
import { parseRobots, type RobotsRules } from "./robots-rules.ts";

// RFC 9309 asks for at least 500 KiB to be parsed, and for a copy to be kept no longer than a day.
const PARSED_BYTES = 512 * 1024;
const KEEP_MS = 60 * 60 * 1000;
const KEPT_CHARS = 4 * 1024 * 1024;

interface RobotsRequest {
  pacing?: Pacing;
  isNeeded?: boolean;
}

/** The robots.txt files that a toolkit has read. */
export interface Robots {
  /** The rules for an address's origin. Unless they are needed, a request that fails is not repeated. */
  rulesFor(url: URL, context: CallContext, request?: RobotsRequest): Promise<RobotsRules>;
  /** The rules, if they have been read. */
  known(url: URL): RobotsRules | undefined;
  /** Refuses what the site disallows. */
  check(url: URL, context: CallContext): Promise<void>;
}

export function createRobots(network: Network, limits: Limits): Robots {
  const token = productToken(network.userAgent);
  const known = new LRUCache<string, RobotsRules>({
    maxSize: KEPT_CHARS,
    sizeCalculation: ({ size }) => size + 1000,
    ttl: KEEP_MS,
  });
  const share = createSharing<RobotsRules>();

  async function download(
    origin: string,
    context: CallContext,
    { pacing, isNeeded = true }: RobotsRequest,
  ): Promise<string> {
    const ownLimits = { ...limits, maxRedirects: 5, maxRetries: isNeeded ? limits.maxRetries : 0 };
    try {
      const { body } = await fetchUrl(network, new URL("/robots.txt", origin), ownLimits, context, { pacing });
      return decodeText(body.subarray(0, PARSED_BYTES));
    } catch (error) {
      if (!(error instanceof WebToolsError)) throw error;
      const { status = 0, code, cause, retryAfterMs } = error;
      // A file that is unavailable allows everything, and one that is unreachable allows nothing.
      if (status >= 500 || status === 429) {
        const message = `The site's robots.txt could not be read (HTTP ${status}), so nothing there may be read (network.robots). Try later.`;
        throw new WebToolsError("blocked_by_policy", message, { retryable: true, retryAfterMs });
      }
      const isEndlessRedirect = code === "network" && cause === undefined;
      if (status > 0 || code === "unsupported_content" || isEndlessRedirect) return "";
      throw error;
    }
  }

  const rulesFor: Robots["rulesFor"] = async ({ origin }, context, request = {}) =>
    known.get(origin) ??
    // The request keeps to the waits of one scope, which must not hold up another.
    share(`${origin} ${context.scope}`, context, async (shared) => {
      const rules = await parseRobots(origin, await download(origin, shared, request), token);
      known.set(origin, rules);
      return rules;
    });

  return {
    rulesFor,
    known: ({ origin }) => known.get(origin),
    async check(url, context) {
      if (!(await rulesFor(url, context)).allows(url)) throw disallowedError(url);
    },
  };
}

export function disallowedError({ host }: URL): WebToolsError {
  return new WebToolsError(
    "blocked_by_policy",
    `The robots.txt of ${host} disallows this page (network.robots). Use another source.`,
  );
}

/** The name that robots.txt would use: `acme` in both `acme/1.0` and `Mozilla/5.0 (compatible; acme/1.0)`. */
function productToken(userAgent: string): string {
  return (/compatible;\s*([\w-]+)/i.exec(userAgent) ?? /([\w-]+)/.exec(userAgent))?.[1]?.toLowerCase() ?? "webtools";
}
