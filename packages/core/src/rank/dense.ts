import { LRUCache } from "lru-cache";
import { withinTime } from "../support/index.ts";
import type { Embedder } from "./types.ts";

/** Unit vectors by the text that they stand for. */
type VectorCache = LRUCache<string, Float32Array>;

const DEFAULT_BATCH_SIZE = 32;
const MAX_BATCH_MS = 10_000;
const SUBJECT_SHARE = 0.8;
const MAX_DIMENSIONS = 16_384;
const ENTRY_OVERHEAD_BYTES = 300;
const MAX_CACHE_BYTES = 32 * 1024 * 1024;

// Each embedder has its own vectors, which are freed with it.
const caches = new WeakMap<Embedder, VectorCache>();

function cacheOf(embedder: Embedder): VectorCache {
  const cache: VectorCache =
    caches.get(embedder) ??
    new LRUCache({
      maxSize: MAX_CACHE_BYTES,
      sizeCalculation: (vector, text) => vector.byteLength + text.length * 2 + ENTRY_OVERHEAD_BYTES,
    });
  caches.set(embedder, cache);
  return cache;
}

function unitVector(values: ArrayLike<number> | undefined): Float32Array {
  const isList = typeof values === "object" && values !== null && values.length > 0 && values.length <= MAX_DIMENSIONS;
  const vector = Float32Array.from(isList ? values : [Number.NaN]);
  const length = Math.sqrt(dot(vector, vector));
  if (!Number.isFinite(length)) throw new Error("It returned something other than vectors of numbers.");
  return length === 0 ? vector : vector.map((value) => value / length);
}

function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) throw new Error("It returned vectors of different lengths.");
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/**
 * All of a page's texts share its subject, and so does the query. With most of that taken out, the cosines tell
 * which text is about what the query asks.
 */
function centredCosines(query: Float32Array, vectors: Float32Array[]): number[] {
  const subject = new Float32Array(query.length);
  for (const vector of vectors) {
    for (let at = 0; at < subject.length; at++)
      (subject[at] as number) += ((vector[at] ?? 0) * SUBJECT_SHARE) / vectors.length;
  }
  const asked = query.map((value, at) => value - (subject[at] as number));
  const [askedOfSubject, subjectSquared] = [dot(asked, subject), dot(subject, subject)];
  return vectors.map(
    (vector) => (dot(asked, vector) - askedOfSubject) / Math.sqrt(1 - 2 * dot(vector, subject) + subjectSquared),
  );
}

/**
 * How near each text is to the query. When time runs short, only the first texts get one, and the cache
 * lets the next question go on from there.
 */
export async function similarities(
  query: string,
  texts: string[],
  embedder: Embedder,
  { signal, timeoutMs }: { signal: AbortSignal; timeoutMs: number },
): Promise<number[]> {
  const cache = cacheOf(embedder);
  const deadline = performance.now() + timeoutMs;
  const vectors = new Map<string, Float32Array>();

  async function embed(batch: string[], kind: "query" | "passage"): Promise<void> {
    const waitMs = Math.min(MAX_BATCH_MS, deadline - performance.now());
    const reply = await withinTime(waitMs, signal, (signal) => embedder.embed([...batch], { signal, kind }));
    if (reply?.length !== batch.length) throw new Error("It did not return one vector for each text.");
    batch.forEach((text, at) => {
      const vector = unitVector(reply[at]);
      vectors.set(`${kind}:${text}`, vector);
      // The copy keeps the key from holding on to the whole page that it was sliced from.
      cache.set(structuredClone(`${kind}:${text}`), vector);
    });
  }

  function isMissing(key: string): boolean {
    const cached = cache.get(key);
    if (cached) vectors.set(key, cached);
    return !cached;
  }

  if (isMissing(`query:${query}`)) await embed([query], "query");
  const queryVector = vectors.get(`query:${query}`) as Float32Array;
  if (queryVector.every((value) => value === 0)) return texts.map(() => 0);
  const missing = [...new Set(texts)].filter((text) => isMissing(`passage:${text}`));
  const batchSize = Math.max(1, Math.floor(embedder.batchSize ?? DEFAULT_BATCH_SIZE) || 1);
  let slowestMs = 0;
  for (let from = 0; from < missing.length && performance.now() + 2 * slowestMs < deadline; from += batchSize) {
    const start = performance.now();
    await embed(missing.slice(from, from + batchSize), "passage");
    slowestMs = Math.max(slowestMs, performance.now() - start);
  }

  const known = texts.map((text) => vectors.get(`passage:${text}`));
  const gap = known.indexOf(undefined);
  return centredCosines(queryVector, known.slice(0, gap < 0 ? undefined : gap) as Float32Array[]);
}
