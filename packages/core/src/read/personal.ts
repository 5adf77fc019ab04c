import { isUtf8 } from "node:buffer";
import type { Source } from "./source.ts";

/** Hides the browser's secrets in what came from these addresses. */
export interface SecretMasks {
  maskFor(addresses: string[]): (text: string) => string;
  maskError(error: unknown, addresses: string[]): unknown;
}

/** A source that a scope's login may have shaped: for no shared store, and with the secrets in its text masked. */
export function personalSource(source: Source, secrets: SecretMasks | undefined): Source {
  const mask = secrets?.maskFor([source.url]) ?? String;
  const personal = { ...source, url: mask(source.url), shareable: false };
  if (!/^text\/|json|\bxml\b/i.test(source.contentType)) return personal;
  const encoding = isUtf8(source.body) ? "utf8" : "latin1";
  const text = Buffer.from(source.body).toString(encoding);
  return { ...personal, body: Buffer.from(mask(text), encoding) };
}
