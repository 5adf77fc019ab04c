import { unescape as percentDecode } from "node:querystring";
import type { ProviderEntry } from "./entries.ts";

/** Removes the provider's key and password from its error message. */
export function redactError(entry: ProviderEntry, text: string): string {
  return redact(entry, text, 3);
}

/** The same for a result, in which a short stand-in for a key, such as "test", is an ordinary word. */
export function redactResult(entry: ProviderEntry, text: string): string {
  return redact(entry, text, 8);
}

function redact(entry: ProviderEntry, text: string, minChars: number): string {
  if (!("endpoint" in entry)) return text;
  return [entry.apiKey, percentDecode(entry.endpoint.password)]
    .filter((secret) => secret.length >= minChars)
    .flatMap((secret) => [secret, encodeURIComponent(secret.toWellFormed()), formEncode(secret)])
    .reduce((rest, secret) => rest.replaceAll(secret, "REDACTED"), text);
}

function formEncode(value: string): string {
  return new URLSearchParams({ "": value }).toString().slice(1);
}
