import { LRUCache } from "lru-cache";
import { decodeText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { createSharing } from "../support/index.ts";
import { fetchUrl } from "./follow.ts";
import { isAllowed, parseRobots, type Rule } from "./robots-rules.ts";

// RFC 9309 asks for at least 500 KiB to be parsed, and for a copy to be kept no longer than a day.
const PARSED_BYTES = 512 * 1024;
const KEEP_MS = 60 * 60 * 1000;

/** Makes the check that refuses what a site's robots.txt disallows. */
export function createRobotsCheck(network: Network, limits: Limits): (url: URL, context: CallContext) => Promise<void> {
  const token = productToken(network.userAgent);
  const known = new LRUCache<string, Rule[]>({
    maxSize: 100_000,
    sizeCalculation: (rules) => rules.length + 50,
    ttl: KEEP_MS,
  });
  const share = createSharing<Rule[]>();

  async function load(origin: string, context: CallContext): Promise<Rule[]> {
    try {
      const { body } = await fetchUrl(network, new URL("/robots.txt", origin), { ...limits, maxRedirects: 5 }, context);
      return parseRobots(decodeText(body.subarray(0, PARSED_BYTES)), token);
    } catch (error) {
      if (!(error instanceof WebToolsError)) throw error;
      const { status = 0, code, cause } = error;
      // A file that is unavailable allows everything, and one that is unreachable allows nothing.
      if (status >= 500 || status === 429) {
        const message = `The site's robots.txt could not be read (HTTP ${status}), so nothing there may be read (network.robots). Try later.`;
        throw new WebToolsError("blocked_by_policy", message, { retryable: true });
      }
      const isEndlessRedirect = code === "network" && cause === undefined;
      if (status > 0 || code === "unsupported_content" || isEndlessRedirect) return [];
      throw error;
    }
  }

  return async (url, context) => {
    const rules = known.get(url.origin) ?? (await share(url.origin, context, (shared) => load(url.origin, shared)));
    if (!known.has(url.origin)) known.set(url.origin, rules);
    if (isAllowed(rules, url.pathname + url.search)) return;
    throw new WebToolsError(
      "blocked_by_policy",
      `The robots.txt of ${url.host} disallows this page (network.robots). Use another source.`,
    );
  };
}

/** The name that robots.txt would use: `acme` in both `acme/1.0` and `Mozilla/5.0 (compatible; acme/1.0)`. */
function productToken(userAgent: string): string {
  return (/compatible;\s*([\w-]+)/i.exec(userAgent) ?? /([\w-]+)/.exec(userAgent))?.[1]?.toLowerCase() ?? "webtools";
}
