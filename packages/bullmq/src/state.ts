import { hash } from "node:crypto";
import { type CrawlTask, type Pace, WebToolsError } from "@webtools/core";
import { Queue } from "bullmq";
import { Redis, type RedisOptions } from "ioredis";

/** Where a shared crawl keeps its state. */
export interface CrawlLocation {
  /** Workers with one name share one crawl. Letters, digits, `.`, `_` and `-`. */
  name: string;
  /** A URL such as `redis://localhost:6379`, or ioredis's options. */
  connection: string | RedisOptions;
}

/** `later` means that the running tasks may use up the page limit, and `done` that another worker has finished it. */
export type Admission = "go" | "later" | "done";

/** A crawl in Redis: its queue, and beside it the sets that BullMQ has no place for. */
export interface CrawlState {
  redis: Redis;
  queue: Queue;
  /** What all of its keys begin with. */
  prefix: string;
  pace: Pace;
  /** Records the starts, and refuses a crawl that was stored with others or in another format. */
  open(starts: string[]): Promise<void>;
  /** For each id, whether it has been queued before. */
  areKnown(ids: string[]): Promise<number[]>;
  markKnown(ids: string[]): Promise<number>;
  claim(key: string, id: string): Promise<string>;
  admit(id: string, maxPages: number): Promise<Admission>;
  finish(id: string, gaveItem: boolean): Promise<void>;
  /** Frees the places under the page limit that are held for tasks which no worker has any more. */
  reclaim(): Promise<void>;
  isOver(maxPages: number): Promise<boolean>;
  waiting(): Promise<CrawlTask[]>;
  remove(): Promise<void>;
  close(): Promise<void>;
}

const VERSION = "1";
const PREFIX = "webtools";
const MAX_LISTED_TASKS = 1000;

// Every script may run twice, since ioredis sends again what was unanswered when a connection broke.
const CLAIM = `redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2]) return redis.call("HGET", KEYS[1], ARGV[1])`;
const ADMIT = `
  if redis.call("SISMEMBER", KEYS[1], ARGV[1]) == 1 then return "done" end
  local used = redis.call("SCARD", KEYS[2]) + tonumber(redis.call("HGET", KEYS[3], "items") or 0)
  if redis.call("SISMEMBER", KEYS[2], ARGV[1]) == 0 and used >= tonumber(ARGV[2]) then return "later" end
  redis.call("SADD", KEYS[2], ARGV[1])
  return "go"`;
const FINISH = `
  redis.call("SREM", KEYS[2], ARGV[1])
  if redis.call("SADD", KEYS[1], ARGV[1]) == 1 then redis.call("HINCRBY", KEYS[3], "items", ARGV[2]) end`;
const TAKE_TURN = `
  local wait = redis.call("PTTL", KEYS[1])
  if wait >= 0 then return wait + 1 end
  if tonumber(ARGV[1]) > 0 then redis.call("SET", KEYS[1], 1, "PX", ARGV[1]) end
  return 0`;
const HOLD = `if redis.call("PTTL", KEYS[1]) < tonumber(ARGV[1]) then redis.call("SET", KEYS[1], 1, "PX", ARGV[1]) end`;
const MAX_HOLD_MS = 2 ** 40;

/** Short, and free of the colons that BullMQ refuses in a job's id. */
export const digest = (text: string): string => `h${hash("sha256", text, "base64url").slice(0, 20)}`;

