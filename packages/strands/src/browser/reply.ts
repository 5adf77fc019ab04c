import type { Json } from "@webtools/core";
import { cutLine, pagedView, untrustedText } from "@webtools/core/adapter";
import type { BlockResult, ResultBlock } from "../result.ts";

/** `pagedView` needs room for its markers and its last line, as well as for some text. */
const MIN_PART_CHARS = 200;

/** The first block is what the original tool gives, for programs that read it. Further ones are for the model. */
export function reply(first: string | { json: Json }, ...more: string[]): BlockResult {
  const texts = more.filter(Boolean);
  const head: ResultBlock = typeof first === "string" ? { text: first } : first;
  return {
    ok: true,
    text: [typeof first === "string" ? first : JSON.stringify(first.json), ...texts].join("\n"),
    data: null,
    content: [head, ...texts.map((text) => ({ text }))],
  };
}

/** A page's text, cut to about `maxChars`, and the line that says how to get the rest. */
export function part(text: string, offset: number, maxChars: number): { text: string; cutLine: string } {
  const view = pagedView(untrustedText(text), "", { offset, maxChars: Math.max(maxChars, MIN_PART_CHARS) });
  const { content, nextOffset, totalChars } = view.data;
  return { text: content, cutLine: nextOffset === undefined ? "" : cutLine(nextOffset, totalChars) };
}
