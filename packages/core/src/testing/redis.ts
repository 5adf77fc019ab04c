import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./port.ts";

export interface OwnRedis extends AsyncDisposable {
  url: string;
  kill(): Promise<unknown>;
  /** Kills it and starts it again, from what it has written to disk. */
  restart(): Promise<void>;
}

/** Starts a Redis on a free loopback port, with an append-only file. */
export async function startRedis(): Promise<OwnRedis> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "webtools-redis-"));

  async function launch(): Promise<() => Promise<unknown>> {
    const place = ["--bind", "127.0.0.1", "--port", String(port), "--dir", folder];
    const server = spawn("redis-server", [...place, "--save", "", "--appendonly", "yes", "--appendfsync", "no"]);
    const closed = new Promise((resolve) => server.once("close", resolve));
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (line) => String(line).includes("Ready to accept") && resolve(undefined));
      server.once("error", () => {});
      closed.then(() => reject(new Error("redis-server could not be started. Install it and try again.")));
    });
    return () => {
      server.kill("SIGKILL");
      return closed;
    };
  }

  let kill = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => kill(),
    async restart() {
      await kill();
      kill = await launch();
    },
    async [Symbol.asyncDispose]() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}
