import { setImmediate } from "node:timers/promises";
import type { Conversion, ConvertInput } from "../convert/index.ts";
import { createTurns, defaultLimits, type Limits } from "../support/index.ts";
import { jobs } from "./jobs.ts";
import { createPool } from "./pool.ts";

// The pools belong to the process, so that many toolkits do not mean many threads.
const onPageThread = createPool(() => import("./page.script.ts"));
const onPdfThread = createPool(() => import("./pdf.script.ts"));
const inTurn = createTurns(1);

type Jobs = typeof jobs;

interface JobOptions {
  sizeBytes: number;
  maxInlineBytes?: number;
  signal: AbortSignal;
}

/** One job to a turn of the event loop, so that many small ones do not add up to a stall. */
function onThisThread(job: () => unknown, signal: AbortSignal): Promise<unknown> {
  return inTurn(signal, async () => {
    await setImmediate();
    return job();
  });
}

/** Runs a job here when its input is small, and otherwise on another thread, where it can be cancelled. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { sizeBytes, maxInlineBytes = defaultLimits.maxInlineBytes, signal }: JobOptions,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal.throwIfAborted();
  const output =
    sizeBytes <= maxInlineBytes
      ? await onThisThread(() => jobs[name](input as never), signal)
      : await onPageThread({ name, input }, signal);
  return output as Awaited<ReturnType<Jobs[Name]>>;
}

/** Converts a body of any kind. A PDF always goes to a thread, since its size says little about its cost. */
export async function convertBody(input: ConvertInput, limits: Limits, signal: AbortSignal): Promise<Conversion> {
  const { maxInlineBytes } = limits;
  if (input.content.kind !== "pdf")
    return runJob("convert", input, { sizeBytes: input.body.length, maxInlineBytes, signal });
  const request = { body: Buffer.from(input.body), maxPages: limits.maxPdfPages, maxChars: limits.maxBytes };
  return (await onPdfThread({ name: "convertPdf", input: request }, signal)) as Conversion;
}
