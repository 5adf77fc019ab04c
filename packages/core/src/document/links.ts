import type { Link } from "../content/index.ts";
import type { Block, RichText } from "./blocks.ts";

const BARE_URL = /\bhttps?:\/\/[^\s<>"'`()[\]]{1,2000}/g;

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
