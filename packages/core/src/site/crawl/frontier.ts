import { EventEmitter, once } from "node:events";
import type { Pace } from "../../network/index.ts";

/** One address that a crawl has yet to read. It is plain JSON, and a frontier stores it as it is. */
export interface CrawlTask {
  /** Names the task. Of the tasks with one id, only the first is kept. */
  id: string;
  url: string;
  /** Whether it waits until all other tasks have been taken. */
  deferred?: boolean;
  /** The links between a start and here. Counted only under `maxDepth`. */
  depth?: number;
  /** Set on an address that the caller gave. */
  isStart?: boolean;
  /** For a sitemap: the sitemaps that led to it. */
  sitemaps?: string[];
  /** Set by a frontier on a task that has outlived several workers. It is then reported, and not read. */
  isAbandoned?: boolean;
  /** The page that linked here. */
  linkedFrom?: string;
  /** The fingerprint of that page, if its path is shorter. */
  parent?: string;
  /** How many pages of a pager or a calendar in a row led here with nothing new. */
  emptyRun?: number;
  /** The page of that series which linked here, and the figures on it. */
  previous?: { url: string; figures: string[] };
  /** Whether it shows the page that linked here under another set of filters. */
  combinesFilters?: boolean;
}

/** Where a crawl keeps its state. The default one is in memory; `@webtools/bullmq` has one that machines share. */
export interface Frontier {
  /** Comes before all else. A frontier with stored state should refuse other `starts` than it was made for. */
  open(crawl: { starts: string[]; maxPages: number; concurrency: number }): void | Promise<void>;
  /** Queues the tasks whose ids are new, and gives their number. */
  add(tasks: CrawlTask[]): number | Promise<number>;
  /** Gives a key to the task with this id unless it has an owner, and returns the owner's id. */
  claim(key: string, id: string): string | Promise<string>;
  /** Waits for a task. Gives nothing once none is left or running, or `maxPages` of them have given an item. */
  take(signal: AbortSignal): Promise<CrawlTask | undefined>;
  /** Ends a task, after the caller has dealt with its item if it gave one. */
  finish(task: CrawlTask, gaveItem: boolean): void | Promise<void>;
  /** Once `take` has given nothing: the tasks that `maxPages` left waiting, or some of them. */
  waiting?(): CrawlTask[] | Promise<CrawlTask[]>;
  /** Comes last, also after a failure. Tasks that were taken and not finished are still to do. */
  close?(): void | Promise<void>;
  /** A pace that all workers share. Default: the toolkit's own. */
  pace?: Pace;
}

/** With more items than this to go, it is not worth an idle lane to keep them from deferred tasks. */
const AMPLE_ITEMS = 1000;

/** First in, first out, in constant time however long it grows. */
function createQueue<T>(): { push(item: T): void; shift(): T | undefined; all(): T[] } {
  let incoming: T[] = [];
  let outgoing: T[] = [];
  return {
    push: (item) => void incoming.push(item),
    all: () => [...outgoing.toReversed(), ...incoming],
    shift() {
      if (outgoing.length === 0) [outgoing, incoming] = [incoming.reverse(), []];
      return outgoing.pop();
    },
  };
}

export function memoryFrontier(): Frontier {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  const [usual, deferred] = [createQueue<CrawlTask>(), createQueue<CrawlTask>()];
  const changes = new EventEmitter().setMaxListeners(0);
  let itemsLeft = Number.POSITIVE_INFINITY;
  let running = 0;
  let runningUsual = 0;

  function next(): CrawlTask | undefined {
    // Each running task may yet give an item, so the limit cannot be overshot.
    if (running >= itemsLeft) return undefined;
    // While a usual task runs, more of its kind may turn up, and the last pages allowed should go to those.
    const mayDefer = runningUsual === 0 || itemsLeft > AMPLE_ITEMS;
    return usual.shift() ?? (mayDefer ? deferred.shift() : undefined);
  }

  return {
    open({ maxPages }) {
      itemsLeft = maxPages;
    },
    add(tasks) {
      const before = ids.size;
      for (const task of tasks) {
        if (ids.has(task.id)) continue;
        ids.add(task.id);
        (task.deferred ? deferred : usual).push(task);
      }
      if (ids.size > before) changes.emit("change");
      return ids.size - before;
    },
    claim(key, id) {
      if (!owners.has(key)) owners.set(key, id);
      return owners.get(key) ?? id;
    },
    async take(signal) {
      let task = next();
      for (; !task; task = next()) {
        if (running === 0) return undefined;
        await once(changes, "change", { signal });
      }
      running++;
      if (!task.deferred) runningUsual++;
      return task;
    },
    waiting: () => [...usual.all(), ...deferred.all()],
    finish(task, gaveItem) {
      running--;
      if (!task.deferred) runningUsual--;
      if (gaveItem) itemsLeft--;
      changes.emit("change");
    },
  };
}
