import { cleanText } from "../support/index.ts";
import { unfenced } from "./code.ts";
import { convertKeyed, type KeyList } from "./keys.ts";
import type { ConverterResult, TextInput } from "./types.ts";

// The last branch steps over other escapes, so that `\\u00e9` is not taken for one.
const ESCAPE = /\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|\\u([\da-f]{4})|\\./gi;
/** A string, a bracket, a comment, or a number or word. Commas and colons are passed over. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|[^\s"{}[\],:/]+/gs;
const MAX_NESTING = 1000;

/**
 * JSON is never parsed, since that would round large numbers and reorder keys. Only escaped letters are written out:
 * the value is the same, and a query can then match them.
 */
export function convertJson({ text }: TextInput): ConverterResult {
  const readable = unfenced(text).replace(ESCAPE, (written, ...units: (string | undefined)[]) => {
    const codes = units.slice(0, 3).flatMap((unit) => (unit ? Number.parseInt(unit, 16) : []));
    const character = String.fromCharCode(...codes);
    return character > "\u00a0" && cleanText(character) === character ? character : written;
  });
  return convertKeyed(readable, "json", findKeys);
}

/** Follows only the brackets, so it also reads JSON Lines, comments, and a file that is cut short. */
function findKeys(text: string, list: KeyList): void {
  const open = [{ isObject: false, count: 0 }];
  let awaitsValue = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith("/")) continue;
    const parent = open.at(-1) as (typeof open)[number];
    const opens = token === "{" || token === "[";
    const closes = token === "}" || token === "]";
    const isKey: boolean = parent.isObject && !awaitsValue && !closes;
    if (isKey) list.add(nameOf(token), open.length - 1, index);
    else if (closes) open.pop();
    else if (!parent.isObject) list.add(parent.count++, open.length - 1, index);
    const isStray = open.length === 0 || (open.length === 1 && !opens && !closes);
    if (isStray || (isKey && opens) || open.length > MAX_NESTING)
      throw new SyntaxError("This is not an object or an array.");
    awaitsValue = isKey;
    if (opens) open.push({ isObject: token === "{", count: 0 });
    else if (!isKey) list.close(open.length - 1, index + token.length);
  }
}

function nameOf(token: string): string {
  if (!token.startsWith('"')) return token;
  return token.includes("\\") ? JSON.parse(token) : token.slice(1, -1);
}
