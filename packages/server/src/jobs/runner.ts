import { type Frontier, WebToolsError } from "@webtools/core";
import { failureOf, RequestError } from "../errors.ts";
import { type FinalState, type Job, type JobResult, type JobState, type JobStore, overLimit } from "./store.ts";

/** What a job's work is given. */
export interface JobContext {
  signal: AbortSignal;
  frontier: Frontier;
  /** Stores results. Throws when the work must stop. */
  keep(results: JobResult[]): Promise<void>;
  /** The job as all servers have left it so far. */
  state(): Promise<JobState | undefined>;
}

export interface JobRunner {
  /** Joins the jobs that run, and leaves those that have ended. Never rejects. */
  sync(): Promise<void>;
  /** Leaves every job, and hands its pages back. */
  close(): Promise<void>;
}

/** How soon a server notices a job that another has started or ended. */
const SYNC_MS = 500;

/** Works on all of a tenant's jobs. No server owns one, so none is lost with a server. */
export function createRunner(store: JobStore, work: (job: Job, context: JobContext) => Promise<FinalState>): JobRunner {
  const runs = new Map<string, { stop: AbortController; done: Promise<void> }>();
  let isClosed = false;

  async function workOn(job: Job, stop: AbortController): Promise<void> {
    const { signal } = stop;
    async function keep(results: JobResult[]): Promise<void> {
      const answer = await store.add(job.id, results);
      if (answer === "full") throw overLimit("maxKeptBytes", store.limits);
      if (answer === "ended") stop.abort();
      signal.throwIfAborted();
    }
    const context = { signal, keep, frontier: store.frontier(job.id), state: () => store.state(job.id) };
    const outcome = await work(job, context).catch((error): FinalState | undefined =>
      signal.aborted || isOutage(error) ? undefined : { status: "failed", error: failureOf(error).message },
    );
    if (outcome) await store.end(job.id, outcome);
  }

  async function run(id: string, stop: AbortController): Promise<void> {
    const job = await store.running(id);
    if (job) await workOn(job, stop);
    // Every server that leaves releases it, since one that came late may have made the frontier anew.
    if (!job || !(await store.running(id))) await store.release(id);
  }

  function join(id: string): void {
    const stop = new AbortController();
    // After a failure of the store the job is still active, and so is joined again.
    const done = run(id, stop)
      .catch(() => {})
      .finally(() => runs.delete(id));
    runs.set(id, { stop, done });
  }

  async function sync(): Promise<void> {
    try {
      for (const [id, { stop }] of runs) if ((await store.state(id))?.status !== "scraping") stop.abort();
      for (const id of await store.active()) if (!runs.has(id) && !isClosed) join(id);
    } catch {
      // The store is away, and the next round asks again.
    }
  }

  const timer = setInterval(sync, SYNC_MS).unref();
  return {
    sync,
    async close() {
      isClosed = true;
      clearInterval(timer);
      for (const { stop } of runs.values()) stop.abort();
      await Promise.all([...runs.values()].map(({ done }) => done));
    },
  };
}

/** A page's failures are results, so a passing one that ends the work is the store's. */
function isOutage(error: unknown): boolean {
  return error instanceof RequestError
    ? error.code === "unavailable"
    : error instanceof WebToolsError && error.retryable;
}