export async function connect({ name, connection }: CrawlLocation): Promise<CrawlState> {
  if (typeof name !== "string" || !/^[\w.-]{1,200}$/.test(name) || !connection)
    throw invalid("A shared crawl needs a connection, and a name made of letters, digits, ., _ and -.");
  const { redis, keyPrefix } = await openRedis(connection);
  const prefix = keyPrefix + PREFIX;
  const queue = new Queue(name, { connection: redis, prefix }).on("error", () => {});
  const keyOf = (part: string): string => `${prefix}:crawl:${name}:${part}`;
  const [known, claims] = [keyOf("known"), keyOf("claims")];
  const [finished, running, about] = [keyOf("finished"), keyOf("running"), keyOf("about")];
  const turn = (script: string, host: string, durationMs: number): Promise<unknown> =>
    redis.eval(script, 1, `${prefix}:pace:${host}`, Math.min(MAX_HOLD_MS, Math.ceil(durationMs)));

  return {
    redis,
    queue,
    prefix,
    pace: {
      take: async (host, gapMs) => Number(await turn(TAKE_TURN, host, gapMs)),
      hold: async (host, durationMs) => void (await turn(HOLD, host, Math.max(1, durationMs))),
    },
    async open(starts) {
      const own = digest(starts.toSorted().join(" "));
      await redis.hsetnx(about, "version", VERSION);
      await redis.hsetnx(about, "starts", own);
      const stored = await redis.hgetall(about);
      if (stored.version !== VERSION)
        throw invalid(`The crawl "${name}" was stored by another version of webtools. Use that one, or another name.`);
      if (stored.starts !== own)
        throw invalid(`The crawl "${name}" began at other URLs. Give the same ones, or use another name.`);
    },
    areKnown: (ids) => redis.smismember(known, ids),
    markKnown: (ids) => redis.sadd(known, ids),
    claim: async (key, id) => String(await redis.eval(CLAIM, 1, claims, digest(key), id)),
    async admit(id, maxPages) {
      const limit = Math.min(maxPages, Number.MAX_SAFE_INTEGER);
      return (await redis.eval(ADMIT, 3, finished, running, about, id, limit)) as Admission;
    },
    finish: async (id, gaveItem) => void (await redis.eval(FINISH, 3, finished, running, about, id, Number(gaveItem))),
    async reclaim() {
      const isActive = async (id: string): Promise<boolean> => (await queue.getJobState(id)) === "active";
      for (const id of await redis.smembers(running)) {
        if (await isActive(id)) continue;
        await redis.srem(running, id);
        // A worker may have taken it up between the two.
        if (await isActive(id)) await redis.sadd(running, id);
      }
    },
    async waiting() {
      const jobs = await queue.getJobs(["waiting", "prioritized", "delayed", "active"], 0, MAX_LISTED_TASKS - 1, true);
      const found = jobs.filter(Boolean);
      const ids = found.map(({ id }) => id as string);
      const isDone = ids.length > 0 ? await redis.smismember(finished, ids) : [];
      return found.filter((_, place) => !isDone[place]).map(({ data }) => data);
    },
    async isOver(maxPages) {
      const jobs = await queue.getJobCountByTypes("waiting", "prioritized", "delayed", "active");
      const [version, items] = await redis.hmget(about, "version", "items");
      if (!version) throw invalid(`Redis has lost the crawl "${name}". Turn on appendonly, and start it again.`);
      return jobs === 0 || Number(items) >= maxPages;
    },
    async remove() {
      await queue.obliterate({ force: true });
      await redis.unlink(known, claims, finished, running, about);
    },
    async close() {
      redis.disconnect();
      await queue.close().catch(() => {});
    },
  };
}

/** The first connection must succeed. After that, commands wait for a Redis that has gone away. */
async function openRedis(connection: CrawlLocation["connection"]): Promise<{ redis: Redis; keyPrefix: string }> {
  const own = { maxRetriesPerRequest: null, lazyConnect: true };
  const given = typeof connection === "string" ? new Redis(connection, own) : new Redis({ ...connection, ...own });
  // BullMQ's scripts make up keys of their own, which ioredis could not prefix, so it joins BullMQ's prefix instead.
  const { keyPrefix = "" } = given.options;
  const redis = keyPrefix ? given.duplicate({ keyPrefix: "" }) : given;
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  try {
    await redis.connect();
    return { redis, keyPrefix };
  } catch {
    redis.disconnect();
    const message = "Redis could not be reached. Start it, or correct the connection's address and password.";
    throw new WebToolsError("network", message, { retryable: true, cause });
  }
}

const invalid = (message: string): WebToolsError => new WebToolsError("invalid_config", message);

/** Redis says in a reply's first word why it refuses a command. */
const REFUSALS: Record<string, string> = {
  OOM: "Redis is full (maxmemory). Give it more memory or remove finished crawls, and this one goes on where it stopped.",
  MISCONF: "Redis cannot write to its disk, and takes no changes. Mend that, and the crawl goes on where it stopped.",
  READONLY: "This Redis is a read-only replica. Connect to the primary.",
  NOPERM: "Redis does not let this user run the crawl's commands. Allow it scripts and the keys of the crawl.",
};

/** A clear error for a refusal that waiting will not end. */
export function refusalOf(error: unknown): WebToolsError | undefined {
  // Older versions of Redis put a script's place before the code.
  const [code = ""] = /\b(?:OOM|MISCONF|READONLY|NOPERM)\b/.exec(String(error)) ?? [];
  const message = error instanceof WebToolsError ? undefined : REFUSALS[code];
  return message ? new WebToolsError("invalid_config", message, { cause: error }) : undefined;
}

export function explained<Args extends unknown[], Result>(
  work: (...args: Args) => Result | Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    try {
      return await work(...args);
    } catch (error) {
      throw refusalOf(error) ?? error;
    }
  };
}
