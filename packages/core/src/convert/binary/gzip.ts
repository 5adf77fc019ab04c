import { gunzipSync } from "node:zlib";
import { WebToolsError } from "../../errors/index.ts";
import { tooLarge } from "../../support/index.ts";
import { runConverter } from "../convert.ts";
import { sniff } from "../sniff.ts";
import type { BinaryInput, ConverterResult } from "../types.ts";

/** A file such as `sitemap.xml.gz` reads as what it holds. */
export async function convertGzip(input: BinaryInput): Promise<ConverterResult> {
  const body = unpack(input.body, input.limits.maxBytes);
  const declared = input.contentType ?? "";
  const contentType = /zip|compress/i.test(declared) ? "" : declared;
  const content = await sniff(body, contentType, `file.${input.content.extension}`);
  if (content.kind === "gzip") {
    throw new WebToolsError("unsupported_content", "This file is compressed twice over. Use another source.");
  }
  // A browser would save the file and not show it, and the other views of a page need its markup.
  const { browserReason: _, ...result } = await runConverter({ ...input, body, content, contentType });
  return { mediaType: content.kind === "html" ? "application/gzip" : content.mediaType, ...result };
}

function unpack(body: Uint8Array, maxBytes: number): Buffer {
  try {
    return gunzipSync(body, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(maxBytes, "once unpacked");
    throw new WebToolsError("unsupported_content", "This gzip file is damaged or cut short. Look for another copy.");
  }
}
