import type { Watcher } from "./watcher.ts";

export interface Probe extends ReturnType<Watcher["activity"]> {
  isParsing: boolean;
  /** Whether the page says that it is loading. Looked at only when `closely` is set, as is `textChars`. */
  showsLoading: boolean;
  textChars: number;
}

/** What a frame is doing at this moment. */
export function probe(watcher: Watcher, closely: boolean): Probe {
  const text = closely ? (document.body?.innerText ?? "") : "";
  const saysLoading =
    /^[ \t]*(?:(?:loading|please wait|fetching|chargement|cargando|caricamento|wird geladen|загрузка|加载中|読み込み中)[^\n.]{0,30}|\p{L}+ing(?: [^\n.]{1,24})? ?(?=\.{3}|…))[.…]*[ \t]*$/imu;
  const spinners = '[aria-busy="true"], [class*="spinner" i], [class*="skeleton" i], progress:not([value])';
  return {
    ...watcher.activity(),
    isParsing: document.readyState === "loading",
    showsLoading:
      closely &&
      (saysLoading.test(text) ||
        [...document.querySelectorAll(spinners)].some((each) =>
          each.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
        )),
    textChars: text.trim().length,
  };
}
