import { cleanText } from "../support/index.ts";
import { unfenced } from "./document.ts";
import { convertCode } from "./text.ts";
import type { Findings, TextInput } from "./types.ts";

// The last branch steps over other escapes, so that `\\u00e9` is not taken for one.
const ESCAPE = /\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|\\u([\da-f]{4})|\\./gi;

/**
 * JSON is never parsed, since that would round large numbers and reorder keys. Only escaped letters are written out:
 * the value is the same, and a query can then match them.
 */
export function convertJson({ text }: TextInput): Findings {
  const readable = unfenced(text).replace(ESCAPE, (written, ...units: (string | undefined)[]) => {
    const codes = units.slice(0, 3).flatMap((unit) => (unit ? Number.parseInt(unit, 16) : []));
    const character = String.fromCharCode(...codes);
    return character > "\u00a0" && cleanText(character) === character ? character : written;
  });
  return convertCode(readable, "json");
}
