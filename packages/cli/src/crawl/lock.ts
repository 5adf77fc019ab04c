import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { WebToolsError } from "@webtools/core";

const PREFIX = ".webtools-lock-";
const HEARTBEAT_MS = 5000;
/** For a holder whose process cannot be seen from here, as on a shared disk, or whose number has gone to another. */
const STALE_MS = 60_000;
const ATTEMPTS = 3;
const MAX_BACKOFF_MS = 100;

export interface Lock {
  /** Throws if another crawl has taken the folder, as it may from one that was suspended. */
  check(): void;
  release(): void;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Whether a lock's holder is still at work. One that was killed leaves its file behind. */
function isHeld(path: string): boolean {
  try {
    if (Date.now() - statSync(path).mtimeMs > STALE_MS) return false;
    const [pid, host] = readFileSync(path, "utf8").split(" ");
    return host !== hostname() || (Number(pid) !== process.pid && isRunning(Number(pid)));
  } catch {
    return false;
  }
}

/**
 * Makes this process the only crawl in a folder. Each contender writes a file of its own and then looks for others, so
 * two can both give way, but never both go on.
 */
export async function lockFolder(folder: string): Promise<Lock> {
  const own = join(folder, PREFIX + randomUUID());
  const inUse = (): WebToolsError =>
    new WebToolsError("invalid_input", `Another crawl is using ${folder}. Wait for it to end, or use another folder.`);

  for (let attempt = 1; ; attempt++) {
    writeFileSync(own, `${process.pid} ${hostname()}`);
    const locks = readdirSync(folder).filter((name) => name.startsWith(PREFIX));
    const others = locks.map((name) => join(folder, name)).filter((path) => path !== own);
    if (!others.some(isHeld)) {
      for (const path of others) rmSync(path, { force: true });
      break;
    }
    rmSync(own, { force: true });
    if (attempt === ATTEMPTS) throw inUse();
    await delay(Math.random() * MAX_BACKOFF_MS);
  }

  function check(): void {
    try {
      utimesSync(own, new Date(), new Date());
    } catch {
      throw inUse();
    }
  }

  const heartbeat = setInterval(() => {
    try {
      check();
    } catch {
      // The next write reports it.
    }
  }, HEARTBEAT_MS).unref();
  return {
    check,
    release() {
      clearInterval(heartbeat);
      rmSync(own, { force: true });
    },
  };
}
