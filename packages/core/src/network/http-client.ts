import type { Agent, buildConnector, Dispatcher } from "undici";

export interface HttpClient {
  Agent: typeof Agent;
  buildConnector: typeof buildConnector;
  request(agent: Agent, options: Dispatcher.RequestOptions): Promise<Dispatcher.ResponseData>;
}

/**
 * Loads the three parts of undici that are used. Its index takes more than twice as long, for `fetch` and WebSockets,
 * and installs a global dispatcher that the application's own `fetch` would then use.
 */
export async function loadHttpClient(): Promise<HttpClient> {
  const [agent, connector, request] = await Promise.all([
    // @ts-expect-error undici has types for its index alone.
    import("undici/lib/dispatcher/agent.js"),
    // @ts-expect-error As above.
    import("undici/lib/core/connect.js"),
    // @ts-expect-error As above.
    import("undici/lib/api/api-request.js"),
  ]);
  return {
    Agent: agent.default,
    buildConnector: connector.default,
    request: (dispatcher, options) => request.default.call(dispatcher, options),
  };
}
