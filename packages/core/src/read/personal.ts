import { isUtf8 } from "node:buffer";
import type { Source } from "./source.ts";

/** A source that a scope's login may have shaped: for no shared store, and with the secrets in its text masked. */
export function personalSource(source: Source, mask: (text: string) => string): Source {
  const personal = { ...source, url: mask(source.url), shareable: false };
  if (!/^text\/|json|\bxml\b/i.test(source.contentType)) return personal;
  const encoding = isUtf8(source.body) ? "utf8" : "latin1";
  const text = Buffer.from(source.body).toString(encoding);
  return { ...personal, body: Buffer.from(mask(text), encoding) };
}
