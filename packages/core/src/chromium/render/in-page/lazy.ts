import type { Watcher } from "../../in-page/watcher.ts";

/** Scrolls down screen by screen until the page reacts, the end is reached or the steps are used up. */
export async function scrollOn(watcher: Watcher, maxSteps: number): Promise<{ steps: number; isAtEnd: boolean }> {
  const scroller = watcher.scroller();
  const isLazy =
    watcher.reactsToScrolling() || window.onscroll || document.querySelector('iframe[loading="lazy"], [onscroll]');
  const nextFrame = (): Promise<unknown> =>
    new Promise((resolve) => {
      requestAnimationFrame(resolve);
      // A frame that is out of view is not painted.
      AbortSignal.timeout(200).onabort = resolve;
    });
  const { changes } = watcher.activity();
  let steps = 0;
  while (isLazy && steps < maxSteps && watcher.activity().changes === changes) {
    const from = scroller.scrollTop;
    const left = scroller.scrollHeight - from - scroller.clientHeight;
    // On a very long page the steps grow, so that its end is still reached.
    scroller.scrollTo({
      top: from + Math.max(scroller.clientHeight * 0.9, left / (maxSteps - steps)),
      behavior: "instant",
    });
    if (scroller.scrollTop <= from) return { steps, isAtEnd: true };
    steps++;
    await nextFrame();
    await nextFrame();
  }
  return { steps, isAtEnd: !isLazy };
}
