import { EVENT_ID, type Event, getScalarValue, parseEvents } from "js-yaml";
import { unfenced } from "./code.ts";
import { convertKeyed, type KeyList } from "./keys.ts";
import type { ConverterResult } from "./types.ts";

/** What may stand between an entry's start and its text: an item's dash, an anchor, a tag or a quote. */
const OPENER = /(?:- +)?(?:[&!][^\s]{0,80} +){0,2}["'*]?$/;
const MAX_OPENER_CHARS = 100;

export const convertYaml = (text: string, language: string): ConverterResult =>
  convertKeyed(unfenced(text), language, findKeys);

function findKeys(text: string, list: KeyList): void {
  const open: { isMapping: boolean; count: number }[] = [{ isMapping: false, count: 0 }];
  let last = 0;
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      if (open.length > 1) open.pop();
      continue;
    }
    const parent = open.at(-1) as (typeof open)[number];
    const index = parent.count++;
    // In a mapping, keys and values take turns.
    if (!parent.isMapping || index % 2 === 0) {
      last = Math.max(last, startOf(event, text, !parent.isMapping));
      const key = event.type === EVENT_ID.SCALAR && parent.isMapping ? getScalarValue(text, event) : "?";
      list.add(parent.isMapping ? key : index, open.length - 1, last);
    }
    const isMapping = event.type === EVENT_ID.MAPPING;
    if (isMapping || event.type === EVENT_ID.SEQUENCE) open.push({ isMapping, count: 0 });
  }
}

function startOf(event: Event, text: string, isItem: boolean): number {
  const at = valueStartOf(event);
  const opener = OPENER.exec(text.slice(Math.max(0, at - MAX_OPENER_CHARS), at))?.[0] ?? "";
  return at - (isItem ? opener : opener.replace(/^- +/, "")).length;
}

function valueStartOf(event: Event): number {
  if ("start" in event) return event.start;
  if ("valueStart" in event) return event.valueStart;
  return "anchorStart" in event ? event.anchorStart : 0;
}
