import type { Frame, Page } from "playwright-core";
import { tooLarge, withinTime } from "../support/index.ts";
import { showsError } from "./in-page/failed.ts";
import { type Flattened, flatten } from "./in-page/flatten.ts";
import { FRAME_ANSWER_MS, heldFrame, MAX_FRAMES, runInFrame } from "./scripts.ts";

const FRAME_MARK = /<!--frame:(\d+)-->(<iframe[^<]*<\/iframe>)/g;
const HAS_TEXT = />\s*[^<\s]|<img\s|<iframe\s/;

/** The page's displayed content as one HTML document, with each content frame in its place. */
export async function captureHtml(
  page: Page,
  maxBytes: number,
  signal: AbortSignal,
  { withValues = false } = {},
): Promise<{ html: string; contentType: string; notes: string[] }> {
  let charsLeft = maxBytes;
  let framesLeft = MAX_FRAMES;
  let missedFrames = 0;

  async function withFrames(frame: Frame, flat: Flattened): Promise<string> {
    charsLeft -= flat.body.length;
    if (flat.isTooLarge || charsLeft < 0) throw tooLarge(maxBytes);
    const contents = new Map<string, string>();
    for (let index = 0; index < Math.min(flat.frames, MAX_FRAMES * 5); index++) {
      try {
        if (framesLeft-- <= 0) throw new RangeError("Too many frames");
        const inner = await withinTime(FRAME_ANSWER_MS, signal, async () => {
          const child = await heldFrame(frame, `frame:${index}`);
          if (!child || (await runInFrame(child, showsError))) return undefined;
          return { child, flat: await runInFrame(child, flatten, { maxChars: charsLeft, withValues }) };
        });
        if (inner) contents.set(String(index), await withFrames(inner.child, inner.flat));
        else missedFrames++;
      } catch {
        signal.throwIfAborted();
        missedFrames++;
      }
    }
    return flat.body.replace(FRAME_MARK, (_mark, index, tag) => {
      const content = contents.get(index);
      if (content === undefined) return "";
      // A frame without words, such as a player or a map, is given as a link.
      return HAS_TEXT.test(content) ? content : tag;
    });
  }

  const main = await runInFrame(page.mainFrame(), flatten, { maxChars: maxBytes, withValues });
  // The body arrives as a div, which is what a frame's must be.
  const body = (await withFrames(page.mainFrame(), main)).replace(/^<div/, "<body").replace(/<\/div>$/, "</body>");
  const missed = `${missedFrames} embedded ${missedFrames === 1 ? "frame" : "frames"} could not be read.`;
  return {
    html: `<!doctype html><html lang="${main.language}"><head>${main.head}</head>${body}</html>`,
    contentType: main.contentType,
    notes: missedFrames > 0 ? [missed] : [],
  };
}
