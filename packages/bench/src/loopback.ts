import { once } from "node:events";
import { createServer, type RequestListener, type ServerOptions } from "node:http";
import type { AddressInfo } from "node:net";
import type { NetworkOptions } from "@webtools/core";

export const LOOPBACK_ONLY = {
  allowPrivate: true,
  allowHosts: ["127.0.0.1"],
  proxy: false,
} satisfies NetworkOptions;

/** Lets search hits name any host, while no name resolves: nothing that a capture refers to is ever contacted. */
export const NO_NAME_RESOLVES: NetworkOptions = {
  allowPrivate: ["127.0.0.1"],
  proxy: false,
  resolve: (hostname) => Promise.reject(Object.assign(new Error(hostname), { code: "ENOTFOUND" })),
};

export interface Listening extends Disposable {
  origin: string;
}

export async function listen(handler: RequestListener, options: ServerOptions = {}): Promise<Listening> {
  const server = createServer(options, handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
