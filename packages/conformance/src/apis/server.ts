import { once } from "node:events";
import { createServer as createHttp1, type RequestListener } from "node:http";
import { createServer as createHttp2 } from "node:http2";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { LoopbackServer } from "../loopback.ts";

/** Serves HTTP/1.1 and, because AWS's client for Bedrock speaks nothing else by default, cleartext HTTP/2. */
export async function listenForModelClients(handler: RequestListener): Promise<LoopbackServer> {
  const http1 = createHttp1(handler);
  const http2 = createHttp2().on("request", handler);
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket)).on("error", () => {});
    socket.once("data", (start) => {
      socket.pause().unshift(start);
      const isHttp2 = start.toString("latin1", 0, 3) === "PRI";
      (isHttp2 ? http2 : http1).emit("connection", socket);
      if (!isHttp2) socket.resume();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
