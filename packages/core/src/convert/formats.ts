import { convertHtml } from "./html.ts";
import { convertJson } from "./json.ts";
import { convertMarkdown } from "./markdown.ts";
import { convertText } from "./text.ts";
import type { BinaryInput, ConverterResult, SniffInput, TextInput } from "./types.ts";

interface Recognition {
  /** Reported when the declared type is missing or wrong. */
  mediaType: string;
  /** The declared types that name the format. */
  types: RegExp;
  /** Its file names' endings, which count when the type says nothing. */
  extensions?: RegExp;
  /** Whether the first bytes show the format, whatever its type and name. A binary format is known by this alone. */
  signature?(probe: SniffInput): boolean;
}

/** Converted on the calling thread when small, and otherwise on a page thread. */
interface TextFormat extends Recognition {
  thread?: undefined;
  /** How many times dearer a byte is than one of HTML, which lowers the size that counts as small. */
  cost?: number;
  convert(input: TextInput): Promise<ConverterResult> | ConverterResult;
}

/** Always converted on a thread of its own kind, since size says little about cost. Its code is in `binary/`. */
interface BinaryFormat extends Recognition {
  thread: "document";
  convert(input: BinaryInput): Promise<ConverterResult>;
}

export type Format = TextFormat | BinaryFormat;

const table = {
  pdf: {
    mediaType: "application/pdf",
    types: /pdf$/,
    signature: isPdf,
    thread: "document",
    convert: async (input) => (await import("./pdf/index.ts")).convertPdf(input),
  },
  office: {
    mediaType: "application/octet-stream",
    types: /officedocument|opendocument|msword|vnd\.ms-|epub|\/rtf$/,
    signature: isOffice,
    thread: "document",
    convert: async (input) => (await import("./office/index.ts")).convertOffice(input),
  },
  gzip: {
    mediaType: "application/gzip",
    types: /gzip$/,
    signature: ({ binaryType, extension }) => binaryType === "application/gzip" && !/^(?:tar|tgz)$/.test(extension),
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

/** Servers put warnings and blank lines before the header, and PDF readers look past them. */
function isPdf({ raw, declared, extension }: SniffInput): boolean {
  const isExpected = /pdf$|octet-stream$/.test(declared) || extension === "pdf";
  return isExpected ? raw.includes("%PDF-") : /^\W{0,64}%PDF-\d/.test(raw);
}

/** The first bytes of a zip archive need not show which document it is, so any may be one unless its name says zip. */
function isOffice({ raw, binaryType, extension }: SniffInput): boolean {
  if (binaryType === "application/zip") return extension !== "zip";
  return raw.startsWith("{\\rtf") || binaryType === "application/x-cfb" || formats.office.types.test(binaryType);
}

export type FormatName = keyof typeof table;

/** Every format that can be read: how to recognise it, how to convert it, and on which thread. Earlier rows win. */
export const formats: Record<FormatName, Format> = table;
