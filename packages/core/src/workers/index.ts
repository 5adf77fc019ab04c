import { setImmediate } from "node:timers/promises";
import { type Conversion, type ConvertInput, formatOf } from "../convert/index.ts";
import { type Claimant, createFairTurns, defaultLimits, type Limits } from "../support/index.ts";
import { jobs } from "./jobs.ts";
import { createPool } from "./pool.ts";
import { weightOf } from "./weight.ts";

// The pools belong to the process, so that many toolkits do not mean many threads.
const onPageThread = createPool(() => import("./page.script.ts"));
const onDocumentThread = createPool(() => import("./document.script.ts"));
const takeTurn = createFairTurns(1, 0);

/** Work on a page takes some 25 times its size in memory, so only two of this size run at once, however many cores. */
const HUGE_BYTES = 8 * 1024 * 1024;
const takeHugePlace = createFairTurns(2, 0);

type Jobs = typeof jobs;

interface JobOptions extends Claimant {
  sizeBytes: number;
  maxInlineBytes?: number;
}

/** The options of a job that works through a page's Markdown or its source. */
export function jobOn(text: string | Uint8Array, { owner, signal }: Claimant): JobOptions {
  return { sizeBytes: weightOf(text, defaultLimits.maxInlineBytes), owner, signal };
}

/** One job to a turn of the event loop, so that many small ones do not add up to a stall. */
async function onThisThread(job: () => unknown, { owner = "", signal }: Claimant): Promise<unknown> {
  const giveBack = await takeTurn(owner, signal);
  try {
    await setImmediate();
    return await job();
  } finally {
    giveBack();
  }
}

/** Runs a job here when its input is small, and otherwise on another thread, where it can be cancelled. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { sizeBytes, maxInlineBytes = defaultLimits.maxInlineBytes, owner, signal }: JobOptions,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal.throwIfAborted();
  type Output = Awaited<ReturnType<Jobs[Name]>>;
  if (sizeBytes <= maxInlineBytes)
    return (await onThisThread(() => jobs[name](input as never), { owner, signal })) as Output;
  const giveBack = sizeBytes > HUGE_BYTES ? await takeHugePlace(owner ?? "", signal) : undefined;
  return (await onPageThread({ name, input }, { owner, signal }).finally(giveBack)) as Output;
}

/** Converts a body of any format, on the thread that the format asks for. */
export async function convertBody(
  request: Omit<ConvertInput, "limits">,
  limits: Limits,
  { owner, signal }: Claimant,
): Promise<Conversion> {
  const input = { ...request, limits };
  const format = formatOf(input.content);
  if (format.thread) return (await onDocumentThread({ name: "convert", input }, { owner, signal })) as Conversion;
  // A selector can backtrack for hours on a small page, and only a thread can be stopped.
  const hasSelectors = Boolean(input.include || input.exclude);
  const maxInlineBytes = hasSelectors ? 0 : limits.maxInlineBytes / (format.cost ?? 1);
  const sizeBytes = weightOf(input.body, maxInlineBytes, { isHtml: input.content.kind === "html" });
  return runJob("convert", input, { sizeBytes, maxInlineBytes, owner, signal });
}

/** The images of one page of a PDF, as files. */
export async function imagesOfPage(body: Uint8Array, page: number, { owner, signal }: Claimant): Promise<Uint8Array[]> {
  return (await onDocumentThread({ name: "pageImages", input: { body, page } }, { owner, signal })) as Uint8Array[];
}
