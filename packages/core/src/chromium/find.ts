import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { WebToolsError } from "../errors/index.ts";
import type { BrowserOptions } from "./options.ts";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome", "microsoft-edge"];
/** The program within one of Playwright's downloads, for each platform and for older releases. */
const PLAYWRIGHT_PROGRAMS = [
  "chrome",
  "chrome.exe",
  "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
  "Chromium.app/Contents/MacOS/Chromium",
];
const HEADLESS_SHELLS = ["chrome-headless-shell", "chrome-headless-shell.exe", "headless_shell"];

/** The path of the Chrome or Chromium that would be launched. Throws `browser_unavailable`, with the next step. */
export function findBrowser(
  options: Pick<BrowserOptions, "executablePath" | "headless"> = {},
  env = process.env,
): string {
  const onPath = (command: string): string[] =>
    (env.PATH ?? "")
      .split(delimiter)
      .filter(Boolean)
      .map((folder) => join(folder, process.platform === "win32" ? `${command}.exe` : command));

  const choices = {
    "browser.executablePath": options.executablePath,
    WEBTOOLS_CHROME: env.WEBTOOLS_CHROME,
    DS4_CHROME: env.DS4_CHROME,
  };
  for (const [source, choice] of Object.entries(choices)) {
    if (!choice) continue;
    // Falling back would silently run another browser than the one that was asked for.
    const found = [expandPath(choice), ...onPath(choice)].find(isExecutable);
    if (found) return found;
    throw new WebToolsError(
      "browser_unavailable",
      `${source} names ${choice}, which is not an executable file. Install Chrome or Chromium and give its path.`,
    );
  }
  const installed = [...usualPlaces(env), ...COMMANDS.flatMap(onPath)].find(isExecutable);
  const found = installed ?? playwrightDownloads(env, options.headless ?? true).find(isExecutable);
  if (found) return found;
  throw new WebToolsError(
    "browser_unavailable",
    "No Chrome or Chromium was found. Install one (apt install chromium, or npx playwright-core install chromium), or set WEBTOOLS_CHROME to its path.",
  );
}

/** An absolute path, with a leading `~` read as a shell would. */
export function expandPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir));
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
    );
  }
  if (process.platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome",
      "Chromium/Application/chrome",
      "Microsoft/Edge/Application/msedge",
    ];
    return programs.flatMap((program) =>
      [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
        folder ? join(folder, `${program}.exe`) : [],
      ),
    );
  }
  return [...COMMANDS.map((command) => `/usr/bin/${command}`), "/snap/bin/chromium", "/opt/google/chrome/chrome"];
}

/** What `playwright install` has downloaded, for whichever of its versions: the newest first. */
function playwrightDownloads(env: NodeJS.ProcessEnv, isHeadless: boolean): string[] {
  const caches: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), "Library/Caches"),
    win32: env.LOCALAPPDATA,
  };
  const cache = caches[process.platform] || env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const root = resolve(env.PLAYWRIGHT_BROWSERS_PATH || join(cache, "ms-playwright"));
  const revisionOf = (name: string): number => Number(name.split("-").at(-1));
  const programs = isHeadless ? [...PLAYWRIGHT_PROGRAMS, ...HEADLESS_SHELLS] : PLAYWRIGHT_PROGRAMS;
  const folders = namesIn(root)
    .filter((name) => /^chromium(?:_headless_shell)?-\d+$/.test(name))
    .sort((a, b) => revisionOf(b) - revisionOf(a) || a.length - b.length)
    .flatMap((name) => namesIn(join(root, name)).map((platform) => join(root, name, platform)));
  return folders.flatMap((folder) => programs.map((program) => join(folder, program)));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
