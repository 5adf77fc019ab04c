import { decodeText, quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { type Format, type FormatName, formats } from "./formats.ts";
import type { Content, SniffInput } from "./types.ts";

/** How many of a body's first bytes `sniff` looks at. */
export const SNIFF_BYTES = 2048;

const NAMES = Object.keys(formats) as FormatName[];

const OCR_IMAGE = /^image\/(?:a?png|jpeg|gif|webp|tiff|bmp)$/;
const NEVER_TEXT = /^(?:image|audio|video|font|model)\/|\/(?:rtf|postscript)$/;
const SAYS_NOTHING = /^$|octet-stream$|unknown|download$|^\*\/\*$|\/binary$|ms-excel$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROL = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const PROLOGUE = /^(?:\s|<\?[^>]*>|<!--.*?-->)*/s;
const HTML_DOCUMENT = /^<(?:!doctype\s+html|html|head|body)[\s>]/i;
const HTML_FRAGMENT =
  /^<(?:title|meta|link|script|style|h[1-6]|div|p|table|a|b|br|ul|ol|dl|pre|font|span|main|article|section|header|nav|form|center|iframe|blockquote)[\s/>]/i;
const TEMPLATE_EXTENSION = /^(?:vue|svelte|astro|jsx|tsx|erb|ejs|hbs|j2|jinja|tmpl|txt)$/;

/** That of `data.csv.gz` is "csv". */
export function extensionOf(location: string): string {
  const path = URL.canParse(location) ? new URL(location).pathname : location;
  return /\.([a-z\d]{1,10})(?:\.gz)?$/i.exec(path)?.[1]?.toLowerCase() ?? "";
}

export const mediaTypeOf = (contentType: string): string => (contentType.split(/[;,]/)[0] ?? "").trim().toLowerCase();

/** The type of a picture that OCR could read. */
export async function imageTypeOf(head: Uint8Array): Promise<string | undefined> {
  const type = await binaryTypeOf(head.subarray(0, SNIFF_BYTES));
  return OCR_IMAGE.test(type) ? type : undefined;
}

/** The type that a binary file's signature shows, or "". Text is not asked about: "BMW" starts as a bitmap does. */
async function binaryTypeOf(head: Uint8Array): Promise<string> {
  const raw = Buffer.from(head).toString("latin1");
  if (raw.search(CONTROL) < 0 || UTF16_MARK.test(raw)) return "";
  // The library wants a TIFF's first directory too, which usually follows the picture.
  if (raw.startsWith("II*\0") || raw.startsWith("MM\0*")) return "image/tiff";
  const { fileTypeFromBuffer } = await import("file-type/core");
  return (await fileTypeFromBuffer(head).catch(() => undefined))?.mime ?? "";
}

/** Decides what a body is from its first bytes, its declared type and its name. Throws `unsupported_content`. */
export async function sniff(body: Uint8Array, contentType: string, location: string): Promise<Content> {
  const head = body.subarray(0, SNIFF_BYTES);
  const probe: SniffInput = {
    raw: Buffer.from(head).toString("latin1"),
    // Only ASCII matters here, so an undeclared charset is not worth detecting.
    start: decodeText(head, { contentType: `${contentType};charset=utf-8` }).replace(PROLOGUE, ""),
    binaryType: await binaryTypeOf(head),
    declared: mediaTypeOf(contentType),
    extension: extensionOf(location),
  };
  const bySignature = NAMES.find((name) => formats[name].signature?.(probe));
  if (!bySignature) refuseUnlessText(probe, contentType);
  const kind = bySignature ?? kindOfText(probe);
  const { declared, extension } = probe;
  const isOtherText = kind === "text" && !SAYS_NOTHING.test(declared) && !formatByType(declared);
  const keepsType = isOtherText || formats[kind].types.test(declared);
  return { kind, mediaType: keepsType ? declared : formats[kind].mediaType, extension };
}

export function formatOf({ kind }: Content): Format {
  return formats[kind as FormatName];
}

function formatByType(declared: string): FormatName | undefined {
  return NAMES.find((name) => formats[name].types.test(declared));
}

function refuseUnlessText({ raw, start, binaryType, declared }: SniffInput, contentType: string): void {
  const isVague = SAYS_NOTHING.test(declared);
  if (binaryType || isBinary(raw, contentType)) {
    if (!isVague && !declared.startsWith("text/") && !formatByType(declared)) throw unsupported(declared);
    throw unsupported(binaryType || (declared ? `binary data sent as ${declared}` : "binary data"));
  }
  // Servers take TypeScript's `.ts` for a video stream.
  if (NEVER_TEXT.test(declared) && declared !== "video/mp2t" && !HTML_DOCUMENT.test(start)) throw unsupported(declared);
  if (/^<svg[\s>]/.test(start) && isVague) throw unsupported("image/svg+xml");
}

function kindOfText({ raw, start, declared, extension }: SniffInput): FormatName {
  const textNames = NAMES.filter((name) => !formats[name].thread && name !== "text");
  const byType = textNames.find((name) => formats[name].types.test(declared));
  const byName = textNames.find((name) => formats[name].extensions?.test(extension));
  const isVague = SAYS_NOTHING.test(declared);
  // Code hosts serve HTML files and templates as plain text on purpose, and their readers want the source.
  const isSource = declared === "text/plain" && TEMPLATE_EXTENSION.test(extension);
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

function isBinary(raw: string, contentType: string): boolean {
  if (UTF16_MARK.test(raw) || /utf-16/i.test(contentType)) return false;
  if (/^\s*<[!a-z]/i.test(raw)) return false;
  const controls = raw.match(CONTROL)?.length ?? 0;
  // Real text carries the odd stray control character.
  return controls > raw.length * 0.04;
}

function unsupported(type: string): WebToolsError {
  const ownWords =
    "Content of this type cannot be read as text. Readable types are HTML, PDF, Office and OpenDocument files, EPUB, Markdown, plain text, JSON, CSV, XML and feeds. Look for a version in one of those.";
  return new WebToolsError("unsupported_content", quoting(ownWords, type, 100));
}
