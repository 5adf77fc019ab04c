import { attribute, parseHtml } from "../../extract/index.ts";
import { withinTime } from "../../support/index.ts";
import { parseWebUrl } from "../endpoint.ts";
import { selectOne } from "../html.ts";
import { redirectOf } from "../http.ts";
import type { ProviderCall, ProviderReply, RawHit } from "../types.ts";

const MAX_RESOLVE_MS = 3000;

/**
 * Lets hits resolve Google's encrypted `/goto` and `/url` links: from the page's inline data if the target is there,
 * otherwise by asking Google. After one refusal or hold, Google is not asked again.
 */
export function withResolvers(hits: RawHit[], source: string, { endpoint, send, context }: ProviderCall): RawHit[] {
  let refused = false;

  async function resolve(href: string): Promise<string | undefined> {
    const link = new URL(href, endpoint);
    const inline = inlineTarget(source, link.searchParams.get("url") || link.searchParams.get("q"));
    if (inline || refused) return inline;
    // The link is asked of the endpoint that served it, whichever Google host it names.
    const url = new URL(`${endpoint.origin}${link.pathname}${link.search}`);
    const target = await withinTime(Math.min(MAX_RESOLVE_MS, context.remainingMs() / 2), context.signal, (signal) =>
      send(url, { headers: { accept: "text/html" }, follows: () => false, signal }).then(targetOf),
    ).catch(() => undefined);
    refused = !target || isRefusal(target, endpoint);
    return refused ? undefined : target?.href;
  }

  return hits.map((hit) => ({ ...hit, resolve: () => resolve(String(hit.url)) }));
}

function inlineTarget(source: string, token: string | null): string | undefined {
  if (!token) return undefined;
  // The token's padding is spelt in several ways, so the search goes by what comes before it.
  const stem = token.replace(/(?<!=)=+$/, "");
  for (const after of source.split(stem).slice(1)) {
    const literal = /^(?:=|%3D|\\u003d)*"\],\[("https?:(?:[^"\\]|\\["\\/]|\\u[\da-f]{4})+")/i.exec(after)?.[1];
    if (literal) return JSON.parse(literal.replace(/\p{Cc}/gu, ""));
  }
  return undefined;
}

function targetOf(reply: ProviderReply): URL | undefined {
  if (reply.status !== 200) return redirectOf(reply);
  const meta = selectOne(parseHtml(reply.text), 'meta[http-equiv="refresh" i]');
  const refresh = (meta && attribute(meta, "content")) ?? "";
  const address = /url\s*=\s*(['"]?)(.+)\1/i.exec(refresh)?.[2];
  return address ? parseWebUrl(address.trim(), reply.url) : undefined;
}

function isRefusal(target: URL, endpoint: URL): boolean {
  const isGoogle = target.origin === endpoint.origin || /(?:^|\.)google\.[a-z.]{1,20}$/.test(target.hostname);
  const isGate = /^\/(?:goto|url|sorry|consent|httpservice)(?:\/|$)/.test(target.pathname);
  return isGoogle && (isGate || target.hostname.startsWith("consent."));
}
