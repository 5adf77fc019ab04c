import type { WebToolsOptions } from "@webtools/core";

export const LOOPBACK_ONLY = {
  browser: false,
  network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
} satisfies WebToolsOptions;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function round(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

export const megabytes = (bytes: number): number => round(bytes / 1024 / 1024, 1);

export async function heapAfterCollection(): Promise<number> {
  // Weak references are cleared only between turns of the event loop.
  await new Promise((resolve) => setTimeout(resolve, 50));
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}
