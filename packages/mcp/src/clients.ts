import type { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";

/** Past this many clients, the one that has been quiet for longest is forgotten. */
const MAX_CLIENTS = 1000;

/** What an HTTP server holds for a client that it can tell from others. */
export interface Client {
  id: string;
  /** Present on the server where the client began its session. */
  session?: WebStandardStreamableHTTPServerTransport;
  /** Whether it has sent several messages in one request, which then share a response. */
  sendsBatches?: boolean;
}

export interface Clients {
  /** Finds or adds a client, and keeps it at least until `requestEnded` settles. */
  use(id: string, requestEnded: Promise<unknown>): Client;
  hasSession(id: string): boolean;
  end(id: string): Promise<void>;
  endAll(): Promise<void>;
}

/** Keeps track of clients, and ends each once it has had no open request for `idleMs`, since few say goodbye. */
export function createClients(idleMs: number, onEnd: (id: string) => Promise<void>): Clients {
  const clients = new Map<string, Client & { openRequests: number; timer?: NodeJS.Timeout }>();

  async function end(id: string): Promise<void> {
    const client = clients.get(id);
    if (!client) return;
    clients.delete(id);
    clearTimeout(client.timer);
    await Promise.all([client.session?.close(), onEnd(id)]);
  }

  return {
    use(id, requestEnded) {
      const client = clients.get(id) ?? { id, openRequests: 0 };
      // Adding it afresh keeps the map in order of last use.
      clients.delete(id);
      clients.set(id, client);
      clearTimeout(client.timer);
      client.openRequests++;
      void requestEnded.then(() => {
        if (--client.openRequests > 0 || clients.get(id) !== client) return;
        client.timer = setTimeout(end, Math.min(idleMs, 2 ** 31 - 1), id).unref();
      });
      if (clients.size > MAX_CLIENTS) {
        const quietest = [...clients.values()].find(({ openRequests }) => openRequests === 0);
        if (quietest) void end(quietest.id);
      }
      return client;
    },
    hasSession: (id) => clients.get(id)?.session !== undefined,
    end,
    async endAll() {
      await Promise.all([...clients.keys()].map(end));
    },
  };
}
