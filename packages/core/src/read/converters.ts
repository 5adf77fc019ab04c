import { type Document, quoting } from "../content/index.ts";
import {
  type Content,
  type Conversion,
  type ConvertInput,
  extensionOf,
  finish,
  imageTypeOf,
  mediaTypeOf,
  SNIFF_BYTES,
  sniff,
} from "../convert/index.ts";
import { createDocument } from "../document/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { abortable, type CallContext, type Limits, tooLarge } from "../support/index.ts";
import { convertBody } from "../workers/index.ts";
import { createScanReader, type ScanParts, type ScanReader } from "./ocr.ts";
import { tiffPages } from "./tiff.ts";

/** Reads a format of the application's own, or one of ours in another way. It runs on the calling thread. */
export interface Converter {
  /** The declared types that it takes, such as `application/vnd.ms-outlook`. */
  mediaTypes?: string[];
  /** The endings of file names that it takes, such as `msg`, unless the site sends an HTML page in the file's place. */
  extensions?: string[];
  /** Takes a body by its first bytes, whatever its type and name. */
  matches?(head: Uint8Array): boolean;
  /** Gives Markdown, alone or with what else is known. */
  convert(file: ConverterInput): ConverterOutput | Promise<ConverterOutput>;
}

export interface ConverterInput {
  body: Uint8Array;
  /** Empty for content that has no address. */
  url: string;
  contentType: string;
  signal: AbortSignal;
}

export type ConverterOutput =
  string | (Pick<Document, "markdown"> & Partial<Pick<Document, "title" | "author" | "date">>);

/** A toolkit's formats: the application's converters, then images if there is OCR, then the table of formats. */
export interface Formats {
  /** Throws `unsupported_content`. */
  identify(head: Uint8Array, contentType: string, location: string): Promise<Identified>;
  convert(input: Omit<ConvertInput, "limits"> & { content: Identified }, context: CallContext): Promise<Conversion>;
  addOcrText: ScanReader["complete"];
}

interface Identified extends Content {
  converter?: Converter;
}

export function createFormats(converters: readonly Converter[], limits: Limits, scanParts: ScanParts): Formats {
  const scans = createScanReader(scanParts);

  async function runOwn(
    converter: Converter,
    input: Omit<ConvertInput, "limits">,
    context: CallContext,
  ): Promise<Conversion> {
    const { body, url = "", contentType = "", content } = input;
    const { signal } = context;
    const file = { body: Buffer.from(body), url, contentType, signal };
    const output = await abortable((async () => converter.convert(file))().then(checked), signal).catch((cause) => {
      signal.throwIfAborted();
      const message = quoting(
        "The application's converter could not read this file. Use another source.",
        messageOf(cause),
      );
      throw cause instanceof WebToolsError ? cause : new WebToolsError("unsupported_content", message, { cause });
    });
    if (output.markdown.length > limits.maxBytes) throw tooLarge(limits.maxBytes, "as text");
    const asMarkdown = { body: output.markdown, url, content: { kind: "markdown", mediaType: content.mediaType } };
    const conversion = await convertBody(asMarkdown, limits, context);
    const { title = conversion.document.title, author, date } = output;
    return finish({ ...conversion, document: { ...conversion.document, title, author, date } });
  }

  return {
    async identify(head, contentType, location) {
      const converter = converters.find((one) => takes(one, head, contentType, location));
      if (converter)
        return { kind: "own", mediaType: mediaTypeOf(contentType) || "application/octet-stream", converter };
      const imageType = await imageTypeOf(head);
      if (!imageType) return sniff(head, contentType, location);
      await scans.requireOcr(imageType);
      return { kind: "image", mediaType: imageType };
    },
    async convert(input, context) {
      const { converter, kind, mediaType } = input.content;
      if (converter) return runOwn(converter, input, context);
      if (kind !== "image") return convertBody(input, limits, context);
      return unreadImage(Buffer.from(input.body), mediaType, limits.maxPdfPages);
    },
    addOcrText: scans.complete,
  };
}

/** An image's pages, for OCR to fill. Only a TIFF has several. */
function unreadImage(body: Uint8Array, mediaType: string, maxPages: number): Conversion {
  const count = mediaType === "image/tiff" ? Math.max(1, tiffPages(body, maxPages + 1).length) : 1;
  const scannedPages = Array.from({ length: Math.min(count, maxPages) }, (_, index) => index + 1);
  const blocks = count > 1 ? scannedPages.map((number) => ({ kind: "page" as const, number })) : [];
  const notes = count > maxPages ? [`Only the first ${maxPages} pages are read (limits.maxPdfPages).`] : [];
  return { document: createDocument({ blocks }), mediaType, notes, scannedPages };
}

function takes(converter: Converter, head: Uint8Array, contentType: string, location: string): boolean {
  const declared = mediaTypeOf(contentType);
  const extension = declared === "text/html" ? undefined : extensionOf(location);
  const isNamed = converter.extensions?.some((name) => name.toLowerCase().replace(/^\./, "") === extension);
  const isTyped = converter.mediaTypes?.some((type) => mediaTypeOf(type) === declared);
  return Boolean(isTyped || isNamed || converter.matches?.(head.subarray(0, SNIFF_BYTES)));
}

function checked(output: ConverterOutput): Exclude<ConverterOutput, string> {
  const result = typeof output === "string" ? { markdown: output } : output;
  if (typeof result?.markdown !== "string") throw new TypeError("convert() must give a string or { markdown }");
  return result;
}
