import { randomUUID } from "node:crypto";
import type { BrowserContext, Cookie } from "playwright-core";
import type { Login } from "./types.ts";

/** A scope that is closed and opened again has another context, and so another key. */
const contextIds = new WeakMap<BrowserContext, string>();

/** The cookies of a context, for requests that are made without the browser. */
export async function loginIn(context: BrowserContext): Promise<Login> {
  if (!contextIds.has(context)) contextIds.set(context, randomUUID());
  // The context may close at any moment, and then has none.
  const cookiesFor = (url?: string): Promise<Cookie[]> => context.cookies(url).catch(() => []);
  const all = (await cookiesFor()).map(({ domain, path, name, value }) => [domain, path, name, value].join("\n"));
  return {
    key: JSON.stringify([contextIds.get(context), all.sort()]),
    async cookieHeader(url) {
      const cookies = (await cookiesFor(url.href)).filter((cookie) => isFor(cookie, url));
      cookies.sort((a, b) => b.path.length - a.path.length);
      return cookies.map(({ name, value }) => (name ? `${name}=${value}` : value)).join("; ");
    },
  };
}

/** Playwright's own filter lets a host's cookies go to its subdomains, and those of `/app` to `/apple`. */
function isFor({ domain, path, partitionKey }: Cookie, { hostname, pathname }: URL): boolean {
  const isHost = domain.startsWith(".") || domain === hostname;
  const isPath = path.endsWith("/") || pathname === path || pathname.startsWith(`${path}/`);
  return isHost && isPath && !partitionKey;
}
