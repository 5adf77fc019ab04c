import { parentPort } from "node:worker_threads";
import { unexpectedError } from "../content/index.ts";
import { type ErrorCode, WebToolsError } from "../errors/index.ts";

export interface JobRequest {
  name: string;
  input: unknown;
}

export type JobReply = { output: unknown } | { error: { code: ErrorCode; message: string } };

/** Answers the pool's requests from inside a thread. */
export function serveJobs(jobs: Record<string, (input: never) => unknown>): void {
  parentPort?.on("message", async ({ name, input }: JobRequest) => {
    try {
      parentPort?.postMessage({ output: await jobs[name]?.(input as never) } satisfies JobReply);
    } catch (error) {
      const { code, message } = error instanceof WebToolsError ? error : unexpectedError(error);
      parentPort?.postMessage({ error: { code, message } } satisfies JobReply);
    }
  });
}
