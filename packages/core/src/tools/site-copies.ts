import type { Page } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Finder } from "../find/index.ts";
import type { Reader } from "../read/index.ts";
import { type Copies, shortlist } from "../site/index.ts";
import type { CallContext } from "../support/index.ts";
import { answerFromSite, type SiteAnswer, type SitePages, type SiteQuestion } from "./site-answer.ts";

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
  const answerWith = (notes: string[]): Promise<SiteAnswer> => {
    const pages = [...site.pages, ...storedPages().filter(({ url }) => !liveUrls.has(url))];
    return answerFromSite({ ...site, pages, notes: [...notes, ...site.notes] }, question, finder, context);
  };
  const quotedIn = ({ data }: SiteAnswer): string[] =>
    data.sources.map(({ url }) => url).filter((url) => !liveUrls.has(url));

  let answer = await answerWith([]);
  if (site.isOffline) return answerWith([copies.ageOf(quotedIn(answer))]);
  // A page that has changed may make room for another, which is then checked in its turn.
  while (await copies.check(quotedIn(answer), context)) answer = await answerWith([]);
  const note = copies.noteOn(quotedIn(answer));
  return note ? answerWith([note]) : answer;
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
