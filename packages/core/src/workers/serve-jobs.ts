import { getHeapStatistics } from "node:v8";
import { parentPort } from "node:worker_threads";
import { unexpectedError } from "../content/index.ts";
import { type ErrorCode, WebToolsError } from "../errors/index.ts";

export interface JobRequest {
  name: string;
  input: unknown;
}

type OutputOrError = { output: unknown } | { error: { code: ErrorCode; message: string } };
export type JobReply = OutputOrError & { heapBytes: number };

function answer(outcome: OutputOrError): void {
  parentPort?.postMessage({ ...outcome, heapBytes: getHeapStatistics().total_heap_size } satisfies JobReply);
}

/** Answers the pool's requests from inside a thread. */
export function serveJobs(jobs: Record<string, (input: never) => unknown>): void {
  parentPort?.on("message", async ({ name, input }: JobRequest) => {
    try {
      answer({ output: await jobs[name]?.(input as never) });
    } catch (error) {
      const { code, message } = error instanceof WebToolsError ? error : unexpectedError(error);
      answer({ error: { code, message } });
    }
  });
}
