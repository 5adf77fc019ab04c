import { unescape as percentDecode } from "node:querystring";
import type { Document } from "./document.ts";
import { findKey } from "./keys.ts";

/** What a URL's `#fragment` points at. */
export interface FragmentTarget {
  /** Decoded, and without the `#`. */
  name: string;
  /** Absent when the document has no such place. */
  offset?: number;
  /** Where it ends, if it is a value that a JSON Pointer names. */
  end?: number;
}

const DIRECTIVE = ":~:";

/** Whether a fragment such as `#/settings` or `#!settings` names a page of an app, and not a place on a page. */
export const isRoute = (fragment: string): boolean => /^#[!/]/.test(fragment);

function offsetOfId(anchors: Document["anchors"], id: string): number | undefined {
  const decoded = percentDecode(id);
  const [beforeOptions = ""] = decoded.split("&");
  const withoutFullStop = decoded.replace(/[.,;)]$/, "");
  const spellings = [id, decoded, `user-content-${decoded}`, decoded.toLowerCase(), beforeOptions, withoutFullStop];
  const key = spellings.find((spelling) => Object.hasOwn(anchors, spelling));
  return key === undefined ? undefined : anchors[key];
}

/** The start of the line with the first words of a text fragment: `text=[prefix-,]start[,end][,-suffix]`. */
function offsetOfWords(markdown: string, directive: string, from = 0): number | undefined {
  const parts = /^text=([^&]*)/.exec(directive)?.[1]?.split(",") ?? [];
  const words = parts.find((part) => !part.endsWith("-"));
  const at = words ? markdown.indexOf(percentDecode(words), from) : -1;
  return at < 0 ? undefined : markdown.lastIndexOf("\n", at) + 1;
}

/** Undefined when the fragment is not meant to name a place. */
export function resolveFragment(
  { anchors, markdown, structure }: Pick<Document, "anchors" | "markdown" | "structure">,
  fragment = "",
): FragmentTarget | undefined {
  if (structure?.keys && /^#\/./.test(fragment)) {
    const name = percentDecode(fragment.slice(1));
    const key = findKey(structure.keys, name);
    return key < 0 ? { name } : { name, offset: structure.keys.starts[key], end: structure.keys.ends[key] };
  }
  if (isRoute(fragment)) return undefined;
  const [id = "", directive = ""] = fragment.replace(/^#/, "").split(DIRECTIVE);
  const idOffset = id ? offsetOfId(anchors, id) : undefined;
  const wordsOffset = offsetOfWords(markdown, directive, idOffset);
  if (wordsOffset !== undefined) return { name: percentDecode(id + DIRECTIVE + directive), offset: wordsOffset };
  if (!id || id === "top") return undefined;
  const isFound = idOffset !== undefined && idOffset < markdown.length;
  return { name: percentDecode(id), ...(isFound && { offset: idOffset }) };
}
