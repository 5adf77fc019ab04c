import { pipeline, Readable, type Transform } from "node:stream";
import zlib from "node:zlib";
import { SNIFF_BYTES } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { RawResponse } from "../network/index.ts";
import { tooLarge } from "../support/index.ts";

const MAX_LAYERS = 4;
const DECODER_OPTIONS = { chunkSize: 128 * 1024 };

/** Zstandard is left out: Node 20 lacks it, and later versions take a frame that is cut short for a whole one. */
export const ACCEPT_ENCODING = "gzip, deflate, br";

export interface BodyOptions {
  /** Counts decoded bytes. */
  maxBytes: number;
  /** Sees the first bytes, and may throw to stop a download that would be of no use. */
  inspect?: (head: Uint8Array) => unknown;
  /** Is told the size so far, and reading stops until it resolves. */
  onGrowth?: (bytes: number) => Promise<void> | undefined;
}

/** A header's value, with repeats joined. */
export function headerOf({ headers }: Pick<RawResponse, "headers">, name: string): string {
  return [headers[name] ?? []].flat().join(", ");
}

/** Reads and decompresses a whole body. Rejects when it is too large or ends early. */
export async function readBody(response: RawResponse, options: BodyOptions): Promise<Buffer> {
  const { maxBytes, inspect, onGrowth } = options;
  try {
    const codings =
      headerOf(response, "content-encoding")
        .toLowerCase()
        .match(/[\w-]+/g) ?? [];
    if (codings.length > MAX_LAYERS) {
      throw new WebToolsError(
        "unsupported_content",
        "The reply is compressed too many times over. Use another source.",
      );
    }
    const isKnownTooLarge = codings.length === 0 && Number(headerOf(response, "content-length")) > maxBytes;
    let stream: AsyncIterable<Buffer> = response.body;
    for (const coding of codings.reverse()) stream = decompress(stream, coding);

    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      // The type comes first, since "it is a video" helps more than "it is too large".
      if (size >= SNIFF_BYTES && size - chunk.length < SNIFF_BYTES) await inspect?.(Buffer.concat(chunks, SNIFF_BYTES));
      if (size > maxBytes || (isKnownTooLarge && size >= SNIFF_BYTES)) throw tooLarge(maxBytes);
      await onGrowth?.(size);
    }
    return Buffer.concat(chunks, size);
  } finally {
    response.body.destroy();
  }
}

async function* decompress(source: AsyncIterable<Buffer>, coding: string): AsyncGenerator<Buffer> {
  const iterator = source[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  const decoder = decoderFor(coding, first.value[0] ?? 0);
  // Errors of the pipeline also reach whoever iterates over its last stream.
  yield* decoder ? pipeline(Readable.from(whole(), { objectMode: false }), decoder, () => {}) : whole();
}

function decoderFor(coding: string, firstByte: number): Transform | undefined {
  // Some servers name gzip and send plain bytes, and "deflate" comes with and without its wrapper.
  if (coding === "gzip" || coding === "x-gzip")
    return firstByte === 0x1f ? zlib.createGunzip(DECODER_OPTIONS) : undefined;
  if (coding === "deflate")
    return (firstByte & 0x0f) === 8 ? zlib.createInflate(DECODER_OPTIONS) : zlib.createInflateRaw(DECODER_OPTIONS);
  if (coding === "br") return zlib.createBrotliDecompress(DECODER_OPTIONS);
  if (coding !== "zstd") return undefined;
  if ("createZstdDecompress" in zlib) return zlib.createZstdDecompress(DECODER_OPTIONS);
  throw new WebToolsError(
    "unsupported_content",
    "The reply is compressed with zstd, which was not asked for and needs Node 22.15. Use another source.",
  );
}
