import { getPublicSuffix } from "tough-cookie";
import type { BrowserOptions } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { isOnHosts } from "../network/index.ts";

/** A start of a value that is shorter than this gives nothing away. */
const MIN_MASKED_START = 4;
const PLACEHOLDER = /\{\{ ?([\w.-]{1,64}) ?\}\}/g;
// Scripts without capitals, such as Chinese, put no spaces around a word. An escape, such as %20, ends in a digit.
const WORD_START = String.raw`(?:(?<![\p{Lu}\p{Ll}\p{N}])(?<!\d\.(?=\d))|(?<=%[\da-f]{2}|\\[nrt]))`;
const WORD_END = String.raw`(?![\p{Lu}\p{Ll}\p{N}]|(?<=\d)\.\d)`;

export type Mask = (text: string) => string;

/** The values that the model may type without knowing them. */
export interface Secrets {
  /** Whether a text has the placeholder of a secret. Other words in double braces are just text. */
  areIn(text: string): boolean;
  /** The text with the values in place. Throws unless each is allowed at all of `addresses`. */
  reveal(text: string, addresses: string[]): string;
  /** Puts placeholders for the values in text from these addresses, also where they are escaped or cut short. */
  maskFor(addresses: string[]): Mask;
  /** Takes note of a request, so that a value which a form sends on to another site is masked there too. */
  follow(address: string, body: string): void;
  /** The error, or a copy with a masked message and without the cause, which may quote what was typed. */
  maskError(error: unknown, addresses: string[]): unknown;
}

interface Secret {
  name: string;
  value: string;
  hosts: string[];
  /** The source of a pattern for the value. */
  pattern: string;
  /** The sites that may know the value. */
  sites: Set<string>;
  wasTyped: boolean;
}

export function secretsFrom(options: BrowserOptions["secrets"] = {}): Secrets {
  const secrets = Object.entries(options).map(([name, { value, hosts }]): Secret => {
    const sites = new Set(hosts.map((host) => siteOf(`http://${host.replace(/^(?:https?:\/\/)?(?:\*\.)?/i, "")}`)));
    return { name, value, hosts, pattern: patternFor(value.trim()), sites, wasTyped: false };
  });
  secrets.sort((a, b) => b.value.length - a.value.length);
  const named = (name: string): Secret | undefined => secrets.find((secret) => secret.name === name);
  // Refs and placeholders come first, and stay as they are.
  const kept = ["\\[ref=e\\d{1,12}\\]", ...secrets.map(({ name }) => literally(`{{${name}}}`))].join("|");

  function maskFor(addresses: string[]): Mask {
    if (secrets.length === 0) return (text) => text;
    const sites = addresses.map(siteOf);
    const isKnownHere = (secret: Secret): boolean => sites.some((site) => secret.sites.has(site));
    // On any other site, a word or a short number is there by chance, and its mask would give the value away.
    const masked = secrets.filter((secret) => isDistinctive(secret.value) || isKnownHere(secret));
    const pattern = new RegExp(kept + masked.map((secret) => `|(${secret.pattern})`).join(""), "giu");

    function maskCutValue(beforeEllipsis: string): string {
      for (const secret of masked) {
        for (let length = Math.min(secret.value.length, beforeEllipsis.length); length >= MIN_MASKED_START; length--) {
          const start = secret.value.slice(0, length);
          if (!beforeEllipsis.endsWith(start)) continue;
          const before = beforeEllipsis.slice(0, -length);
          const beginsWord = !/[\p{Lu}\p{Ll}\p{N}]/u.test(before.slice(-1));
          if (isDistinctive(start) || (beginsWord && isKnownHere(secret))) return `${before}{{${secret.name}}}`;
        }
      }
      return beforeEllipsis;
    }

    return (text) => {
      const replaced = text.replace(pattern, (match, ...groups) => {
        const found = masked.find((_secret, index) => groups[index] !== undefined);
        return found ? `{{${found.name}}}` : match;
      });
      const pieces = replaced.split("…");
      return pieces.map((piece, index) => (index < pieces.length - 1 ? maskCutValue(piece) : piece)).join("…");
    };
  }

  return {
    maskFor,
    areIn: (text) => [...text.matchAll(PLACEHOLDER)].some(([, name = ""]) => named(name)),
    reveal: (text, addresses) =>
      text.replace(PLACEHOLDER, (placeholder, name) => {
        const secret = named(name);
        if (!secret) return placeholder;
        const isAllowed = (address: string): boolean =>
          URL.canParse(address) && isOnHosts(new URL(address), secret.hosts);
        if (addresses.length === 0 || !addresses.every(isAllowed)) throw notAllowedHere(secret);
        secret.wasTyped = true;
        for (const address of addresses) secret.sites.add(siteOf(address));
        return secret.value;
      }),
    follow(address, body) {
      for (const { pattern, sites, wasTyped } of secrets) {
        if (wasTyped && new RegExp(pattern, "iu").test(`${address} ${body}`)) sites.add(siteOf(address));
      }
    },
    maskError(error, addresses) {
      if (secrets.length === 0 || !(error instanceof Error)) return error;
      const message = maskFor(addresses)(error.message);
      if (!(error instanceof WebToolsError)) return new Error(message);
      const { code, retryable, status, retryAfterMs } = error;
      return new WebToolsError(code, message, { retryable, status, retryAfterMs });
    },
  };
}

function notAllowedHere({ name, hosts }: Secret): WebToolsError {
  return new WebToolsError(
    "blocked_by_policy",
    `{{${name}}} may be typed only on ${hosts.join(", ")} (browser.secrets), and this page or frame is elsewhere. A bare host name means HTTPS on its usual port. Nothing was typed.`,
  );
}

/** The registered domain, since a login on one host shows on its sister hosts. */
function siteOf(address: string): string {
  const host = URL.canParse(address) ? new URL(address).hostname : "";
  return getPublicSuffix(host, { allowSpecialUseDomain: true, ignoreError: true }) ?? host;
}

/** Whether a value is too unlike a word or a number to stand anywhere by chance. */
function isDistinctive(value: string): boolean {
  const isMixed = /\p{L}/u.test(value) && /[^\p{L}\p{M}\s'.-]/u.test(value);
  return value.length >= (isMixed ? 6 : 16);
}

function patternFor(value: string): string {
  const spelled = [...value].map(spellings).join("");
  // One mail address may be the end of another.
  const mayBePartOfOther = !isDistinctive(value) || /^[\w.+-]+@[\w-]+\./.test(value);
  return mayBePartOfOther ? WORD_START + spelled + WORD_END : spelled;
}

function literally(text: string): string {
  return [...text].map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");
}

/** A pattern for one character as URLs, JSON, HTML and Markdown write it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  const inUrl = [...Buffer.from(character)].map((byte) => `%(?:25)?${byte.toString(16).padStart(2, "0")}`).join("");
  const forms = [inUrl, `&#0?${code};`, `&#x${hex};`, `\\\\u${hex.padStart(4, "0")}`];
  if (/\s/.test(character)) forms.push("\\+", "&nbsp;", "\\\\[nrt]", "\\s");
  else if (/[&<>"']/.test(character)) forms.push("&(?:amp|lt|gt|quot|apos);", character === '"' ? "'" : "");
  if (!/\s/.test(character)) forms.push(`\\\\?${literally(character)}`);
  return `(?:${forms.filter(Boolean).join("|")})`;
}
