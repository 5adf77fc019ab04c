import { hash } from "node:crypto";
import { type Frontier, WebToolsError } from "@webtools/core";
import type { Redis } from "ioredis";
import { RequestError } from "../errors.ts";
import type { ServerLimits } from "../limits.ts";
import { ADD, CREATE, END, REMOVE, STATE, VERSION } from "./redis-scripts.ts";
import type { JobBackend, JobKind, JobState, JobStatus, JobStore, LimitName } from "./store.ts";

type BullMq = typeof import("@webtools/bullmq");
type StateReply = [fields: (string | null)[], documents: number, errors: number, skipped: number];

const COMMAND_TIMEOUT_MS = 10_000;

/** Jobs that several servers share. Their results are in Redis, and the pages still to read in BullMQ. */
export async function redisBackend(url: string, limits: ServerLimits): Promise<JobBackend> {
  if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url)) {
    throw invalid("The address of Redis must be a URL, such as redis://localhost:6379.");
  }
  const [bullmq, { Redis }] = await Promise.all([import("@webtools/bullmq"), import("ioredis")]).catch((cause) => {
    throw invalid(
      "Jobs in Redis need webtools' bullmq package, bullmq and ioredis. Install them beside the server.",
      cause,
    );
  });
  // A client is told at once that Redis is away, and not kept waiting for it.
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
  redis.on("error", () => {});
  await redis.connect().catch((cause) => {
    redis.disconnect();
    throw invalid("Redis could not be reached. Start it, or correct its URL and password.", cause);
  });
  return {
    storeOf: (tenantId) => redisStore({ redis, bullmq, url, limits }, tenantId),
    isReady: () => redis.status === "ready",
    close: () => redis.disconnect(),
  };
}

interface RedisParts {
  redis: Redis;
  bullmq: BullMq;
  url: string;
  limits: ServerLimits;
}

function redisStore({ redis, bullmq, url, limits }: RedisParts, tenantId: string): JobStore {
  const prefix = `webtools:jobs:${tenantId}:`;
  const crawlOf = (id: string) => ({ name: `job-${id}`, connection: url });
  const run = <T>(script: string, id: string, args: (string | number)[] = []): Promise<T> =>
    redis.call("EVAL", [script, 0, prefix, id, ...args]).catch(unavailable) as Promise<T>;

  return {
    limits,
    async create({ id, kind, request }, expected) {
      const fields = fieldsOf({ version: VERSION, kind, status: "scraping", expected, request });
      const { maxJobs, maxKeptJobs, maxKeptBytes } = limits;
      return (await run<LimitName | null>(CREATE, id, [maxJobs, maxKeptJobs, maxKeptBytes, ...fields])) ?? undefined;
    },
    state: async (id) => stateOf(await run<StateReply>(STATE, id)),
    async running(id) {
      const [version, kind, request] = await redis.hmget(prefix + id, "version", "kind", "request").catch(unavailable);
      if (!request) return undefined;
      checkVersion(version);
      return { id, kind: kind as JobKind, request };
    },
    active: () => redis.smembers(`${prefix}active`).catch(unavailable),
    add(id, results) {
      const args = results.flatMap(({ list, key, json }) => [list, hash("sha256", key, "base64"), json]);
      return run(ADD, id, [limits.maxKeptBytes, ...args]);
    },
    read: (id, list, start, count) =>
      redis.lrangeBuffer(`${prefix}${id}:${list}`, start, start + count - 1).catch(unavailable),
    end: (id, outcome) =>
      run(END, id, [limits.keepMs, ...fieldsOf({ ...outcome, expiresAt: Date.now() + limits.keepMs })]),
    remove: (id) => run(REMOVE, id),
    frontier: (id) => withOwnPace(bullmq.bullmqFrontier({ ...crawlOf(id), stalledMs: limits.stalledMs }), tenantId),
    async release(id) {
      await bullmq.removeCrawl(crawlOf(id));
      await redis.srem(`${prefix}active`, id).catch(unavailable);
    },
  };
}

/** Crawls on one Redis share each host's pace, so one tenant's long `delay` would hold up the others. */
function withOwnPace(frontier: Frontier, tenantId: string): Frontier {
  const { pace } = frontier;
  return {
    ...frontier,
    pace: pace && {
      take: (host, gapMs) => pace.take(`${tenantId}:${host}`, gapMs),
      hold: (host, durationMs) => pace.hold(`${tenantId}:${host}`, durationMs),
    },
  };
}

function fieldsOf(fields: object): (string | number)[] {
  return Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));
}

function stateOf([fields, documents, errors, skipped]: StateReply): JobState | undefined {
  const [version, kind, status, expected, error, warning, expiresAt] = fields;
  if (!version) return undefined;
  checkVersion(version);
  return {
    kind: kind as JobKind,
    status: status as JobStatus,
    expected: Number(expected),
    error: error ?? undefined,
    warning: warning ?? undefined,
    expiresAt: expiresAt ? Number(expiresAt) : undefined,
    counts: { documents, errors, skipped },
  };
}

function checkVersion(version: string | null | undefined): void {
  if (version === VERSION) return;
  throw new RequestError("unavailable", "A newer server stored this job. Ask that one, or upgrade this one.");
}

function unavailable(error: Error): never {
  const cause = error.message.includes("OOM") ? "is full" : "cannot be reached";
  throw new RequestError("unavailable", `Redis, which holds the jobs, ${cause}. Try again later.`);
}

function invalid(message: string, cause?: unknown): WebToolsError {
  return new WebToolsError("invalid_config", message, { cause });
}
