import { WebToolsError } from "../../../errors/index.ts";

const MEGABYTE = 1024 * 1024;
// A buffer doubles as its stream is unpacked.
const MAX_BUFFER = 2;
const MAX_OF_ALL_BUFFERS = 12;

/**
 * Refuses a PDF in which a stream unpacks to more than `maxBytes`. PDF.js has no such limit, and its buffers lie outside
 * the thread's capped heap. But whatever a stream's filters and encryption, it ends up in a `Uint8Array`, so those are
 * metered while `work` runs. Only a thread that does one job at a time may call this.
 */
export async function withBoundedStreams<T>(maxBytes: number, work: () => Promise<T>): Promise<T> {
  const originals = { Uint8Array, DecompressionStream };
  const refusal = new WebToolsError(
    "too_large",
    `This PDF unpacks to more than ${maxBytes} bytes (limits.maxBytes). Look for another copy or an HTML version.`,
  );
  const heldBefore = process.memoryUsage().arrayBuffers;
  const limit = Math.max(maxBytes, MEGABYTE);
  const isTooMuch = (size: number): boolean =>
    size > MAX_BUFFER * limit || process.memoryUsage().arrayBuffers - heldBefore + size > MAX_OF_ALL_BUFFERS * limit;
  let isRefused = false;
  const metered: Uint8ArrayConstructor = new Proxy(Uint8Array, {
    construct(target, args: [number], newTarget) {
      const [size] = args;
      const isLarge = typeof size === "number" && size >= MEGABYTE;
      isRefused ||= isLarge && isTooMuch(size);
      if (isLarge && isRefused) throw refusal;
      return newTarget === metered ? new target(...args) : Reflect.construct(target, args, newTarget);
    },
  });
  // Without the platform's decompressor, whose output cannot be metered, PDF.js uses its own.
  Object.assign(globalThis, { Uint8Array: metered, DecompressionStream: undefined });
  try {
    return await work();
  } finally {
    Object.assign(globalThis, originals);
    // PDF.js passes over a stream that fails, so the refusal replaces whatever came of the rest.
    // biome-ignore lint/correctness/noUnsafeFinally: see above
    if (isRefused) throw refusal;
  }
}
