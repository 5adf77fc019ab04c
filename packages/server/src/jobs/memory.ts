import { memoryFrontier } from "@webtools/core/adapter";
import type { ServerLimits } from "../limits.ts";
import type { Job, JobBackend, JobState, JobStore, ListName } from "./store.ts";

interface KeptJob {
  state: Omit<JobState, "counts">;
  /** Present while it runs. */
  job?: Job;
  keys: Set<string>;
  /** Buffers lie outside the heap, and are sent as they are. */
  lists: Record<ListName, Buffer[]>;
  bytes: number;
  expiry?: NodeJS.Timeout;
}

export function memoryBackend(limits: ServerLimits): JobBackend {
  const stores: Map<string, KeptJob>[] = [];
  return {
    storeOf() {
      const jobs = new Map<string, KeptJob>();
      stores.push(jobs);
      return memoryStore(jobs, limits);
    },
    isReady: () => true,
    close() {
      for (const jobs of stores) for (const { expiry } of jobs.values()) clearTimeout(expiry);
    },
  };
}

function memoryStore(jobs: Map<string, KeptJob>, limits: ServerLimits): JobStore {
  const active = (): string[] => [...jobs.values()].flatMap(({ job }) => job?.id ?? []);
  const usedBytes = (): number => [...jobs.values()].reduce((sum, { bytes }) => sum + bytes, 0);

  return {
    limits,
    async create(job, expected) {
      if (active().length >= limits.maxJobs) return "maxJobs";
      if (jobs.size >= limits.maxKeptJobs) return "maxKeptJobs";
      if (usedBytes() >= limits.maxKeptBytes) return "maxKeptBytes";
      const state = { kind: job.kind, status: "scraping", expected } as const;
      jobs.set(job.id, { job, state, keys: new Set(), lists: { documents: [], errors: [], skipped: [] }, bytes: 0 });
    },
    async state(id) {
      const kept = jobs.get(id);
      if (!kept) return undefined;
      const { documents, errors, skipped } = kept.lists;
      return { ...kept.state, counts: { documents: documents.length, errors: errors.length, skipped: skipped.length } };
    },
    running: async (id) => jobs.get(id)?.job,
    active: async () => active(),
    async add(id, results) {
      const kept = jobs.get(id);
      if (!kept?.job) return "ended";
      let used = usedBytes();
      for (const { list, key, json } of results) {
        if (kept.keys.has(key)) continue;
        if (used >= limits.maxKeptBytes) return "full";
        const bytes = Buffer.from(json);
        kept.keys.add(key);
        kept.lists[list].push(bytes);
        kept.bytes += bytes.length;
        used += bytes.length;
      }
      return "kept";
    },
    read: async (id, list, start, count) => jobs.get(id)?.lists[list].slice(start, start + count) ?? [],
    async end(id, outcome) {
      const kept = jobs.get(id);
      if (!kept?.job) return;
      kept.job = undefined;
      kept.keys.clear();
      kept.state = { ...kept.state, ...outcome, expiresAt: Date.now() + limits.keepMs };
      kept.expiry = setTimeout(() => jobs.delete(id), limits.keepMs).unref();
    },
    async remove(id) {
      clearTimeout(jobs.get(id)?.expiry);
      jobs.delete(id);
    },
    frontier: memoryFrontier,
    release: async () => {},
  };
}
