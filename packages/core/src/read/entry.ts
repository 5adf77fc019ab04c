import { gunzip, gzip } from "node:zlib";
import * as z from "zod";
import { isTooLong } from "../content/index.ts";
import type { CallContext } from "../support/index.ts";
import { promisify } from "../support/index.ts";
import type { Source } from "./source.ts";

// Validators go back to the site, and a value that no request can carry would fail every read.
const headerValue = z
  .string()
  .max(4096)
  .regex(/^[\t -~\u0080-\u00ff]*$/);

function isWebAddress(text: string): boolean {
  return /^https?:\/\//.test(text) && URL.canParse(text) && !isTooLong(new URL(text));
}

/**
 * A source as it stands in the user's store. Stored entries must open in every later release: a change of meaning needs
 * a new version beside this one, and a migration.
 */
const entryV1 = z.object({
  version: z.literal(1),
  id: z.string().min(1),
  url: z.string().refine(isWebAddress),
  contentType: z.string(),
  /** Gzip, then base64. */
  body: z.string(),
  rendered: z.boolean(),
  notes: z.array(z.string()),
  etag: headerValue.optional(),
  lastModified: headerValue.optional(),
  fetchedAt: z.number().optional(),
  freshUntil: z.number(),
});

export async function encodeEntry({ shareable: _, body, ...fields }: Source): Promise<string> {
  const packed = await promisify(gzip)(body, { level: 3, chunkSize: 256 * 1024 });
  return JSON.stringify({ version: 1, ...fields, body: packed.toString("base64") } satisfies z.input<typeof entryV1>);
}

/** Throws on anything but a whole entry of a known version, within the size limit. */
export async function decodeEntry(stored: unknown, maxBytes: number, context: CallContext): Promise<Source> {
  const { version: _, body, ...fields } = entryV1.parse(typeof stored === "string" ? JSON.parse(stored) : stored);
  const packed = Buffer.from(body, "base64");
  // Gzip ends with the size of its content. A rendered page goes by the room of its shell.
  const bodyBytes = Math.min(maxBytes, packed.readUInt32LE(packed.length - 4));
  if (!fields.rendered) await context.makeRoom?.(bodyBytes, context.signal);
  const unpacked = await promisify(gunzip)(packed, {
    maxOutputLength: maxBytes,
    chunkSize: 256 * 1024,
  });
  return { ...fields, body: unpacked, shareable: true };
}
