import { unescape as percentDecode } from "node:querystring";
import { WebToolsError } from "../errors/index.ts";
import { oneLine } from "../support/index.ts";
import { untrustedText } from "./markers.ts";

/** The longest address that is read, whether it was typed or a site leads to it. */
export const MAX_URL_CHARS = 16_384;
// DNS allows no more, and host names stand in the tool's own words.
const MAX_HOST_CHARS = 254;
const WRAPPERS = ['""', "''", "``", "<>", "()", "[]", "“”", "‘’", "«»", "„“", "**"];
const HOST_AND_PORT = /^(?:[^\s/:@]+(?::[^\s/@]*)?@)?([^\s/:?#@]+|\[[\da-f:.]+\])(?::(\d+))?(?:[/?#]|$)/i;

/** Reads a URL as models and people type it: quoted, in a Markdown link, or with no scheme. Throws `invalid_input`. */
export function parseUrl(typed: string): URL {
  if (typed.length > MAX_URL_CHARS) throw invalid(typed, `is longer than ${MAX_URL_CHARS} characters`);
  const text = unwrap(typed.replace(/[\u200b\u2060\ufeff]/g, ""));
  if (text === "")
    throw new WebToolsError("invalid_input", "The URL is empty. Give an address such as https://example.com/page.");
  if (/[\s,;]["'<]?https?:\/\//i.test(text.replace(/\?\S*/, ""))) {
    const isList = /^\S+\.\S|^https?:/i.test(text);
    throw invalid(
      text,
      isList ? "holds more than one address" : "has other words before the address",
      "Give one address and nothing else.",
    );
  }
  const absolute = withScheme(text);
  if (!URL.canParse(absolute)) throw invalid(text, "is not a valid URL");
  const url = new URL(absolute);
  if (url.hostname.length > MAX_HOST_CHARS) throw invalid(text, "has a host name that is too long");
  if (isTooLong(url)) throw invalid(text, `is longer than ${MAX_URL_CHARS} characters once it is encoded`);
  return url;
}

/** Whether an address or its host name is past the limit. */
export function isTooLong(url: URL): boolean {
  return url.href.length > MAX_URL_CHARS || url.hostname.length > MAX_HOST_CHARS;
}

function unwrap(typed: string): string {
  let text = typed.trim();
  for (let layer = 0; layer < 8; layer++) {
    // A full stop or comma after the closing mark belongs to the sentence around the address.
    const bare = text.replace(/[.,;]$/, "");
    const isWrapped =
      bare.length > 1 && WRAPPERS.includes(`${bare[0]}${bare.at(-1)}`) && !/^\[[\da-f:.]+\]$/i.test(bare);
    const inner = linkTarget(bare) ?? (isWrapped ? bare.slice(1, -1) : text.replace(/^url:\s*/i, ""));
    if (inner.trim() === text) break;
    text = inner.trim();
  }
  return text;
}

/** The address in `[text](address)` or `[text](address "title")`. */
function linkTarget(text: string): string | undefined {
  const middle = text.lastIndexOf("](");
  if (!/^!?\[/.test(text) || middle < 0 || !text.endsWith(")")) return undefined;
  const inside = text.slice(middle + 2, -1).trim();
  const titleAt = /["']$/.test(inside) ? inside.search(/\s["']/) : -1;
  return titleAt < 0 ? inside : inside.slice(0, titleAt);
}

function withScheme(text: string): string {
  if (/^https?:/i.test(text)) return text;
  if (/^https?\/\//i.test(text)) return text.replace("//", "://");
  if (/^(?:\.{0,2}[/\\](?![/\\])|~[/\\]|[a-z]:[/\\])/i.test(text)) {
    throw invalid(
      text,
      "is a path, not a web address",
      "Give the full address with its host; local files cannot be read.",
    );
  }
  const rest = text.replace(/^\/\//, "");
  const [, host, port] = HOST_AND_PORT.exec(rest) ?? [];
  const hasOtherScheme = /^[a-z][a-z\d+-]*:(?!\d+(?:[/?#]|$))/i.test(rest);
  if (hasOtherScheme) return rest;
  const isLocal = host !== undefined && /^(?:\[.*|[\d.]+|(?:.*\.)?localhost)$/i.test(host) && !/^\d+$/.test(host);
  if (!host || !(isLocal || port || /[.。]./.test(host))) {
    throw invalid(text, "is not a web address", "Give one such as https://example.com/page, or search for it.");
  }
  // Local servers and unusual ports seldom speak TLS.
  return `${(isLocal || port) && !port?.endsWith("443") ? "http" : "https"}://${rest}`;
}

function invalid(
  text: string,
  problem: string,
  nextStep = "Give one such as https://example.com/page.",
): WebToolsError {
  const shown = oneLine(text.slice(0, 400).replace(/(?<![^\s/@])[^\s/@:]*:[^\s/]{0,400}@/g, ""), 100);
  return new WebToolsError("invalid_input", `"${untrustedText(shown)}" ${problem}. ${nextStep}`);
}

/** The URL without its user name and password, for text, events and cache entries. */
export function withoutCredentials(url: URL): URL {
  const bare = new URL(url);
  bare.username = "";
  bare.password = "";
  return bare;
}

/** The header value that stands for a URL's user name and password, if it has them. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString("base64")}`;
}

/** Part of a URL with its escapes in one spelling: none for letters and digits, and capitals for the rest. */
export function plainEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}
