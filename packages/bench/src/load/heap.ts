import { setTimeout as sleep } from "node:timers/promises";

export async function heapMbAfterCollection(): Promise<number> {
  // Weak references are cleared only between turns of the event loop.
  await sleep(50);
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
