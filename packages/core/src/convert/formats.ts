import { convertHtml } from "./html.ts";
import { convertJson } from "./json.ts";
import { convertMarkdown } from "./markdown.ts";
import { convertText } from "./text.ts";
import type { BinaryInput, Findings, Probe, TextInput } from "./types.ts";

interface Recognition {
  /** Reported when the declared type is missing or wrong. */
  mediaType: string;
  /** The declared types that name the format. */
  types: RegExp;
  /** Its file names' endings, which count when the type says nothing. */
  extensions?: RegExp;
  /** Whether the first bytes show the format, whatever its type and name. A binary format is known by this alone. */
  signature?(probe: Probe): boolean;
}

/** Converted on the calling thread when small, and otherwise on a page thread. */
interface TextFormat extends Recognition {
  thread?: undefined;
  /** How many times dearer a byte is than one of HTML, which lowers the size that counts as small. */
  cost?: number;
  convert(input: TextInput): Promise<Findings> | Findings;
}

/** Always converted on a thread of its own kind, since size says little about cost. Its code is in `binary/`. */
interface BinaryFormat extends Recognition {
  thread: "document";
  convert(input: BinaryInput): Promise<Findings>;
}

export type Format = TextFormat | BinaryFormat;

const table = {
  pdf: {
    mediaType: "application/pdf",
    types: /pdf$/,
    signature: ({ raw, declared }) => /^\W{0,64}%PDF-\d/.test(raw) || (/pdf$/.test(declared) && raw.includes("%PDF-")),
    thread: "document",
    convert: async (input) => (await import("./pdf/index.ts")).convertPdf(input),
  },
  office: {
    mediaType: "application/octet-stream",
    types: /officedocument|opendocument|msword|vnd\.ms-|epub|\/rtf$/,
    extensions: /^(?:(?:do[ct]|xl[st]|p[op][st])[xmb]?|o[dt][tsp]|epub)$/,
    signature: isOffice,
    thread: "document",
    convert: async (input) => (await import("./binary/office/index.ts")).convertOffice(input),
  },
  gzip: {
    mediaType: "application/gzip",
    types: /gzip$/,
    signature: ({ raw, extension }) => raw.startsWith("\x1f\x8b\x08") && !/^(?:tar|tgz)$/.test(extension),
    thread: "document",
    convert: async (input) => (await import("./binary/gzip.ts")).convertGzip(input),
  },
  notebook: {
    mediaType: "application/x-ipynb+json",
    types: /ipynb/,
    signature: ({ start, extension }) =>
      start.startsWith("{") &&
      (extension === "ipynb" || /^\{\s{0,20}"(?:cells": ?\[\s{0,20}\{|nbformat":)/.test(start)),
    convert: async (input) => (await import("./notebook.ts")).convertNotebook(input),
  },
  html: {
    mediaType: "text/html",
    types: /^text\/html$|xhtml/,
    extensions: /^(?:[sx]?html?|xht)$/,
    convert: convertHtml,
  },
  markdown: {
    mediaType: "text/markdown",
    types: /markdown$/,
    extensions: /^(?:md|mdx|markdown)$/,
    convert: convertMarkdown,
  },
  json: {
    mediaType: "application/json",
    types: /[/+-](?:nd)?jsonl?$/,
    extensions: /^(?:jsonl?|ndjson|geojson)$/,
    convert: convertJson,
  },
  csv: {
    mediaType: "text/csv",
    types: /[/-]csv$|-separated-values$/,
    extensions: /^[ct]sv$/,
    cost: 8,
    convert: async (input) => (await import("./csv.ts")).convertCsv(input),
  },
  xml: {
    mediaType: "application/xml",
    types: /^(?:text|application)\/(?:.*\+)?xml$/,
    extensions: /^(?:xml|rss|atom|rdf)$/,
    signature: ({ start }) => /^<(?:rss|feed|rdf:RDF)[\s>]/i.test(start),
    cost: 4,
    convert: async (input) => (await import("./feed.ts")).convertXml(input),
  },
  text: { mediaType: "text/plain", types: /^text\/plain$/, convert: convertText },
} satisfies Record<string, Format>;

/** RTF, a compound file, or a zip archive that its first entries, its type or its name show to be a document. */
function isOffice({ raw, declared, extension }: Probe): boolean {
  if (raw.startsWith("{\\rtf") || raw.startsWith("\xd0\xcf\x11\xe0")) return true;
  if (!raw.startsWith("PK\x03\x04")) return false;
  const hasParts = /\[Content_Types\]|mimetype|_rels\/|docProps\/|(?<![\w/])(?:word|xl|ppt|OEBPS)\//.test(raw);
  return hasParts || formats.office.types.test(declared) || formats.office.extensions?.test(extension) === true;
}

export type FormatName = keyof typeof table;

/** Every format that can be read: how to recognise it, how to convert it, and on which thread. Earlier rows win. */
export const formats: Record<FormatName, Format> = table;
