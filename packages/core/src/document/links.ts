import type { Link, Structure } from "../content/index.ts";
import type { Block, RichText } from "./blocks.ts";
import { inlineText, linkMarkup } from "./parse-inline.ts";
import { spansOf } from "./structure.ts";

const BARE_URL = /\bhttps?:\/\/[^\s<>"'`()[\]]{1,2000}/g;
const DESTINATION = /^\s*(?:<([^<>]*)>|(\S*))/;
const DEFINITION = /\[([^[\]]{1,300})\]:\s{0,80}<?([^\s>]+)/g;
const REFERENCE = /(?<![!\w\]])\[([^[\]\n]{1,300})\]\[([^[\]\n]{0,300})\]/g;
const MAX_TARGET_CHARS = 10_000;

/** Keeps the first link to each address. */
export function distinctLinks(links: Link[]): Link[] {
  const seen = new Set<string>();
  return links.filter(({ url }) => !seen.has(url) && seen.add(url));
}

/** The addresses that are written out in a text. */
export function bareLinks(text: string): Link[] {
  if (!text.includes("://")) return [];
  const addresses = Array.from(text.matchAll(BARE_URL), ([address]) => address.replace(/[.,;:!?\\*]{1,4}$/, ""));
  return addresses
    .filter((address) => URL.canParse(address))
    .map((address) => ({ text: "", url: new URL(address).href }));
}

/** A block's links and the addresses that are written out in it, in order. */
export function linksIn(block: Block): Link[] {
  if (block.kind === "page") return [];
  return block.kind === "row" ? block.cells.flatMap(linksInText) : linksInText(block.text);
}

function linksInText(text: RichText): Link[] {
  if (typeof text === "string") return bareLinks(text);
  const stretches: { text: string; url: string | undefined }[] = [];
  for (const run of text) {
    const last = stretches.at(-1);
    if (last && last.url === run.link) last.text += run.text;
    else stretches.push({ text: run.text, url: run.link });
  }
  return stretches.flatMap(({ text, url }) => (url ? { text: text.trim(), url } : bareLinks(text)));
}

/** The links of Markdown as they are written, without its pictures. `links` is that of its structure, if known. */
export function* writtenLinks(
  markdown: string,
  links = linkMarkup(markdown).flat(),
): Generator<{ text: string; address: string }> {
  const openings: number[] = [];
  for (let at = 0; at < links.length; at += 2) {
    const [start, end] = [links[at] as number, links[at + 1] as number];
    if (markdown[start] !== "]") {
      openings.push(start);
      continue;
    }
    const opening = openings.pop() as number;
    const [, angled, plain] =
      DESTINATION.exec(markdown.slice(start + 2, Math.min(end - 1, start + MAX_TARGET_CHARS))) ?? [];
    const address = (angled ?? plain ?? "").replace(/\\([()])/g, "$1");
    if (markdown[opening] === "[") yield { text: inlineText(markdown.slice(opening + 1, start)), address };
  }
}

/** The addresses of links by reference, each with the text of the first `[text][label]` that uses it, or its label. */
export function linkDefinitions(
  markdown: string,
  structure: Structure,
): { text: string; address: string; isUsed: boolean }[] {
  // Definitions are the only text that the parser leaves between blocks.
  let gaps = "";
  let end = 0;
  for (const span of spansOf(structure)) {
    gaps += markdown.slice(end, span.start);
    end = span.end;
  }
  const definitions = [...(gaps + markdown.slice(end)).matchAll(DEFINITION)];
  const texts = new Map<string, string>();
  for (const [, text = "", label] of definitions.length > 0 ? markdown.matchAll(REFERENCE) : []) {
    const key = (label || text).toLowerCase();
    if (!texts.has(key)) texts.set(key, text);
  }
  return definitions.map(([, label = "", address = ""]) => {
    const text = texts.get(label.toLowerCase());
    return { text: text ?? label, address, isUsed: text !== undefined };
  });
}
