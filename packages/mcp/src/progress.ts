import type { ServerContext } from "@modelcontextprotocol/server";
import type { CallOptions } from "@webtools/core";
import { onProgress } from "@webtools/core/adapter";

/** Clients give up on a call that is quiet for long, and a person may take minutes to answer. */
const HEARTBEAT_MS = 1000;

/** Runs a call, and passes its progress to a client that asked for it. The last line is repeated while it is quiet. */
export async function withProgress<T>(
  { mcpReq }: ServerContext,
  call: (onEvent: CallOptions["onEvent"]) => Promise<T>,
): Promise<T> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return call(undefined);
  let progress = 0;
  let lastMessage = "Working";
  const send = (message: string): void => {
    lastMessage = message;
    heartbeat.refresh();
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone is no failure of the call.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
  const heartbeat = setInterval(() => send(lastMessage), HEARTBEAT_MS);
  try {
    return await call(onProgress(send));
  } finally {
    clearInterval(heartbeat);
  }
}
