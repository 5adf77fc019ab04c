// biome-ignore-all lint/performance/useDomNodeTextContent: only displayed text counts
import type { Watcher } from "./watcher.ts";

export interface FrameProbe extends ReturnType<Watcher["activity"]> {
  isMarked: boolean;
  /** Whether the document, or a deferred script of it, has yet to be run through. */
  isParsing: boolean;
  /** Whether a popup or dialog is fading in or out after an action, so that it is neither there nor gone. */
  isFading: boolean;
  /** Whether the page says that it is loading. Looked at only when `closely` is set, as are the next two. */
  showsLoading: boolean;
  textChars: number;
  isBlank: boolean;
}

/** What a frame is doing at this moment. */
export function probe(watcher: Watcher, closely: boolean): FrameProbe {
  const text = closely ? (document.body?.innerText ?? "") : "";
  const saysLoading =
    /^[ \t]*(?:(?:loading|please wait|fetching|chargement|cargando|caricamento|wird geladen|загрузка|加载中|読み込み中)[^\n.]{0,30}|\p{L}+ing(?: [^\n.]{1,24})? ?(?=\.{3}|…))[.…]*[ \t]*$/imu;
  const spinners = '[aria-busy="true"], [class*="spinner" i], [class*="skeleton" i], progress:not([value])';
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  function fadesLayer({ effect, playState }: Animation): boolean {
    const MAX_FADE_MS = 500;
    if (playState !== "running" || !(effect instanceof KeyframeEffect) || !effect.target?.childElementCount)
      return false;
    if (Number(effect.getComputedTiming().endTime) > MAX_FADE_MS || effect.pseudoElement) return false;
    const isLayer = (each: Element): boolean => /absolute|fixed/.test(getComputedStyle(each).position);
    const isLarge = effect.target.clientWidth > 40 && effect.target.clientHeight > 20;
    return (
      isLarge &&
      effect.getKeyframes().some((frame) => "opacity" in frame) &&
      watcher.pathOf(effect.target).slice(0, 3).some(isLayer)
    );
  }
  const isShown = (each: Element): boolean => each.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const hasSpinner = (): boolean => [...document.querySelectorAll(spinners)].some(isShown);
  return {
    ...watcher.activity(),
    isFading: watcher.isMarked() && watcher.roots().some((root) => root.getAnimations().some(fadesLayer)),
    isMarked: watcher.isMarked(),
    isParsing:
      document.readyState === "loading" ||
      (document.readyState === "interactive" && timing?.domContentLoadedEventEnd === 0),
    showsLoading: closely && (saysLoading.test(text) || hasSpinner()),
    // Menus and footers often come long before the content.
    textChars: ((closely && document.querySelector("main")?.innerText) || text).trim().length,
    isBlank:
      !text.trim() &&
      document.scripts.length > 0 &&
      watcher.roots().length === 1 &&
      !document.querySelector("input, button, img"),
  };
}
