import { decode } from "../content/index.ts";
import { cleanText } from "../support/index.ts";
import { finish } from "./finish.ts";
import { formatOf } from "./sniff.ts";
import type { Conversion, ConverterResult, ConvertInput } from "./types.ts";

/** Turns a body of any format into a document. It must be called on the thread that the format names. */
export async function convert(input: ConvertInput): Promise<Conversion> {
  const { mediaType } = input.content;
  const { fullView, ...result } = await runConverter(input);
  const conversion = finish({ mediaType, ...result });
  return fullView ? { ...conversion, fullView: finish({ mediaType, ...fullView }) } : conversion;
}

/** The images of a PDF's page, for OCR. Like a binary format, it runs on the document thread. */
export async function pageImages(input: { body: Uint8Array; page: number }): Promise<Uint8Array[]> {
  return (await import("./pdf/images.ts")).pageImages(input);
}

export async function runConverter(input: ConvertInput): Promise<ConverterResult> {
  const { body, contentType, limits: _, ...rest } = input;
  const { kind } = input.content;
  const format = formatOf(input.content);
  if (format.thread) return format.convert({ ...input, body: typeof body === "string" ? Buffer.from(body) : body });
  const isMarkup = kind === "html" || kind === "xml";
  const { text, encoding, notes } =
    typeof body === "string"
      ? { text: body, encoding: "UTF-8", notes: [] }
      : decode(body, { contentType, isHtml: isMarkup });
  // Extraction cleans what it keeps, which is a small part of a page.
  const result = await format.convert({ ...rest, encoding, text: kind === "html" ? text : cleanText(text) });
  for (const view of [result, result.fullView]) if (view) view.notes = [...(view.notes ?? []), ...notes];
  return result;
}
