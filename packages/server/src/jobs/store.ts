import type { Frontier } from "@webtools/core";
import { RequestError } from "../errors.ts";
import type { ServerLimits } from "../limits.ts";

export type JobKind = "crawl" | "batch";
export type JobStatus = "scraping" | "completed" | "failed" | "cancelled";

export type ListName = "documents" | "errors" | "skipped";

export interface Job {
  id: string;
  kind: JobKind;
  /** The checked request, as JSON. It may hold credentials, so it is dropped when the job ends. */
  request: string;
}

export interface JobState {
  kind: JobKind;
  status: JobStatus;
  /** Why it failed. */
  error?: string;
  /** What the client should know of a job that did not fail. */
  warning?: string;
  /** When its results go, in milliseconds since 1970. Absent while it runs. */
  expiresAt?: number;
  /** The length of each list. */
  counts: Record<ListName, number>;
  /** How many pages it is going to read, if that is known at the start. */
  expected: number;
}

export type FinalState = Pick<JobState, "error" | "warning"> & { status: Exclude<JobStatus, "scraping"> };

/** One result. A page can come twice when a server has died, so only the first with each `key` is kept. */
export interface JobResult {
  list: ListName;
  key: string;
  json: string;
}

export type LimitName = "maxJobs" | "maxKeptJobs" | "maxKeptBytes";

/** One tenant's jobs and results. Each method is atomic, as several servers may call it at once. */
export interface JobStore {
  /** Adds a running job, or names the limit that forbids it. */
  create(job: Job, expected: number): Promise<LimitName | undefined>;
  state(id: string): Promise<JobState | undefined>;
  /** A job, for as long as it runs. */
  running(id: string): Promise<Job | undefined>;
  /** The jobs that are running, or have ended and not been released. */
  active(): Promise<string[]>;
  /** Keeps results, unless the job has ended or the tenant has no room. */
  add(id: string, results: JobResult[]): Promise<"kept" | "ended" | "full">;
  /** Up to `count` results as JSON, in the order in which they came. */
  read(id: string, list: ListName, start: number, count: number): Promise<Buffer[]>;
  /** Has no effect on a job that has ended. */
  end(id: string, outcome: FinalState): Promise<void>;
  /** Deletes a job that has ended, with its results. */
  remove(id: string): Promise<void>;
  /** This server's view of the pages that a job has yet to read. */
  frontier(id: string): Frontier;
  /** Deletes the frontier of a job that has ended. */
  release(id: string): Promise<void>;
  limits: ServerLimits;
}

/** Where jobs are kept. */
export interface JobBackend {
  storeOf(tenantId: string): JobStore;
  isReady(): boolean;
  close(): void;
}

export function overLimit(name: LimitName, limits: ServerLimits): RequestError {
  const freeing = "Wait for older jobs to expire, or delete one with DELETE and ?purge=true.";
  const messages = {
    maxJobs: `${limits.maxJobs} jobs are running (maxJobs). Wait for one to end, or cancel one.`,
    maxKeptJobs: `${limits.maxKeptJobs} jobs are kept (maxKeptJobs). ${freeing}`,
    maxKeptBytes: `The results of jobs have filled their ${limits.maxKeptBytes} bytes (maxKeptBytes). ${freeing}`,
  };
  return new RequestError("over_limit", messages[name]);
}
