import { isRoute } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import { type CallContext, withinTime } from "../../support/index.ts";
import { captureHtml } from "../capture.ts";
import { acrossRedirects } from "../failures.ts";
import { FRAME_ANSWER_MS, MAX_FRAMES, runInFrame } from "../scripts.ts";
import { markActivity, settle } from "../settle.ts";
import type { GuardedPage, RenderedPage } from "../types.ts";
import { answerConsent } from "./in-page/consent.ts";
import { scrollOn } from "./in-page/lazy.ts";

const MAX_SCROLL_STEPS = 40;
const MAX_SCROLL_MS = 6000;

/** Loads a page, brings out its content and captures it. */
export async function renderPage(
  guarded: GuardedPage,
  { url, headers }: { url: URL; headers: Record<string, string> },
  maxBytes: number,
  context: CallContext,
): Promise<Omit<RenderedPage, "personal">> {
  const { page } = guarded;
  guarded.ownHeaders = { origin: url.origin, headers };
  await guarded.goto(url);
  // Pages rewrite their address as they are scrolled, which is not where the reader asked to be.
  let address = "";
  page.on("domcontentloaded", () => (address = page.url()));
  return acrossRedirects(async () => {
    let isSettled = await settle(guarded, context);
    if (await dismissConsent(guarded, context)) isSettled = await settle(guarded, context);
    await markActivity(guarded);
    address = page.url();
    const isComplete = await scrollThrough(guarded, context);
    if (guarded.loadFailure) throw guarded.loadFailure;
    if (page.url() === "about:blank") {
      throw new WebToolsError(
        "unsupported_content",
        `${url.host} sent nothing that a browser displays. Read it without rendering.`,
      );
    }
    const captured = await captureHtml(page, maxBytes, context.signal);
    if (!isSettled) captured.notes.push("The page was still loading, so parts may be missing.");
    if (!isComplete) captured.notes.push("The page loads more on scrolling than was read.");
    return { ...captured, url: landingOf(address, url), status: guarded.status ?? 200 };
  });
}

/** A fragment that the page set by itself counts only if it is a route. */
function landingOf(address: string, asked: URL): string {
  const landed = new URL(address.startsWith("http") ? address : asked);
  if (!isRoute(landed.hash)) landed.hash = asked.hash;
  return landed.href;
}

async function dismissConsent({ page }: GuardedPage, { signal }: CallContext): Promise<boolean> {
  if (await runInFrame(page.mainFrame(), answerConsent)) return true;
  const frames = page
    .mainFrame()
    .childFrames()
    .filter((frame) => frame.url() !== "");
  const answers = frames
    .slice(0, MAX_FRAMES)
    .map((frame) => withinTime(FRAME_ANSWER_MS, signal, () => runInFrame(frame, answerConsent)).catch(() => false));
  return (await Promise.all(answers)).includes(true);
}

/** Resolves to false if the page was still growing when the bounds were reached. */
async function scrollThrough(guarded: GuardedPage, context: CallContext): Promise<boolean> {
  const end = performance.now() + Math.min(MAX_SCROLL_MS, context.remainingMs() / 2);
  for (let stepsLeft = MAX_SCROLL_STEPS; performance.now() < end; ) {
    const { steps, isAtEnd } = await runInFrame(guarded.page.mainFrame(), scrollOn, Math.max(stepsLeft, 1));
    if (steps === 0 && isAtEnd) return true;
    if (stepsLeft <= 0) break;
    stepsLeft -= Math.max(steps, 1);
    await settle(guarded, context, { maxWaitMs: end - performance.now() });
  }
  return false;
}
