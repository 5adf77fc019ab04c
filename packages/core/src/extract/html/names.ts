import { type Tag, tagNamed } from "./tags.ts";

// A page has thousands of tags and attributes under a few dozen names. Sharing one string for each name spares the
// garbage collector, and lets every later comparison of names be one of addresses.

const SLOTS = 4096;
const MAX_REMEMBERED_CHARS = 100;
const recent: (Tag | undefined)[] = new Array(SLOTS).fill(undefined);

/** The lower-case name that is written from `from` to `to`, with the traits that a tag of that name has. */
export function nameAt(html: string, from: number, to: number): Tag {
  // The length and three letters tell nearly all names apart, and a clash only costs time.
  const ends = html.charCodeAt(from) * 961 + html.charCodeAt(to - 1) * 31;
  const slot = (ends + html.charCodeAt((from + to - 1) >> 1) * 211 + (to - from) * 67) & (SLOTS - 1);
  const remembered = recent[slot];
  if (remembered && isWrittenAt(html, from, to, remembered.name)) return remembered;
  const { name, traits } = tagNamed(html.slice(from, to));
  const tag = { name: interned(name), traits };
  if (name.length <= MAX_REMEMBERED_CHARS) recent[slot] = tag;
  return tag;
}

function isWrittenAt(html: string, from: number, to: number, name: string): boolean {
  if (name.length !== to - from) return false;
  for (let i = 0; i < name.length; i++) {
    const code = html.charCodeAt(from + i);
    const lowerCase = code >= 65 && code <= 90 ? code + 32 : code;
    if (lowerCase !== name.charCodeAt(i)) return false;
  }
  return true;
}

/** Engines keep one copy of each property name, which holds no reference to the page that it was cut from. */
function interned(name: string): string {
  const holder: Record<string, boolean> = Object.create(null);
  holder[name] = true;
  return Object.keys(holder)[0] as string;
}
