import { actionFailed } from "../chromium/index.ts";
import { scaledWait } from "./deadline.ts";
import { readForUpload, uploadablePath } from "./files.ts";
import { type BrowserCall, perform } from "./perform.ts";
import { click } from "./pointer.ts";
import { poll } from "./poll.ts";
import type { PageState } from "./types.ts";

const DOWNLOAD_START_MS = 5000;

export async function upload(
  call: BrowserCall,
  target: string,
  names: string[],
  uploadDir: string,
): Promise<PageState> {
  const paths = await Promise.all(names.map((name) => uploadablePath(uploadDir, name)));
  return perform(call, async (step) => {
    const { tab, waitOptions } = step;
    const files = tab.needsFileBytes ? await readForUpload(paths) : paths;
    const element = await step.find(target);
    const isField = await element.evaluate((node) =>
      (node instanceof HTMLLabelElement ? node.control : node)?.matches('input[type="file"]'),
    );
    if (isField) return element.setInputFiles(files, waitOptions);
    tab.isUploading = true;
    try {
      const opened = tab.page.waitForEvent("filechooser", { timeout: waitOptions.timeout }).catch(() => undefined);
      await click(step, { element });
      const chooser = await opened;
      if (!chooser) throw actionFailed("That element does not ask for a file. Use the file field or its button.");
      await chooser.setFiles(files, waitOptions);
    } finally {
      tab.isUploading = false;
    }
  });
}

export async function download(call: BrowserCall, source: string | URL): Promise<PageState> {
  const { session } = call;
  const begunBefore = session.downloadsBegun;
  const state = await perform(call, async (step) => {
    const { tab, context } = step;
    if (source instanceof URL) await tab.goto(source);
    else await click(step, await step.findPointerTarget(source));
    await poll(scaledWait(DOWNLOAD_START_MS, context), context, () => session.downloadsBegun > begunBefore);
  });
  if (state.downloads.length > 0 || session.savingDownloads.size > 0) return state;
  const reason = state.notes.join(" ") || "The site sent no file; it may have displayed it. Take a snapshot.";
  throw actionFailed(`Nothing was downloaded. ${reason}`);
}
