import type { Link } from "../content/index.ts";
import { isoDate, plainDocument } from "./document.ts";
import { bareLinks, createLinkResolver, distinctLinks } from "./links.ts";
import type { Findings, TextInput } from "./types.ts";

const FRONT_MATTER = /^---\n((?:[\w-]+:|#)[\s\S]{0,20000}?)\n---(?:\n|$)/;
const INLINE_LINK =
  /(?<!!)\[([^[\]\n]{0,300})\]\(<?((?:[^\s()<>]|\([^\s()]{0,200}\)){1,2000})>?(?: +"[^"\n]{0,300}")?\)/g;
const LINK_DEFINITION = /^ {0,3}\[([^\]^][^\]]{0,300})\]: *<?([^\s>]+)/;
const REFERENCE_LINK = /(?<![!\w\]])\[([^[\]\n]{1,300})\]\[([^[\]\n]{0,300})\]/g;
const SAMPLE_CHARS = 16_384;

/** Markdown stays as it is. Its title, links and anchors are read off it. */
export function convertMarkdown({ text: source, url = "" }: TextInput): Findings {
  const markdown = source.trimEnd();
  const resolver = createLinkResolver(markdown.length);
  const frontMatter = FRONT_MATTER.exec(markdown);
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *["']?([^>|\\n].*?)["']?$`, "m").exec(frontMatter?.[1] ?? "")?.[1];
  const anchors = new Map<string, number>();
  const links: Link[] = [];
  /** For each label, the text of the first link that refers to it. */
  const references = new Map<string, string>();
  const definitions: Link[] = [];
  let title = field("title");

  for (const { line, offset } of proseLines(markdown, frontMatter?.[0].length ?? 0)) {
    const [, marks, heading] = /^(#{1,6}) +(.{1,500})/.exec(line) ?? [];
    if (heading) {
      const [text = "", id] = heading.replace(INLINE_LINK, "$1").split(/(?<! ) *\{#([\w-]+)\}/);
      if (marks === "#") title ??= text.replace(/[*`]| #+$/g, "");
      const slug = id ?? slugOf(text);
      if (!anchors.has(slug)) anchors.set(slug, offset);
    }
    const definition = LINK_DEFINITION.exec(line);
    for (const [, text = "", address = ""] of definition ? [definition] : line.matchAll(INLINE_LINK)) {
      const target = address.startsWith("#") ? undefined : resolver.resolve(address, url);
      if (!target) continue;
      const link = { text, url: target };
      links.push(link);
      if (definition) definitions.push(link);
    }
    for (const { text, label } of referencesIn(line)) if (!references.has(label)) references.set(label, text);
  }
  for (const link of definitions) link.text = references.get(link.text.toLowerCase()) ?? link.text;
  const document = plainDocument(markdown, {
    title: title ?? /^(.{1,200})\n={3,}$/m.exec(markdown.slice(0, 2000))?.[1] ?? "",
    links: distinctLinks([...links, ...bareLinks(markdown)]),
    anchors: Object.fromEntries(anchors),
    author: field("author"),
    description: field("description"),
    date: isoDate(field("date") ?? ""),
  });
  return { document, notes: resolver.notes() };
}

/** Whether plain text has Markdown's links, or its headings at two levels. A lone `#` also starts a comment. */
export function looksLikeMarkdown(text: string): boolean {
  const head = text.slice(0, SAMPLE_CHARS);
  return head.search(INLINE_LINK) >= 0 || (/^# \S/m.test(head) && /^## \S/m.test(head)) || hasReferenceLink(text);
}

/** Links such as `[text][label]`, and `[text][]`, whose text is its label. */
function referencesIn(markdown: string): { text: string; label: string }[] {
  if (!markdown.includes("][")) return [];
  const matches = [...markdown.matchAll(REFERENCE_LINK)];
  return matches.map(([, text = "", label]) => ({ text, label: (label || text).toLowerCase() }));
}

/** Logs have brackets side by side too, so the label must be defined, which is most often done at the end. */
function hasReferenceLink(text: string): boolean {
  const head = text.slice(0, SAMPLE_CHARS);
  const labels = new Set(referencesIn(head).map(({ label }) => label));
  if (labels.size === 0) return false;
  return `${head}\n${text.slice(-SAMPLE_CHARS)}`.split("\n").some((line) => {
    const [, label = "", address = ""] = LINK_DEFINITION.exec(line) ?? [];
    return labels.has(label.toLowerCase()) && /[./]/.test(address);
  });
}

function* proseLines(markdown: string, start: number): Generator<{ line: string; offset: number }> {
  let fence = "";
  let offset = start;
  for (const line of markdown.slice(start).split("\n")) {
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (fence) fence = mark?.startsWith(fence) ? "" : fence;
    else if (mark) fence = mark;
    else yield { line, offset };
    offset += line.length + 1;
  }
}

/** The id that code hosts and site generators give a heading. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
    .trim()
    .replaceAll(" ", "-");
}
