import type { Label } from "../labels.ts";
import { type GeneratorIndex, jsonIn, resolve } from "./types.ts";

const ADDRESS_FIELDS = ["location", "url", "href", "permalink", "relpermalink", "uri", "u"];
const TITLE_FIELDS = ["title", "name", "t"];
const TEXT_FIELDS = ["text", "content", "contents", "body", "summary", "description"];
/** A record's text becomes labels of this length, which overlap so that no phrase is cut in all of them. */
const PIECE_CHARS = 480;
const PIECE_STEP_CHARS = 400;
const MAX_TITLE_CHARS = 120;

/** Any JSON whose records have an address and some text, as MkDocs, mdBook, Hugo and Jekyll write. */
export function jsonIndex(url: URL, root: URL): GeneratorIndex {
  return { url, read: async (body) => ({ labels: [...labelsIn(jsonIn(body), root)] }) };
}

function* labelsIn(data: ReturnType<typeof jsonIn>, root: URL): Generator<Label> {
  // mdBook numbers its records, and lists their addresses apart.
  const numbered: unknown[] = data?.doc_urls ?? [];
  const waiting = [data?.index?.documentStore ?? data];
  for (const value of waiting) {
    if (typeof value !== "object" || value === null) continue;
    const address = fieldOf(value, ADDRESS_FIELDS) ?? numbered[value.id];
    if (typeof address === "string") yield* labelsOf(value, resolve(address, root));
    else for (const child of Object.values(value)) if (typeof child === "object") waiting.push(child);
  }
}

function fieldOf(record: Record<string, unknown>, names: string[]): string | undefined {
  return names.map((name) => record[name]).find((value) => typeof value === "string");
}

function* labelsOf(record: Record<string, unknown>, url: string): Generator<Label> {
  const title = fieldOf(record, TITLE_FIELDS)?.slice(0, MAX_TITLE_CHARS) ?? "";
  const text = fieldOf(record, TEXT_FIELDS) ?? "";
  for (let at = 0; at === 0 || at < text.length; at += PIECE_STEP_CHARS)
    yield { url, title, text: `${title} ${text.slice(at, at + PIECE_CHARS)}` };
}
