import type { Frame, Page } from "playwright-core";
import { FRAME_ANSWER_MS, heldFrame, MAX_FRAMES, runInFrame, type TransientText } from "../chromium/index.ts";
import { untrustedText } from "../content/index.ts";
import { type CallContext, withinTime } from "../support/index.ts";
import { scaledWait } from "./deadline.ts";
import type { ClassChange } from "./in-page/class-changes.ts";
import { outlineHelpers } from "./in-page/helpers.ts";
import { type FrameOutline, outlineFrame } from "./in-page/outline.ts";
import type { SnapshotLine } from "./listing.ts";
import type { Mask } from "./secrets.ts";

const MAX_LINES = 30_000;
const MAX_CHARS = 2_000_000;
const KINDS = { t: "text", h: "heading", e: "element" } as const;
const RECORD_PARTS = { r: "first", "+": "further" } as const;
const PLACES = { d: "dialog", v: "view", o: "outside" } as const;

export interface TabOutline {
  lines: SnapshotLine[];
  classChanges: ClassChange[];
  transientTexts: TransientText[];
  title: string;
  contentType: string;
  /** True when the page has more than a snapshot covers. */
  isCut: boolean;
}

/** The lines of a page and its frames. One counter serves a whole scope, so no ref ever means two elements. */
export async function outlinePage(
  page: Page,
  counter: { nextRef: number },
  maskFor: (frame: Frame) => Mask,
  context: CallContext,
): Promise<TabOutline> {
  const lines: SnapshotLine[] = [];
  const classChanges: ClassChange[] = [];
  const transientTexts: TransientText[] = [];
  let framesLeft = MAX_FRAMES;

  async function add(frame: Frame, outer: SnapshotLine["place"], within: AbortSignal): Promise<FrameOutline> {
    const input = { nextRef: counter.nextRef, maxLines: MAX_LINES - lines.length, maxChars: MAX_CHARS };
    const outline = await runInFrame(frame, outlineFrame, input, outlineHelpers);
    const mask = maskFor(frame);
    const clean = (text: string): string => mask(untrustedText(String(text)));
    counter.nextRef = Math.max(counter.nextRef, outline.nextRef);
    for (const { ref, words, change } of outline.classChanges)
      classChanges.push({ ref, words: clean(words), change: clean(change) });
    for (const { text, isMessage } of outline.transientTexts) transientTexts.push({ text: clean(text), isMessage });
    for (const line of outline.lines ? untrustedText(outline.lines).split("\n") : []) {
      within.throwIfAborted();
      const own = PLACES[line[1] as keyof typeof PLACES] ?? "outside";
      const place = own === "outside" || outer === "view" ? own : outer;
      if (line[0] !== "f")
        lines.push({
          kind: KINDS[line[0] as keyof typeof KINDS] ?? "text",
          place,
          isNavigation: line[2] === "n",
          record: RECORD_PARTS[line[3] as keyof typeof RECORD_PARTS],
          text: mask(line.slice(4)),
        });
      else if (framesLeft-- > 0) {
        const ref = outline.frames.shift() ?? "";
        await withinTime(scaledWait(FRAME_ANSWER_MS, context), within, async (limited) => {
          const child = await heldFrame(frame, ref);
          if (child) await add(child, place, limited);
        }).catch(() => {});
      }
    }
    return outline;
  }

  const { title, contentType, isCut } = await add(page.mainFrame(), "view", context.signal);
  return { lines, classChanges, transientTexts, title: maskFor(page.mainFrame())(title), contentType, isCut };
}
