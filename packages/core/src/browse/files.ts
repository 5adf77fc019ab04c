import { mkdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { basename, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { CDPSession, Download } from "playwright-core";
import { actionFailed, type BrowserOptions, browserDefaults, expandPath, quotingFailure } from "../chromium/index.ts";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { oneLine } from "../support/index.ts";

/** The most that Playwright sends to a browser at once. */
const MAX_SENT_BYTES = 50 * 2 ** 20;

/** The real path of a file in the upload folder. Links that lead out of it are refused. */
export async function uploadablePath(uploadDir: string, path: string): Promise<string> {
  const folder = await realpath(expandPath(uploadDir)).catch(() => {
    throw new WebToolsError(
      "invalid_config",
      "The folder in browser.uploadDir does not exist. The developer must create it.",
    );
  });
  const isInside = (file: string, parent: string): boolean =>
    !isAbsolute(relative(parent, file)) && relative(parent, file).split(sep)[0] !== "..";
  const named = resolve(folder, path.trim());
  const real = await realpath(named).catch(() => undefined);
  const shown = `"${oneLine(path, 100)}"`;
  // Whether a file outside the folder exists is not for the model to learn.
  if (real ? !isInside(real, folder) : !isInside(named, folder) && !isInside(named, expandPath(uploadDir))) {
    throw new WebToolsError(
      "blocked_by_policy",
      `${shown} is outside the upload folder. Give the name of a file inside it.`,
    );
  }
  if (real && (await stat(real)).isFile()) return real;
  throw new WebToolsError("invalid_input", `The upload folder has no file ${shown}. Check the name.`);
}

/** Files as Playwright sends them. It takes each one's media type from its name. */
export async function readForUpload(paths: string[]): Promise<{ name: string; mimeType: string; buffer: Buffer }[]> {
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
  if (sizes.reduce((sum, size) => sum + size, 0) >= MAX_SENT_BYTES) {
    throw new WebToolsError("too_large", "A remote browser takes less than 50 MB in one upload. Give smaller files.");
  }
  return Promise.all(paths.map(async (path) => ({ name: basename(path), mimeType: "", buffer: await readFile(path) })));
}

/** Saves a download under a harmless name that no file has yet, and gives its path. */
export async function saveDownload(download: Download, cdp: CDPSession, options: BrowserOptions): Promise<string> {
  const { downloadDir, maxDownloadBytes = browserDefaults.maxDownloadBytes } = options;
  const name = safeName(download.suggestedFilename());
  if (downloadDir === undefined) {
    await download.cancel();
    throw new WebToolsError(
      "blocked_by_policy",
      quoting(
        "The page offered a file, but downloads are not allowed (browser.downloadDir). Documents can be fetched by their URL.",
        name,
      ),
    );
  }
  let isTooLarge = false;
  const onProgress = ({ receivedBytes, totalBytes }: { receivedBytes: number; totalBytes: number }): void => {
    if (Math.max(receivedBytes, totalBytes) <= maxDownloadBytes) return;
    isTooLarge = true;
    download.cancel().catch(() => {});
  };
  cdp.on("Page.downloadProgress", onProgress);
  let path: string | undefined;
  try {
    const failure = await download.failure();
    if (failure) throw new Error(failure);
    path = await reservePath(expandPath(downloadDir), name);
    await download.saveAs(path);
    isTooLarge = (await stat(path)).size > maxDownloadBytes;
    if (isTooLarge) throw new RangeError("Too large");
    return path;
  } catch (error) {
    if (path) await rm(path, { force: true });
    const message = isTooLarge
      ? `A download failed: it is larger than ${maxDownloadBytes} bytes (browser.maxDownloadBytes).`
      : quotingFailure("A download failed.", error);
    throw actionFailed(quoting(message, name));
  } finally {
    cdp.off("Page.downloadProgress", onProgress);
    download.delete().catch(() => {});
  }
}

function safeName(suggested: string): string {
  return (
    suggested
      .slice(-80)
      .replace(/[^\p{L}\p{M}\p{N}._()-]+/gu, "_")
      .replace(/^[._-]+/, "") || "download"
  );
}

async function reservePath(folder: string, name: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const extension = extname(name);
  for (let copy = 1; ; copy++) {
    const path = join(
      folder,
      copy === 1 ? name : `${name.slice(0, name.length - extension.length)}-${copy}${extension}`,
    );
    try {
      await writeFile(path, "", { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
