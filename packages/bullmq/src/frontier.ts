import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { CrawlTask, Frontier } from "@webtools/core";
import { DelayedError, type Job, Worker } from "bullmq";
import { type Admission, type CrawlLocation, type CrawlState, connect, digest, explained, refusalOf } from "./state.ts";

export interface FrontierOptions extends CrawlLocation {
  /** How long a worker may be silent before its pages go to the others. Default 15,000. */
  stalledMs?: number;
}

/** How often an idle worker asks whether the crawl is over. */
const POLL_MS = 100;
const RECLAIM_MS = 500;
const CLOSE_MS = 2000;
const BATCH_SIZE = 1000;
/** A page that has been with this many workers when they died is reported, and not read again. */
const MAX_STALLS = 5;
/** A job fails only when Redis does, so it is tried until it succeeds. */
const JOB_OPTIONS = { removeOnComplete: true, attempts: Number.MAX_SAFE_INTEGER, backoff: 1000 };

/** The state of `web.crawl` on BullMQ, for one call of it. Every process that uses the same name joins the crawl. */
export function bullmqFrontier({ stalledMs = 15_000, ...location }: FrontierOptions): Frontier {
  let state: CrawlState;
  let worker: Worker<CrawlTask> | undefined;
  let pageLimit = Number.POSITIVE_INFINITY;
  let isClosed = false;
  /** Why Redis hands out no jobs, if it has said. */
  let refusal: Error | undefined;
  let reclaimedAt = 0;
  const inbox: CrawlTask[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  /** Ends the job of each task that this worker holds, as finished or not. */
  const held = new Map<CrawlTask, (isFinished: boolean) => void>();

  /** The task of a worker that stopped keeps its place, and may wait behind all those that wait for one. */
  async function admit(id: string): Promise<Admission> {
    const admission = await state.admit(id, pageLimit);
    if (admission !== "later" || Date.now() - reclaimedAt < RECLAIM_MS) return admission;
    reclaimedAt = Date.now();
    await state.reclaim();
    return state.admit(id, pageLimit);
  }

  /** A job stays active, and so is retried if this process dies, until the crawl finishes its task. */
  async function handle(job: Job<CrawlTask>, token?: string): Promise<void> {
    const admission = await admit(digest(job.data.id));
    if (admission === "done") return;
    if (admission === "later") await delay(POLL_MS);
    else if (!isClosed && (await handOver({ ...job.data, isAbandoned: job.stalledCounter >= MAX_STALLS }))) return;
    await job.moveToDelayed(Date.now(), token);
    throw new DelayedError();
  }

  function handOver(task: CrawlTask): Promise<boolean> {
    return new Promise((resolve) => {
      held.set(task, resolve);
      inbox.push(task);
      arrivals.emit("task");
    });
  }

  /** The jobs come before the record of them, so a crash between the two loses nothing. */
  async function addBatch(tasks: CrawlTask[]): Promise<number> {
    const jobs = tasks.map((data) => ({
      name: "read",
      data,
      opts: { jobId: digest(data.id), priority: data.deferred ? 1 : 0, ...JOB_OPTIONS },
    }));
    const known = await state.areKnown(jobs.map(({ opts }) => opts.jobId));
    const fresh = jobs.filter((_, place) => !known[place]);
    if (fresh.length === 0) return 0;
    await state.queue.addBulk(fresh);
    return state.markKnown(fresh.map(({ opts }) => opts.jobId));
  }

  return {
    open: explained(async ({ starts, maxPages, concurrency }) => {
      [pageLimit, isClosed, refusal] = [maxPages, false, undefined];
      state = await connect(location);
      if (isClosed) return state.close();
      await state.open(starts);
      if (isClosed) return;
      worker = new Worker(location.name, handle, {
        connection: state.redis,
        prefix: state.prefix,
        concurrency,
        lockDuration: stalledMs,
        stalledInterval: stalledMs,
        maxStalledCount: Number.MAX_SAFE_INTEGER,
        runRetryDelay: 1000,
      });
      // A lost connection is made again, and a lost lock means that another worker has the task.
      worker.on("error", (error) => {
        refusal ??= refusalOf(error);
      });
    }),
    add: explained(async (tasks) => {
      let added = 0;
      for (let at = 0; at < tasks.length; at += BATCH_SIZE) added += await addBatch(tasks.slice(at, at + BATCH_SIZE));
      return added;
    }),
    claim: explained((key, id) => state.claim(key, id)),
    waiting: explained(() => state.waiting()),
    take: explained(async (signal) => {
      while (inbox.length === 0) {
        signal.throwIfAborted();
        if (refusal) throw refusal;
        const timeout = AbortSignal.timeout(POLL_MS);
        await once(arrivals, "task", { signal: timeout }).catch(() => {});
        if (timeout.aborted && (await state.isOver(pageLimit))) return undefined;
      }
      return inbox.shift();
    }),
    finish: explained(async (task, gaveItem) => {
      await state.finish(digest(task.id), gaveItem);
      held.get(task)?.(true);
      held.delete(task);
    }),
    async close() {
      isClosed = true;
      for (const release of held.values()) release(false);
      held.clear();
      inbox.length = 0;
      // With Redis away, the jobs cannot be handed back. They then count as stalled.
      await Promise.race([worker?.close(), delay(CLOSE_MS, undefined, { ref: false })]);
      worker?.disconnect().catch(() => {});
      await state?.close();
    },
    pace: {
      take: explained((host, gapMs) => state.pace.take(host, gapMs)),
      hold: explained((host, durationMs) => state.pace.hold(host, durationMs)),
    },
  };
}

/** Deletes all that Redis holds of a crawl, so that its name starts a new one. */
export async function removeCrawl(location: CrawlLocation): Promise<void> {
  const state = await connect(location);
  try {
    await explained(state.remove)();
  } finally {
    await state.close();
  }
}
