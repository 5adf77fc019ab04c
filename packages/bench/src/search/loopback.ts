import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { NetworkOptions } from "@webtools/core";

/** Lets hits name any host, while no name resolves: nothing that a capture refers to is ever contacted. */
export const LOOPBACK_ONLY: NetworkOptions = {
  allowPrivate: ["127.0.0.1"],
  proxy: false,
  resolve: (hostname) => Promise.reject(Object.assign(new Error(hostname), { code: "ENOTFOUND" })),
};

export async function listen(handler: RequestListener): Promise<{ origin: string } & Disposable> {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
