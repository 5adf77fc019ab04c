import { WebToolsError } from "../errors/index.ts";
import { decodeText, unmarkedUtf16 } from "./charset.ts";

/** How many of a body's first bytes `sniff` looks at. */
export const SNIFF_BYTES = 2048;

export type ContentKind = "html" | "pdf" | "markdown" | "json" | "csv" | "xml" | "text";

export interface Content {
  kind: ContentKind;
  mediaType: string;
  /** From the URL or file name: lower case, without the dot. */
  extension?: string;
}

const KINDS: [ContentKind, mediaType: string, types: RegExp, extensions: RegExp][] = [
  ["html", "text/html", /^text\/html$|xhtml/, /^(?:[sx]?html?|xht)$/],
  ["markdown", "text/markdown", /markdown$/, /^(?:md|mdx|markdown)$/],
  ["json", "application/json", /[/+-](?:nd)?jsonl?$/, /^(?:jsonl?|ndjson|geojson)$/],
  ["csv", "text/csv", /[/-]csv$|-separated-values$/, /^[ct]sv$/],
  ["xml", "application/xml", /^(?:text|application)\/(?:.*\+)?xml$/, /^(?:xml|rss|atom|rdf)$/],
];

const SIGNATURES: [RegExp, string][] = [
  [/^\x89PNG\r\n/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^GIF8[79]a/, "image/gif"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
  [/^.{4}ftyp/s, "video/mp4"],
  [/^OggS/, "application/ogg"],
  [/^PK[^ -~]{2}/, "application/zip"],
  [/^[^ -~]\x8b/, "application/gzip"],
  [/^\xd0\xcf.\xe0/s, "application/x-ole-storage"],
];

const NEVER_TEXT = /^(?:image|audio|video|font|model)\/|\/(?:rtf|postscript)$/;
const SAYS_NOTHING = /^$|octet-stream$|unknown|download$|^\*\/\*$|\/binary$|ms-excel$/;
const PROLOGUE = /^(?:\s|<\?[^>]*>|<!--.*?-->)*/s;
const HTML_DOCUMENT = /^<(?:!doctype\s+html|html|head|body)[\s>]/i;
const HTML_FRAGMENT =
  /^<(?:title|meta|link|script|style|h[1-6]|div|p|table|a|b|br|ul|ol|dl|pre|font|span|main|article|section|header|nav|form|center|iframe|blockquote)[\s/>]/i;
const FEED = /^<(?:rss|feed|rdf:RDF)[\s>]/i;

function extensionOf(location: string): string {
  const path = URL.canParse(location) ? new URL(location).pathname : location;
  return /\.([a-z\d]{1,10})$/i.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** Decides what a body is from its first bytes, its declared type and its name. Throws `unsupported_content`. */
export function sniff(body: Uint8Array, contentType: string, location: string): Content {
  const declared = (contentType.split(/[;,]/)[0] ?? "").trim().toLowerCase();
  const head = body.subarray(0, SNIFF_BYTES);
  const raw = Buffer.from(head).toString("latin1");
  if (/^\W{0,64}%PDF-\d/.test(raw) || (declared.endsWith("pdf") && raw.includes("%PDF-"))) {
    return { kind: "pdf", mediaType: "application/pdf" };
  }
  const start = decodeText(head, { contentType }).replace(PROLOGUE, "");
  const isVague = SAYS_NOTHING.test(declared);
  if (isBinary(head, raw, contentType)) {
    const recognised = SIGNATURES.find(([signature]) => signature.test(raw))?.[1];
    const isMislabelled = isVague || /^text\/|pdf$|json$/.test(declared);
    throw unsupported(
      isMislabelled ? (recognised ?? (declared ? `binary data sent as ${declared}` : "binary data")) : declared,
    );
  }
  // Servers take TypeScript's `.ts` for a video stream.
  if (NEVER_TEXT.test(declared) && declared !== "video/mp2t" && !HTML_DOCUMENT.test(start)) throw unsupported(declared);
  if (/^<svg[\s>]/.test(start) && isVague) throw unsupported("image/svg+xml");

  const extension = extensionOf(location);
  const kind = kindOfText(start, raw, declared, extension);
  const [, usualType = "text/plain", types] = KINDS.find(([name]) => name === kind) ?? [];
  const keepsType = types ? types.test(declared) : !isVague && !declared.endsWith("pdf");
  return { kind, mediaType: keepsType ? declared : usualType, extension };
}

function kindOfText(start: string, raw: string, declared: string, extension: string): ContentKind {
  const byType = KINDS.find(([, , types]) => types.test(declared))?.[0];
  const byName = KINDS.find(([, , , extensions]) => extensions.test(extension))?.[0];
  const isVague = SAYS_NOTHING.test(declared);
  if (FEED.test(start)) return "xml";
  // Code hosts serve HTML files and templates as plain text on purpose, and their readers want the source.
  const isSource =
    declared === "text/plain" && /^(?:vue|svelte|astro|jsx|tsx|erb|ejs|hbs|j2|jinja|tmpl|txt)$/.test(extension);
  if (HTML_DOCUMENT.test(start) && byType !== "markdown" && !isSource) return "html";
  if (byType === "html")
    return looksLikeJson(start) && !/<\/[a-z]/i.test(raw.replace(/"(?:[^"\\]|\\.)*"?/g, "")) ? "json" : "html";
  if (byType) return byType;
  if (!isVague && declared !== "text/plain") return "text";
  if (byName && (byName !== "html" || isVague)) return byName;
  if (isVague && HTML_FRAGMENT.test(start)) return "html";
  if (/^\W{0,4}<\?xml/.test(raw)) return "xml";
  return looksLikeJson(start) ? "json" : "text";
}

function looksLikeJson(start: string): boolean {
  return /^(?:\[\s*)*\{\s*"[^"\n]*"\s*:/.test(start);
}

function isBinary(head: Uint8Array, raw: string, contentType: string): boolean {
  if (/^(?:\xff\xfe|\xfe\xff)/.test(raw) || /utf-16/i.test(contentType) || unmarkedUtf16(head)) return false;
  if (SIGNATURES.some(([signature]) => signature.test(raw)) && /[^\t\n\r -~]/.test(raw.slice(0, 16))) return true;
  if (/^\s*<[!a-z]/i.test(raw)) return false;
  const controls = head.filter((byte) => byte < 7 || (byte > 13 && byte < 26) || (byte > 27 && byte < 32)).length;
  // Real text carries the odd stray control character.
  return controls > head.length * 0.04;
}

function unsupported(type: string): WebToolsError {
  const name = type.replace(/[^\w/+. -]/g, "").slice(0, 100);
  return new WebToolsError(
    "unsupported_content",
    `The content is ${name}, which cannot be read as text. Readable types are HTML, PDF, Markdown, plain text, JSON, CSV, XML and feeds. Look for a version in one of those.`,
  );
}
