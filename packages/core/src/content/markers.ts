import { cleanText } from "../support/index.ts";

const OPEN = "<untrusted_content>";
const CLOSE = "</untrusted_content>";

/** The characters that `markUntrusted` adds. */
export const MARKER_CHARS = OPEN.length + CLOSE.length + 2;

// Near misses count too, since a model may honour "</ Untrusted-Content >" as readily as the real marker.
const MARKER = /[<＜](?=[\s\p{Cf}\\/／]{0,16}u\p{Cf}*n\p{Cf}*t\p{Cf}*r\p{Cf}*u\p{Cf}*s\p{Cf}*t\p{Cf}*e\p{Cf}*d)/giu;
const TOOL_LINE = /\[(?=(?:offset|source) \d+\]|(?:cut|note): )/gi;

/**
 * Stops page text from posing as the markers or as a line of the tool's own. Those lines start with `[offset 12]`,
 * `[source 1]`, `[Cut: ` or `[Note: `. One character replaces one, so offsets stay true.
 */
export function defuse(text: string): string {
  return text.replace(MARKER, "‹").replace(TOOL_LINE, "⟦");
}

/** Text from a page, a provider or a model, made safe to show. */
export function untrustedText(text: string): string {
  return defuse(cleanText(text));
}

/** Puts content between the markers. Its parts that came from outside must have been through `defuse`. */
export function markUntrusted(content: string): string {
  return `${OPEN}\n${content.replace(MARKER, "‹")}\n${CLOSE}`;
}
