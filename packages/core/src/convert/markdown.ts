import type { Document, Link } from "../content/index.ts";
import {
  bareLinks,
  distinctLinks,
  frontMatterOf,
  inlineText,
  linkDefinitions,
  type StructuredText,
  spansOf,
  structureOf,
  writtenLinks,
} from "../document/index.ts";
import { parseDate } from "../extract/index.ts";
import { createLinkResolver } from "./links.ts";
import type { ConverterResult, TextInput } from "./types.ts";

const OWN_ID = /(?<! ) *\{#([\w-]+)\}/;
const MAX_HEADING_CHARS = 500;
const SAMPLE_CHARS = 16_384;

/** Markdown stays as it is. */
export function convertMarkdown({ text, url }: TextInput): ConverterResult {
  return describeMarkdown({ markdown: text.trimEnd() }, url);
}

/** A document of Markdown, with the title, links and anchors that can be read off it. */
export function describeMarkdown(text: StructuredText, url = ""): ConverterResult {
  const { markdown } = text;
  const structure = structureOf(text);
  const frontMatter = frontMatterOf(markdown);
  const field = (name: string): string | undefined => {
    const line = frontMatter.split("\n").find((one) => one.startsWith(`${name}:`));
    const value = line?.slice(name.length + 1).trim() ?? "";
    // A value of several lines starts with one of these signs.
    return /^[^>|]/.test(value) ? value.replace(/^["']|["']$/g, "") : undefined;
  };
  const { title, anchors } = readHeadings({ markdown, structure });
  const resolver = createLinkResolver(markdown.length);
  const links: Link[] = [];
  const written = [...writtenLinks(markdown, structure.links), ...linkDefinitions(markdown, structure)];
  for (const { text, address } of written) {
    const target = address.startsWith("#") ? undefined : resolver.resolve(address, url);
    if (target) links.push({ text, url: target });
  }
  const document = {
    title: field("title") ?? title,
    markdown,
    structure,
    links: distinctLinks([...links, ...bareLinks(markdown)]),
    anchors,
    author: field("author"),
    description: field("description"),
    date: parseDate(field("date")),
    muchOmitted: false,
  };
  return { document, notes: resolver.notes() };
}

/** The first main heading, and where each heading's id points. */
export function readHeadings(text: StructuredText): Pick<Document, "title" | "anchors"> {
  const anchors = new Map<string, number>();
  let title: string | undefined;
  for (const { level, start, bodyStart, bodyEnd } of spansOf(structureOf(text))) {
    if (level === 0) continue;
    const heading = text.markdown.slice(bodyStart, Math.min(bodyEnd, bodyStart + MAX_HEADING_CHARS));
    const [words = "", id = slugOf(words)] = inlineText(heading).split(OWN_ID);
    if (level === 1) title ??= words;
    if (!anchors.has(id)) anchors.set(id, start);
  }
  return { title: title ?? "", anchors: Object.fromEntries(anchors) };
}

/** Whether plain text has Markdown's links, or its headings at two levels. A lone `#` also starts a comment. */
export function looksLikeMarkdown(text: Required<StructuredText>): boolean {
  const head = text.markdown.slice(0, SAMPLE_CHARS);
  if ((text.structure.links[0] ?? SAMPLE_CHARS) < SAMPLE_CHARS || (/^# \S/m.test(head) && /^## \S/m.test(head)))
    return true;
  // Logs have lines like definitions too, which nothing refers to.
  return linkDefinitions(text.markdown, text.structure).some(({ isUsed, address }) => isUsed && /[./]/.test(address));
}

/** The id that code hosts and site generators give a heading. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
    .trim()
    .replaceAll(" ", "-");
}
