// A notice of maintenance that comes with status 200 looks like a page that has changed. It gives itself away only by
// standing at several addresses, so a change that could be one waits until the end of the run.
import type { Visit } from "../crawl/visit.ts";
import { pageKey } from "../urls.ts";
import { contentHash, type PageRecord, unpackTrace } from "./store.ts";

const MAX_NOTICE_CHARS = 2000;
/** Bounds the memory. Past this many different texts, the site has plainly changed. */
const MAX_TEXTS = 500;

interface SuspectPage {
  visit: Visit;
  earlier: PageRecord | undefined;
}

interface SuspectGroup {
  held: SuspectPage[];
  /** Whether one of them is new or has lost most of its links, which would cut the crawl short. */
  isDeadEnd: boolean;
  isElsewhereToo: boolean;
}

export interface SuspectPages {
  readonly size: number;
  /** Takes a page that may be such a notice, and says whether it did. */
  hold(visit: Visit, earlier: PageRecord | undefined): boolean;
  /** Whether a page that the crawl did not reach has the text of one that is held. */
  isSentInstead(visit: Visit): boolean;
  /** What was held, and whether it stands in place of several different pages. */
  settle(): (SuspectPage & { isReplacement: boolean })[];
}

export function createSuspectPages(): SuspectPages {
  const groups = new Map<string, SuspectGroup>();
  return {
    get size() {
      return groups.size;
    },
    hold(visit, earlier) {
      const { page, trace, isDetour } = visit;
      if (!page) return false;
      const hash = contentHash(page);
      const isSuspect = earlier ? page.markdown.length <= MAX_NOTICE_CHARS : isDetour;
      if (hash === earlier?.hash || !(groups.has(hash) || (isSuspect && groups.size < MAX_TEXTS))) return false;
      const group = groups.get(hash) ?? { held: [], isDeadEnd: false, isElsewhereToo: false };
      const linksBefore = unpackTrace(earlier?.trace ?? "")?.links.length ?? Number.POSITIVE_INFINITY;
      group.isDeadEnd ||= (trace?.links.length ?? 0) < linksBefore / 2;
      group.held.push({ visit: structuredClone(visit), earlier });
      groups.set(hash, group);
      return true;
    },
    isSentInstead({ page, url, task, isDetour }) {
      const group = page && groups.get(contentHash(page));
      if (!group?.isDeadEnd) return false;
      // A page that has moved for good, or now leads to another stored page, is no sign of anything.
      const hasMoved = pageKey(new URL(url)) !== task.id && (!isDetour || group.held.some(({ earlier }) => earlier));
      if (hasMoved) return false;
      group.isElsewhereToo = true;
      return true;
    },
    settle: () =>
      [...groups.values()].flatMap(({ held, isElsewhereToo }) => {
        const textsBefore = new Set(held.flatMap(({ earlier }) => earlier?.hash ?? []));
        return held.map((each) => ({ ...each, isReplacement: isElsewhereToo || textsBefore.size > 1 }));
      }),
  };
}
