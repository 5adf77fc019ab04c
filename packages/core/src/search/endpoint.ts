import type { Provider } from "./types.ts";

/** An address as people write it. Without a scheme, local-looking hosts get `http` and the rest `https`. */
export function parseBaseUrl(text: string): URL | undefined {
  const isLocal = /^(?:[^./]+|[\d.]+|[^/]+:(?!443\b)\d+)(?:\/|$)/.test(text);
  const address = text.includes("://") ? text : `${isLocal ? "http" : "https"}://${text}`;
  return text.startsWith("/") ? undefined : parseWebUrl(address);
}

/** An http or https URL, or nothing. */
export function parseWebUrl(address: string, base?: URL): URL | undefined {
  if (!URL.canParse(address, base?.href)) return undefined;
  const url = new URL(address, base);
  return url.protocol === "http:" || url.protocol === "https:" ? url : undefined;
}

/** Completes a base address with the part of the provider's path that it lacks. */
export function endpointOf(provider: Provider, baseUrl: URL | undefined): URL {
  const standard = new URL(provider.endpoint);
  if (!baseUrl) return standard;
  const given = baseUrl.pathname.split("/").filter(Boolean);
  const wanted = standard.pathname.split("/").filter(Boolean);
  const endsWithFirst = (count: number): boolean => given.slice(-count).join("/") === wanted.slice(0, count).join("/");
  const isComplete = [wanted.at(-1), ...(provider.otherEndings ?? [])].includes(given.at(-1));
  let shared = wanted.length;
  while (!isComplete && shared > 0 && !endsWithFirst(shared)) shared--;

  const endpoint = new URL(baseUrl);
  endpoint.pathname = [...given, ...wanted.slice(shared)].join("/") + (standard.pathname.endsWith("/") ? "/" : "");
  endpoint.hash = "";
  return endpoint;
}

/** `endpoint` with these parameters, less the ones that have no value. */
export function withParameters(endpoint: URL, parameters: Record<string, string | number | undefined>): URL {
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}
