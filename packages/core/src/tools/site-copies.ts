import type { Page } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Finder } from "../find/index.ts";
import type { Reader } from "../read/index.ts";
import { type Copies, shortlist } from "../site/index.ts";
import type { CallContext } from "../support/index.ts";
import { answerFromSite, type SiteAnswer, type SitePages, type SiteQuestion } from "./site-answer.ts";

/** Each stale page that an answer quotes costs a request, so only the best of them are quoted. */
const MAX_CHECKED_PAGES = 3;

/**
 * An answer from the index's pages, beside any that were just read from the site. Those that it quotes are checked
 * with the site if they are stale, unless that is known to be out of reach.
 */
export async function answerFromCopies(
  copies: Copies,
  site: SitePages & { isOffline?: boolean },
  question: SiteQuestion,
  finder: Finder,
  context: CallContext,
): Promise<SiteAnswer> {
  const storedPages = shortlist(copies, question);
  const liveUrls = new Set(site.pages.map(({ url }) => url));
  const answerWith = (notes: string[], leftOut: string[] = []): Promise<SiteAnswer> => {
    const pages = [...site.pages, ...storedPages().filter(({ url }) => !liveUrls.has(url) && !leftOut.includes(url))];
    return answerFromSite({ ...site, pages, notes: [...notes, ...site.notes] }, question, finder, context);
  };
  const quotedIn = ({ data }: SiteAnswer): string[] =>
    data.sources.map(({ url }) => url).filter((url) => !liveUrls.has(url));

  let answer = await answerWith([]);
  if (site.isOffline) return answerWith([copies.ageOf(quotedIn(answer))]);
  const stale = storedPages().flatMap(({ url }) => (!liveUrls.has(url) && copies.isStale(url) ? url : []));
  if (!quotedIn(answer).some((url) => stale.includes(url))) return answer;

  const best = quotedIn(answer)
    .filter((url) => stale.includes(url))
    .slice(0, MAX_CHECKED_PAGES);
  const unchecked = stale.filter((url) => !best.includes(url));
  const hasChanged = await copies.check(best, context);
  const note = copies.noteOn(best);
  if (note || hasChanged || quotedIn(answer).some((url) => unchecked.includes(url)))
    answer = await answerWith(note ? [note] : [], unchecked);
  return answer;
}

/** Reads search results from the index that gave them. */
export function readerOfCopies(copies: Copies): Pick<Reader, "read"> {
  return {
    async read(url, _options, context): Promise<Page> {
      await copies.check([url.href], context);
      const page = copies.get(url.href);
      if (!page) throw new WebToolsError("http_status", "The page is gone.", { status: 404 });
      return { ...page, links: [] };
    },
  };
}
