import type { Document } from "../content/index.ts";
import { defuse, untrustedText } from "../content/index.ts";
import { checksumOf } from "../document/index.ts";
import { oneLine } from "../support/index.ts";
import type { Conversion, ConverterResult } from "./types.ts";

// Beyond these, handing a result from one thread to another would stall the one that receives it.
const MAX_LINKS = 10_000;
const MAX_ANCHORS = 20_000;
const MAX_LINK_CHARS = 8192;

/** Makes every part of a document safe to show and bounded in size. */
export function finish(result: Omit<ConverterResult, "fullView"> & Pick<Conversion, "mediaType">): Conversion {
  const { document } = result;
  const line = (text: string | undefined, maxChars: number): string | undefined =>
    text ? defuse(oneLine(text, maxChars)) : undefined;
  const address = (url: string | undefined): string | undefined =>
    url && url.length <= MAX_LINK_CHARS ? untrustedText(url) : undefined;
  const links = document.links.filter(({ url }) => url.length <= MAX_LINK_CHARS);
  const notes = [...(result.notes ?? []), ...(document.notes ?? [])];
  if (links.length > MAX_LINKS) notes.push(`The links view has the first ${MAX_LINKS} of ${links.length} links.`);
  const anchors =
    Object.keys(document.anchors).length > MAX_ANCHORS
      ? Object.fromEntries(Object.entries(document.anchors).slice(0, MAX_ANCHORS))
      : document.anchors;
  const markdown = untrustedText(document.markdown);
  const safe: Document = {
    title: line(document.title, 500) ?? "",
    markdown,
    structure: structureAfter(document, markdown),
    links: links
      .slice(0, MAX_LINKS)
      .map(({ text, url, attributes }) => ({ text: line(text, 300) ?? "", url, ...(attributes && { attributes }) })),
    author: line(document.author, 300),
    date: line(document.date, 10),
    language: line(document.language, 35),
    description: line(document.description, 1000),
    canonicalUrl: address(document.canonicalUrl),
    nextUrl: address(document.nextUrl),
    anchors,
    muchOmitted: document.muchOmitted,
  };
  const present = Object.fromEntries(Object.entries(safe).filter(([, value]) => value !== undefined));
  return { ...result, document: present as unknown as Document, notes };
}

/** Defusing puts one character in the place of another, so a structure still holds unless something was removed. */
function structureAfter({ markdown, structure }: Document, safe: string): Document["structure"] {
  if (safe === markdown) return structure;
  const holds = structure && safe.length === markdown.length && structure.checksum === checksumOf(markdown);
  return holds ? { ...structure, checksum: checksumOf(safe) } : undefined;
}
