import { EventEmitter, on, setMaxListeners } from "node:events";
import { abortable, type CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { type CrawlTask, memoryFrontier } from "./frontier.ts";
import type { Plan } from "./plan.ts";
import { type CrawlItem, createVisitor } from "./visit.ts";

/** How a crawl runs its work: under the toolkit's deadline and life, and a signal. */
export interface CrawlCalls {
  signal: AbortSignal | undefined;
  run<T>(signal: AbortSignal, work: (context: CallContext) => Promise<T>): Promise<T>;
}

interface Delivery {
  item: CrawlItem;
  task: CrawlTask;
  /** Lets the lane that read the page go on. */
  release(): void;
}

/**
 * Streams a crawl's items. Each of its lanes holds one page until the loop has dealt with it, so a slow loop slows the
 * crawl, and a task is finished only when its item is safe with the caller.
 */
export async function* crawlSite(parts: ClientParts, plan: Plan, calls: CrawlCalls): AsyncGenerator<CrawlItem, void> {
  calls.signal?.throwIfAborted();
  const left = new AbortController();
  const signal = calls.signal ? AbortSignal.any([calls.signal, left.signal]) : left.signal;
  setMaxListeners(0, signal);
  const frontier = plan.frontier ?? memoryFrontier();
  const pace = frontier.pace ?? parts.pace;
  const visitor = createVisitor({ ...parts, pace }, plan, frontier, (work) => calls.run(signal, work));
  const lanes = new EventEmitter().on("error", () => {});

  async function runLane(): Promise<void> {
    for (let task = await frontier.take(signal); task; task = await frontier.take(signal)) {
      const item = await visitor.visit(task);
      signal.throwIfAborted();
      if (!item) await frontier.finish(task, false);
      else await abortable(new Promise((release) => lanes.emit("item", { item, task, release })), signal);
    }
  }

  async function runLanes(): Promise<void> {
    const tasks = visitor.startTasks();
    await frontier.open({
      starts: tasks.map(({ url }) => url),
      maxPages: plan.maxPages,
      concurrency: plan.concurrency,
    });
    await frontier.add(tasks);
    await Promise.all(Array.from({ length: plan.concurrency }, runLane));
  }

  const deliveries = on(lanes, "item", { close: ["end"] }) as AsyncIterable<[Delivery]>;
  abortable(runLanes(), signal).then(
    () => lanes.emit("end"),
    (error) => lanes.emit("error", signal.aborted ? signal.reason : error),
  );
  try {
    for await (const [{ item, task, release }] of deliveries) {
      signal.throwIfAborted();
      yield item;
      await abortable(frontier.finish(task, true), signal);
      release();
    }
  } finally {
    left.abort();
    await frontier.close?.();
  }
}
