import { isUtf8 } from "node:buffer";
import { TOKEN_HIDDEN } from "./notes.ts";
import type { Source } from "./source.ts";

/** Hides the browser's secrets in what came from these addresses. */
export interface SecretMasks {
  maskFor(addresses: string[]): (text: string) => string;
  maskError(error: unknown, addresses: string[]): unknown;
}

/** A source that a scope's login may have shaped: for no shared store, and with the secrets in its text masked. */
export function personalSource(source: Source, secrets: SecretMasks | undefined): Source {
  const mask = secrets?.maskFor([source.url]) ?? String;
  return { ...source, url: mask(source.url), body: maskedBody(source, mask), shareable: false };
}

function maskedBody(source: Source, mask: (text: string) => string): Uint8Array {
  if (!/^text\/|json|\bxml\b/i.test(source.contentType)) return source.body;
  const encoding = isUtf8(source.body) ? "utf8" : "latin1";
  const text = Buffer.from(source.body).toString(encoding);
  return Buffer.from(mask(text), encoding);
}

const CREDENTIAL_HEADER = /auth|cookie|key|token|secret|session|password/;
/** Anything shorter may be a name or a word, and hiding it would garble the text. */
const TOKEN = /^(?:[^=]+=)?[\w.~+/%-]{20,}={0,2}$/;

/** A source without the tokens of the request's own headers, which pages for debugging and some APIs repeat. */
export function withoutSentTokens(source: Source, sentHeaders: Record<string, string>): Source {
  const values = Object.entries(sentHeaders).flatMap(([name, value]) => (CREDENTIAL_HEADER.test(name) ? value : []));
  const body = Buffer.from(source.body.buffer, source.body.byteOffset, source.body.length);
  const tokens = values
    .flatMap((value) => value.split(/[\s;,]+/))
    .filter((part) => TOKEN.test(part) && body.includes(part));
  if (tokens.length === 0) return source;
  const masked = maskedBody(source, (text) => tokens.reduce((rest, token) => rest.replaceAll(token, "***"), text));
  return masked === source.body ? source : { ...source, body: masked, notes: [...source.notes, TOKEN_HIDDEN] };
}
