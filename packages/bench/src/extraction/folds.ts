import { type CorpusPage, hashPoint, PLACEHOLDER_URL } from "./corpus.ts";

export const FOLDS = [0, 1, 2, 3, 4];

/** The registrable domain, near enough, looking through web archives. */
function siteOf({ url, id }: CorpusPage): string {
  const host = URL.parse(url.replace(/^https?:\/\/web\.archive\.org\/web\/[^/]+\//, ""))?.hostname;
  if (!host || url === PLACEHOLDER_URL) return id;
  const labels = host.split(".");
  return labels.slice(/\.(?:com?|org|net|gov|ac|edu)\.\w\w$/.test(host) ? -3 : -2).join(".");
}

/** All pages of a site share a fold, in every corpus, so that no model is scored on a template that it has seen. */
export function foldOf(page: CorpusPage): number {
  return Math.floor(hashPoint(`fold/${siteOf(page)}`) * FOLDS.length);
}
