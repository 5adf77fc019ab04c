import { credentialsFor } from "../fetch/index.ts";
import { isPlainSet, type Network, type RequestHeaders } from "../network/index.ts";

export interface CallerCredentials {
  /** The caller's address on this origin. Its user name and password apply there, as does a plain set of headers. */
  startOn(origin: string): URL | undefined;
  headers: RequestHeaders | undefined;
}

export function callerOf({ starts, headers }: { starts: URL[]; headers?: RequestHeaders }): CallerCredentials {
  const byOrigin = new Map(starts.map((start) => [start.origin, start]));
  return { startOn: (origin) => byOrigin.get(origin), headers };
}

/** Credentials join an address only here, so no stored task and no result has them. */
export function signedIn(url: URL, { startOn, headers }: CallerCredentials): { target: URL; headers?: RequestHeaders } {
  const start = startOn(url.origin);
  if (!start) return { target: url, headers: isPlainSet(headers ?? {}) ? undefined : headers };
  return { target: Object.assign(new URL(url), { username: start.username, password: start.password }), headers };
}

/** The headers that go to an address: the caller's, and the toolkit's own. */
export function credentialsOn(url: URL, caller: CallerCredentials, network: Network): Record<string, string> {
  const { target, headers } = signedIn(url, caller);
  return { ...credentialsFor(url, target, headers), ...network.headersFor(url) };
}

export function hasLogin(
  url: URL,
  caller: CallerCredentials,
  { network, usesBrowserCookies }: { network: Network; usesBrowserCookies: boolean },
): boolean {
  return usesBrowserCookies || Object.keys(credentialsOn(url, caller, network)).length > 0;
}
