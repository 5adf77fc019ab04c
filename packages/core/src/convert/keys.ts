// JSON and YAML are shown as they are written. Their keys are only found, so no number is rounded and none reordered.

import { type Keys, untrustedText } from "../content/index.ts";
import { spansOf } from "../document/index.ts";
import { convertCode } from "./code.ts";
import type { ConverterResult } from "./types.ts";

/** Takes a text's keys in order. Each document in the text is an item at depth 0. */
export interface KeyList {
  add(name: string | number, depth: number, start: number): void;
  /** Ends the values that are open at this depth or deeper. The next key does so too. */
  close(depth: number, end: number): void;
}

/** Beyond this, handing them from one thread to another would stall it. The deepest levels go first. */
const MAX_KEYS = 100_000;
const MAX_DEPTH = 32;
const MAX_NAME_CHARS = 500;

/** Data in a fence, with its keys in the document's structure. If `findKeys` throws, it has none. */
export function convertKeyed(
  source: string,
  language: string,
  findKeys: (text: string, list: KeyList) => void,
): ConverterResult {
  const { document } = convertCode(untrustedText(source), language);
  const { markdown, structure } = document;
  const [code] = structure ? spansOf(structure) : [];
  if (!structure || !code) return { document };
  const offset = code.bodyStart + 1;
  const text = markdown.slice(offset, code.bodyEnd);
  const { list, finish } = createKeyList(offset);
  try {
    findKeys(text, list);
  } catch {
    return { document };
  }
  list.close(0, text.length);
  const keys = finish();
  return { document: keys.names.length > 0 ? { ...document, structure: { ...structure, keys } } : document };
}

function createKeyList(offset: number): { list: KeyList; finish(): Keys } {
  let found: { name: string | number; depth: number; start: number; end: number }[] = [];
  const open: typeof found = [];
  let deepest = MAX_DEPTH;

  function close(depth: number, end: number): void {
    for (let key = open.at(-1); key && key.depth >= depth; key = open.at(-1)) {
      key.end = offset + end;
      open.pop();
    }
  }

  function add(name: string | number, depth: number, start: number): void {
    close(depth, start);
    while (found.length >= MAX_KEYS && depth <= deepest) {
      deepest--;
      found = found.filter((key) => key.depth <= deepest);
    }
    if (depth > deepest) return;
    const key = {
      name: typeof name === "string" ? name.slice(0, MAX_NAME_CHARS) : name,
      depth,
      start: offset + start,
      end: 0,
    };
    found.push(key);
    open.push(key);
  }

  function finish(): Keys {
    // Several documents in one file are an array. A single one is no level of its own.
    const skipped = found.some(({ depth }, at) => depth === 0 && at > 0) ? 0 : 1;
    const kept = found.slice(skipped);
    return {
      names: kept.map(({ name }) => name),
      depths: kept.map(({ depth }) => depth - skipped),
      starts: kept.map(({ start }) => start),
      ends: kept.map(({ end }) => end),
    };
  }

  return { list: { add, close }, finish };
}
