import { createDocument } from "../document/index.ts";
import type { ConverterResult } from "./types.ts";

/** Text as it is, in a fence. */
export function convertCode(code: string, language: string): ConverterResult {
  return { document: createDocument({ blocks: [{ kind: "code", text: code.replace(/^\n+/, ""), language }] }) };
}

/** Data that was pasted from a chat still has its fence. */
export function unfenced(text: string): string {
  const trimmed = text.trim();
  const opening = /^```\w*\n/.exec(trimmed)?.[0];
  return opening && trimmed.endsWith("\n```") ? trimmed.slice(opening.length, -3) : text;
}
