import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type Network, startBrowserProxy } from "../network/index.ts";
import { type Limits, oneLine } from "../support/index.ts";
import { expandPath } from "./find.ts";
import { makeFolders, removeFolder, startCleanupShell } from "./folders.ts";
import { guardPipe, maxReplyBytesFor } from "./message-limits.ts";
import { type BrowserOptions, browserDefaults } from "./options.ts";
import { loadChromium } from "./playwright.ts";
import { SWITCHES } from "./switches.ts";
import type { RunningBrowser } from "./types.ts";

const LAUNCH_TIMEOUT_MS = 60_000;
const GRACE_MS = 5000;
// Chromium puts a socket in its temporary folder, and a socket's path is limited to about 100 bytes.
const MAX_TEMP_PATH_CHARS = 50;

/** Launches a browser that neither keeps this process alive nor outlives it. */
export async function launchBrowser(
  executablePath: string,
  options: BrowserOptions,
  network: Network,
  limits: Limits,
): Promise<RunningBrowser> {
  const chromium = await loadChromium();
  const userDataDir = options.userDataDir && expandPath(options.userDataDir);
  const folder = await makeFolders(userDataDir);
  const cleanUp = (): void => removeFolder(folder);
  const proxy = await startBrowserProxy(network).catch((error) => {
    cleanUp();
    throw error;
  });
  const settings = {
    executablePath,
    headless: options.headless ?? true,
    chromiumSandbox: options.sandbox ?? process.getuid?.() !== 0,
    args: [
      ...SWITCHES,
      ...(options.debuggingPort ? [`--remote-debugging-port=${options.debuggingPort}`] : []),
      ...(options.args ?? []),
    ],
    env: folder.length > MAX_TEMP_PATH_CHARS ? process.env : { ...process.env, TMPDIR: folder },
    artifactsDir: join(folder, "artifacts"),
    proxy: { server: proxy.server },
    timeout: LAUNCH_TIMEOUT_MS,
    // Signals belong to the application.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };

  // Playwright does not hand out the process, which must be unreferenced and, if it hangs, killed.
  const spawned: ChildProcess[] = [];
  const onSpawn = (message: unknown): void => void spawned.push((message as { process: ChildProcess }).process);
  const findChild = (): ChildProcess | undefined =>
    spawned.find(({ spawnargs }) => spawnargs?.includes(`--proxy-server=${proxy.server}`));
  let browser: Browser;
  let profile: BrowserContext | undefined;
  subscribe("child_process", onSpawn);
  try {
    if (userDataDir) {
      profile = await chromium.launchPersistentContext(userDataDir, {
        ...settings,
        ...contextSettings(options, network),
      });
      browser = profile.browser() as Browser;
    } else {
      browser = await chromium.launch(settings);
    }
  } catch (cause) {
    proxy.close();
    cleanUp();
    throw launchFailure(cause, executablePath);
  } finally {
    unsubscribe("child_process", onSpawn);
  }

  const child = findChild();
  const throwaway = userDataDir ? undefined : child?.spawnargs.find((arg) => arg.startsWith("--user-data-dir="));
  const cleanupShell = child?.pid
    ? startCleanupShell(child.pid, [folder, throwaway?.replace(/^.*?=/, "") ?? folder])
    : undefined;
  process.once("exit", cleanUp);

  const running: RunningBrowser = {
    browser,
    profile: profile && { context: profile, proxy },
    isConnected: false,
    async close() {
      const timer = setTimeout(() => child?.kill("SIGKILL"), GRACE_MS);
      await browser.close().catch(() => {});
      clearTimeout(timer);
      proxy.close();
      cleanupShell?.kill();
      process.off("exit", cleanUp);
      cleanUp();
    },
  };
  try {
    if (child) guardPipe(child.stdio[4] as Socket | undefined, maxReplyBytesFor(limits));
    for (const each of [child, cleanupShell]) if (each) unreference(each);
  } catch (error) {
    await running.close();
    throw error;
  }
  return running;
}

/** What every context of ours is given. */
export function contextSettings(
  options: BrowserOptions,
  network: Network,
): { viewport: { width: number; height: number }; userAgent?: string; acceptDownloads: boolean } {
  return {
    viewport: options.viewport ?? browserDefaults.viewport,
    userAgent: network.configuredUserAgent,
    acceptDownloads: options.downloadDir !== undefined,
  };
}

function unreference(child: ChildProcess): void {
  child.unref();
  // Under Bun, the first three are plain streams.
  for (const stream of child.stdio) (stream as Partial<Socket> | null)?.unref?.();
}

const LAUNCH_ADVICE: [symptom: RegExp, advice: string][] = [
  [
    /ProcessSingleton|profile.{0,200}in use|existing browser session/i,
    "Its profile is in use: close the other browser, or change browser.userDataDir.",
  ],
  [/X server|XServer|\$DISPLAY/, "There is no display for its window: set browser.headless to true."],
  [
    /usable sandbox|sandboxing failed|without --no-sandbox|new namespace/i,
    "Its sandbox cannot run here: allow user namespaces, or set browser.sandbox to false.",
  ],
];

function launchFailure(cause: unknown, executablePath: string): WebToolsError {
  const log = messageOf(cause);
  const advice =
    LAUNCH_ADVICE.find(([symptom]) => symptom.test(log))?.[1] ??
    `Check that it is a Chrome or Chromium that runs here (${oneLine(/\[err\] (.*)/.exec(log)?.[1] ?? log, 160)}).`;
  return new WebToolsError("browser_unavailable", `${executablePath} did not start. ${advice}`, { cause });
}
