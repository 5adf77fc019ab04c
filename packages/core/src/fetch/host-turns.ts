import { type CallContext, createTurns, type Limits } from "../support/index.ts";

const lanes = new Map<string, { takeTurn: ReturnType<typeof createTurns>; users: number }>();

/**
 * Gives the connection pool no more of a scope's requests than it has connections to the host. Its queue is first come,
 * first served, so another scope's request would otherwise wait behind them all.
 */
export async function inHostTurn<T>(
  url: URL,
  limits: Limits,
  context: CallContext,
  request: () => Promise<T>,
): Promise<T> {
  const key = `${url.origin} ${context.owner}`;
  const lane = lanes.get(key) ?? { takeTurn: createTurns(limits.maxConnectionsPerHost), users: 0 };
  lanes.set(key, lane);
  lane.users++;
  try {
    return await lane.takeTurn(context.signal, request);
  } finally {
    if (--lane.users === 0) lanes.delete(key);
  }
}
