import { unescape as percentDecode } from "node:querystring";
import type { Entry } from "./lineup.ts";

/** Replaces the providers' keys and passwords, as given and as they look in a URL. Shorter ones are left alone. */
export function createRedactor(entries: Entry[], minChars: number): (text: string) => string {
  const secrets = entries
    .flatMap((entry) => ("endpoint" in entry ? [entry.apiKey, percentDecode(entry.endpoint.password)] : []))
    .filter((secret) => secret.length >= minChars)
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret.toWellFormed()),
      new URLSearchParams({ "": secret }).toString().slice(1),
    ])
    .sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "REDACTED"), text);
}
