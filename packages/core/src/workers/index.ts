import type { Conversion, ConvertInput } from "../convert/index.ts";
import type { Limits } from "../support/limits.ts";
import { jobs } from "./jobs.ts";
import { createPool } from "./pool.ts";

/** Below this size even a hostile input takes less time than the event loop may be held for. */
const INLINE_BYTES = 192 * 1024;

// The pools belong to the process, so that many toolkits do not mean many threads.
const onPageThread = createPool(() => import("./page.script.ts"));
const onPdfThread = createPool(() => import("./pdf.script.ts"));

type Jobs = typeof jobs;

/** Runs a job here when its input is small, and otherwise on another thread, where it can be cancelled. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { sizeBytes, signal }: { sizeBytes: number; signal: AbortSignal },
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal.throwIfAborted();
  const output =
    sizeBytes <= INLINE_BYTES ? await jobs[name](input as never) : await onPageThread({ name, input }, signal);
  return output as Awaited<ReturnType<Jobs[Name]>>;
}

/** Converts a body of any kind. A PDF always goes to a thread, since its size says little about its cost. */
export async function convertBody(input: ConvertInput, limits: Limits, signal: AbortSignal): Promise<Conversion> {
  if (input.content.kind !== "pdf") return runJob("convert", input, { sizeBytes: input.body.length, signal });
  const request = { body: Buffer.from(input.body), maxPages: limits.maxPdfPages, maxChars: limits.maxBytes };
  return (await onPdfThread({ name: "convertPdf", input: request }, signal)) as Conversion;
}
