// An offset holds only in the text that it came from. This tells a reader who continues when that text is another.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";

export interface OffsetRead {
  scope: string;
  /** The addresses by which the page is known, and how it was read. */
  urls: string[];
  variant: unknown;
  /** Names the copy. */
  sourceId: string;
  text: string | Uint8Array;
  isContinuing: boolean;
}

/** Records a reading, and gives a note if it continues in a text that may not be the one of its offset. */
export type CheckOffsets = (reading: OffsetRead) => string | undefined;

interface LastReading {
  sourceId: string;
  digest: string;
  /** Whether it differs from the reading before, and the reader has not been told. */
  isUntold: boolean;
}

const MAX_BYTES = 8 * 1024 * 1024;
const READING_BYTES = 200;

const CHANGED = "The page has changed since it was read, so text may be skipped or repeated here. Read again from 0.";
const REPLACED = "The page changed between the last two reads. An offset from the earlier one no longer fits.";
const UNKNOWN = "The page may have changed since this offset was given, as it had to be loaded again.";

const digestOf = (text: string | Uint8Array): string => createHash("sha1").update(text).digest("base64");

export function createOffsetCheck(): CheckOffsets {
  const readings = new LRUCache<string, LastReading>({
    maxSize: MAX_BYTES,
    sizeCalculation: (_reading, key) => key.length + READING_BYTES,
  });

  return ({ scope, urls, variant, sourceId, text, isContinuing }) => {
    const keys = [...new Set(urls)].map((url) => JSON.stringify([scope, url, variant]));
    const copyKey = `${scope} ${sourceId}`;
    const last = readings.get(keys[0] as string);
    const knowsCopy = readings.has(copyKey);
    const digest = last?.sourceId === sourceId ? last.digest : digestOf(text);
    const hasChanged = last !== undefined && last.digest !== digest;
    const reading = { sourceId, digest, isUntold: !isContinuing && (hasChanged || last?.isUntold === true) };
    for (const key of [...keys, copyKey]) readings.set(key, reading);

    if (!isContinuing) return undefined;
    if (hasChanged) return CHANGED;
    if (last) return last.isUntold ? REPLACED : undefined;
    // Passages of one view give offsets into another view of the same copy.
    return knowsCopy ? undefined : UNKNOWN;
  };
}
