import { setImmediate } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { unexpectedError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { abortable, type Claimant, createFairTurns } from "../support/index.ts";
import { createCoreTurns, FREE_CORES } from "./cores.ts";
import type { JobReply, JobRequest } from "./serve-jobs.ts";

/** The most that one scope can have. At least two, so that one long job never holds up all others. */
const THREADS = Math.max(2, Math.min(4, FREE_CORES));
/** Further threads for scopes that have none. */
const SPARE_THREADS = 2;
const MAX_HEAP_MB = 1536;
// Node's default is twice this, and every busy thread fills it.
const YOUNG_HEAP_MB = 96;
/** A heap that has grown past this would hold its garbage through the next job, so its thread is replaced. */
const RETIRE_HEAP_BYTES = 256 * 1024 * 1024;
const IDLE_MS = 15_000;

type ThreadPool = (request: JobRequest, claimant: Claimant) => Promise<unknown>;

/** Threads that start on demand, never keep the process alive while idle, and are ended to cancel a job. */
export function createPool(loadScript: () => Promise<{ script: URL | string }>): ThreadPool {
  const idle = new Map<Worker, NodeJS.Timeout>();
  const takePlace = createFairTurns(THREADS, SPARE_THREADS);
  const onFreeCore = createCoreTurns(FREE_CORES);

  async function takeThread(): Promise<Worker> {
    const resting = [...idle.keys()].at(-1);
    if (resting) return wake(resting);
    const { script } = await loadScript();
    const { Worker } = await import("node:worker_threads");
    const thread = new Worker(script, {
      eval: typeof script === "string",
      // The host's flags and preloads are not for this thread, but its compile cache is. Libraries must not print.
      execArgv: [],
      env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? "" },
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    return thread.on("error", () => {}).on("exit", () => wake(thread));
  }

  function wake(thread: Worker): Worker {
    clearTimeout(idle.get(thread));
    idle.delete(thread);
    thread.ref();
    return thread;
  }

  function rest(thread: Worker): void {
    thread.unref();
    idle.set(thread, setTimeout(() => void wake(thread).terminate(), IDLE_MS).unref());
  }

  async function runOnThread(request: JobRequest, signal: AbortSignal): Promise<JobReply> {
    const thread = await takeThread();
    try {
      const reply = await abortable(ask(thread, request), signal);
      if (reply.heapBytes > RETIRE_HEAP_BYTES) await thread.terminate();
      else rest(thread);
      return reply;
    } catch (error) {
      void thread.terminate();
      signal.throwIfAborted();
      throw threadFailure(error);
    }
  }

  return async (request, { owner = "", signal }) => {
    // Copying a large request or reply takes a while, so each gets a turn of the event loop to itself.
    await setImmediate();
    const giveBack = await takePlace(owner, signal);
    const reply = await onFreeCore({ owner, signal }, () => runOnThread(request, signal)).finally(giveBack);
    await setImmediate();
    if ("error" in reply) throw new WebToolsError(reply.error.code, reply.error.message);
    return reply.output;
  };
}

function ask(thread: Worker, request: JobRequest): Promise<JobReply> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error("A worker thread ended without an answer"));
    thread.once("error", reject).once("exit", onExit);
    thread.once("message", (reply: JobReply) => {
      thread.off("error", reject).off("exit", onExit);
      resolve(reply);
    });
    thread.postMessage(request);
  });
}

function threadFailure(cause: unknown): WebToolsError {
  if ((cause as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
    return new WebToolsError(
      "too_large",
      `Reading this content takes more than ${MAX_HEAP_MB} MB of memory. Use another source.`,
    );
  }
  return unexpectedError(cause);
}
