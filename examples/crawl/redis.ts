import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

/** A throwaway Redis on loopback. A real crawl would use the one that you already run. */
export async function startRedis(): Promise<{ url: string } & Disposable> {
  const placeholder = createServer();
  await once(placeholder.listen(0, "127.0.0.1"), "listening");
  const { port } = placeholder.address() as AddressInfo;
  await placeholder[Symbol.asyncDispose]();

  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  // A missing program also ends the output, which is reported below.
  server.once("error", () => {});
  for await (const line of createInterface(server.stdout)) {
    if (line.includes("Ready to accept"))
      return { url: `redis://127.0.0.1:${port}`, [Symbol.dispose]: () => server.kill() };
  }
  throw new Error("redis-server could not be started. Install it and try again.");
}
