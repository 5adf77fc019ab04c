import type { OutlineParts } from "./helpers.ts";

/** An element whose classes changed since the last outline. */
export interface ClassChange {
  ref?: string;
  words: string;
  /** Such as `+active -dim`. */
  change: string;
}

/** The visible elements whose classes changed since the last call, since a class is often all that shows a state. */
export function takeClassChanges({ watcher, reader, namer, writer }: OutlineParts): ClassChange[] {
  const TRANSIENT_CLASS = /hover|focus|ripple|touched|dirty|pristine|animat|transition/i;
  const { withoutRefs } = writer;

  function describe([element, before]: [Element, string]): ClassChange[] {
    const old = before.split(/\s+/).map(namer.readable).filter(Boolean);
    const now = [...element.classList].map(namer.readable).filter(Boolean);
    const added = now.filter((name) => !old.includes(name)).map((name) => `+${name}`);
    const removed = old.filter((name) => !now.includes(name)).map((name) => `-${name}`);
    const change = [...added, ...removed].filter((name) => !TRANSIENT_CLASS.test(name)).join(" ");
    if (!change || !element.checkVisibility()) return [];
    const words = element.matches("html, body") ? "the page" : reader.wordsOf(element) || namer.guessName(element);
    return [{ ref: watcher.refs.get(element), words: withoutRefs(words), change: withoutRefs(change.slice(0, 200)) }];
  }

  return watcher.takeClassChanges().flatMap(describe);
}
