import { type ChildProcess, spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { mkdir, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebToolsError } from "../errors/index.ts";

/** Makes the kept profile's folder, if there is one, and a temporary folder, whose path it gives. */
export async function makeFolders(userDataDir: string | undefined): Promise<string> {
  const refuse = (what: string, nextStep: string, cause: NodeJS.ErrnoException): never => {
    const message = `The browser cannot start, because ${what} cannot be written to (${cause.code}). ${nextStep}`;
    throw new WebToolsError("browser_unavailable", message, { cause });
  };
  if (userDataDir) {
    await mkdir(userDataDir, { recursive: true, mode: 0o700 }).catch((cause) =>
      refuse("its profile's folder", "The developer should change browser.userDataDir.", cause),
    );
  }
  return mkdtemp(join(tmpdir(), "webtools-")).catch((cause) =>
    refuse("the temporary folder", "The developer should set TMPDIR to one that can.", cause),
  );
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows keeps the files of a dying process locked; its own cleaning of temporary files gets them later.
  }
}

/** A shell that cleans up when this process dies of a signal, which it learns from the end of its input. */
export function startCleanupShell(browserPid: number, folders: string[]): ChildProcess | undefined {
  if (process.platform === "win32") return undefined;
  // Chromium quits by itself when its pipe closes. The pause lets it save a kept profile.
  const script = 'read -r _; pid=$1; shift; sleep 1; kill -s KILL -- "-$pid"; rm -rf -- "$@"';
  return spawn("/bin/sh", ["-c", script, "webtools-cleanup", String(browserPid), ...folders], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => {});
}
