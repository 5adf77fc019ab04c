import type { BrowserOptions } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { isOnHosts } from "../network/index.ts";

/** A start of a value that is shorter than this gives nothing away. */
const MIN_MASKED_START = 4;
const PLACEHOLDER = /\{\{ ?([\w.-]{1,64}) ?\}\}/g;

/** The values that the model may type without knowing them. */
export interface Secrets {
  /** Whether a text has the placeholder of a secret. Other words in double braces are just text. */
  areIn(text: string): boolean;
  /** The text with the values in place. Throws unless each is allowed at all of `addresses`. */
  reveal(text: string, addresses: string[]): string;
  /** The text with placeholders for the values, also where they are escaped or cut short. */
  mask(text: string): string;
  /** The error, or a copy with a masked message and without the cause, which may quote what was typed. */
  maskError(error: unknown): unknown;
}

export function createSecrets(options: BrowserOptions["secrets"] = {}): Secrets {
  const secrets = new Map(Object.entries(options));
  const longestFirst = [...secrets].sort(([, a], [, b]) => b.value.length - a.value.length);
  // Refs and placeholders come first, and stay as they are.
  const kept = ["\\[ref=e\\d{1,12}\\]", ...[...secrets.keys()].map((name) => literally(`{{${name}}}`))].join("|");
  const values = longestFirst.map(([, { value }]) => `|(${[...value.trim()].map(spellings).join("")})`);
  const pattern = new RegExp(kept + values.join(""), "giu");

  function maskCutValues(beforeEllipsis: string): string {
    for (const [name, { value }] of longestFirst) {
      for (let length = Math.min(value.length, beforeEllipsis.length); length >= MIN_MASKED_START; length--) {
        if (beforeEllipsis.endsWith(value.slice(0, length))) return `${beforeEllipsis.slice(0, -length)}{{${name}}}`;
      }
    }
    return beforeEllipsis;
  }

  function mask(text: string): string {
    if (secrets.size === 0) return text;
    const masked = text.replace(pattern, (match, ...groups) => {
      const found = longestFirst.find((_secret, index) => groups[index] !== undefined);
      return found ? `{{${found[0]}}}` : match;
    });
    const pieces = masked.split("…");
    return pieces.map((piece, index) => (index < pieces.length - 1 ? maskCutValues(piece) : piece)).join("…");
  }

  return {
    mask,
    areIn: (text) => [...text.matchAll(PLACEHOLDER)].some(([, name = ""]) => secrets.has(name)),
    reveal: (text, addresses) =>
      text.replace(PLACEHOLDER, (placeholder, name) => {
        const secret = secrets.get(name);
        if (!secret) return placeholder;
        const isAllowed = (address: string): boolean =>
          URL.canParse(address) && isOnHosts(new URL(address), secret.hosts);
        if (addresses.length > 0 && addresses.every(isAllowed)) return secret.value;
        throw new WebToolsError(
          "blocked_by_policy",
          `{{${name}}} may be typed only on ${secret.hosts.join(", ")} (browser.secrets), and this page or frame is elsewhere. Nothing was typed.`,
        );
      }),
    maskError(error) {
      if (secrets.size === 0 || !(error instanceof Error)) return error;
      if (!(error instanceof WebToolsError)) return new Error(mask(error.message));
      const { code, message, retryable, status, retryAfterMs } = error;
      return new WebToolsError(code, mask(message), { retryable, status, retryAfterMs });
    },
  };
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
