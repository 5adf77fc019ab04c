import { EventEmitter, on, setMaxListeners } from "node:events";
import type { Page } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import { abortable, type CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { type CrawlTask, memoryFrontier } from "./frontier.ts";
import type { Plan } from "./plan.ts";
import type { CrawlMemory } from "./trace.ts";
import { createVisitor, type Visit } from "./visit.ts";

/** A page of a crawl, or the reason why it could not be read. */
export type CrawlItem =
  { url: string; page: Page; error?: undefined } | { url: string; page?: undefined; error: WebToolsError };

/** How a crawl runs its work: under the toolkit's deadline and life, and a signal. */
export interface CrawlCalls {
  signal: AbortSignal | undefined;
  run<T>(signal: AbortSignal, work: (context: CallContext) => Promise<T>): Promise<T>;
}

/** What a refresh adds to a crawl. */
export interface RefreshHooks {
  memory?: CrawlMemory | undefined;
  /** Changes the tasks that the crawl begins with. */
  begin?(starts: CrawlTask[]): CrawlTask[];
  /** Told of the tasks that the page limit left waiting, if there are any. */
  onLimit?(left: CrawlTask[]): void;
}

interface Delivery {
  visit: Visit;
  /** Lets the lane that read the page go on. */
  release(): void;
}

/** Streams a crawl's items. A limit that the caller did not set is reported in a last one. */
export async function* crawlSite(parts: ClientParts, plan: Plan, calls: CrawlCalls): AsyncGenerator<CrawlItem, void> {
  let next: CrawlTask | undefined;
  const onLimit = (left: CrawlTask[]): void => {
    next = left.find(({ sitemaps }) => !sitemaps) ?? left[0];
  };
  for await (const { url, page, error } of visitSite(parts, plan, calls, { onLimit })) {
    // A copy has strings of its own. The page's are slices, each of which would keep all of its HTML alive.
    if (page) yield { url, page: structuredClone(page) };
    else if (error) yield { url, error };
  }
  if (next && plan.hasDefaultLimit) yield { url: next.url, error: limitError(plan.maxPages) };
}

function limitError(maxPages: number): WebToolsError {
  const limit = `its default limit of ${maxPages.toLocaleString("en")} pages`;
  const nextStep = "Raise maxPages (--max-pages), or choose a part of the site with include.";
  return new WebToolsError("too_large", `The crawl stopped at ${limit}, and the site has more. ${nextStep}`);
}

/**
 * Each of a crawl's lanes holds one page until the loop has dealt with it, so a slow loop slows the crawl, and a task
 * is finished only when its item is safe with the caller.
 */
export async function* visitSite(
  parts: ClientParts,
  plan: Plan,
  calls: CrawlCalls,
  { memory, begin = (starts) => starts, onLimit }: RefreshHooks,
): AsyncGenerator<Visit, void> {
  calls.signal?.throwIfAborted();
  const left = new AbortController();
  const signal = calls.signal ? AbortSignal.any([calls.signal, left.signal]) : left.signal;
  setMaxListeners(0, signal);
  const frontier = plan.frontier ?? memoryFrontier();
  const pace = frontier.pace ?? parts.pace;
  const visitor = createVisitor({ ...parts, pace }, plan, frontier, (work) => calls.run(signal, work), memory);
  const lanes = new EventEmitter().on("error", () => {});

  async function runLane(): Promise<void> {
    for (let task = await frontier.take(signal); task; task = await frontier.take(signal)) {
      const visit = await visitor.visit(task);
      signal.throwIfAborted();
      if (!visit) await frontier.finish(task, false);
      else await abortable(new Promise((release) => lanes.emit("visit", { visit, release })), signal);
    }
  }

  async function runLanes(): Promise<void> {
    const tasks = visitor.startTasks();
    await frontier.open({
      starts: tasks.map(({ url }) => url),
      maxPages: plan.maxPages,
      concurrency: plan.concurrency,
    });
    await frontier.add(begin(tasks));
    await Promise.all(Array.from({ length: plan.concurrency }, runLane));
    const waiting = await visitor.leave((await frontier.waiting?.()) ?? []);
    if (waiting.length > 0) onLimit?.(waiting);
  }

  const deliveries = on(lanes, "visit", { close: ["end"] }) as AsyncIterable<[Delivery]>;
  abortable(runLanes(), signal).then(
    () => lanes.emit("end"),
    (error) => lanes.emit("error", signal.aborted ? signal.reason : error),
  );
  try {
    for await (const [{ visit, release }] of deliveries) {
      signal.throwIfAborted();
      yield visit;
      await abortable(frontier.finish(visit.task, true), signal);
      release();
    }
  } finally {
    left.abort();
    await frontier.close?.();
  }
}
