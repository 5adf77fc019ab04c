import { defuse, type Page } from "../content/index.ts";
import type { Finder, SearchablePage } from "../find/index.ts";
import type { Excerpt, MatchQuality, Passage, Question } from "../passages/index.ts";
import { type CallContext, oneLine, truncate } from "../support/index.ts";
import { joinLines, type LaidOut, layout, noteLine, noteLines, roomForContent } from "./layout.ts";
import { otherWords, PROBABLY_NO_ANSWER, weakMatchNote } from "./weak-match.ts";

export const ANSWER_CHARS = 4000;
const MAX_TITLE_CHARS = 70;
const SEPARATOR = "\n\n";
/** Under this budget, only a weak match is said beside the passages. */
const TIGHT_CHARS = 400;

/** Some pages of one site, however they were come by. */
export interface SitePages {
  pages: (SearchablePage & Pick<Page, "url" | "notes">)[];
  /** One sentence of our own on where they are from, such as "Read 4 pages of the site in 6 requests." */
  origin: string;
  notes: string[];
  /** A line to end the content with. It may have the site's words. */
  closing?: string;
}

export interface SiteQuestion extends Question {
  maxChars: number;
  links?: boolean | undefined;
}

export interface SiteAnswer extends LaidOut {
  data: {
    sources: { url: string; title: string; passages: Passage[]; notes: string[] }[];
    passages: (Passage & { source: number })[];
    weakMatch: boolean;
    notes: string[];
  };
}

interface QuotedPage extends Excerpt {
  url: string;
  title: string;
  score: number;
  notes: string[];
}

interface RankedSources extends MatchQuality {
  /** The best first. */
  sources: QuotedPage[];
  notes: string[];
}

/** The best passages of some pages under numbered sources, and whether they are likely to answer. */
export async function answerFromSite(
  site: SitePages,
  question: SiteQuestion,
  finder: Finder,
  context: CallContext,
): Promise<SiteAnswer> {
  const { pages, closing = "" } = site;
  const { query, alternatives, maxChars, links = false } = question;

  const options = { alternatives, maxChars, links, isSite: true };
  const { select, ...quality } = await finder.rankAcross(pages, query, options, context);

  function find(room: number): RankedSources {
    const excerpts = select(room);
    const sources = pages.flatMap(({ url, title, notes }, place) => {
      const excerpt = excerpts[place] as Excerpt;
      const score = Math.max(...excerpt.passages.map((passage) => passage.score));
      return excerpt.text ? { ...excerpt, url, title, score, notes } : [];
    });
    return { ...quality, sources: sources.sort((a, b) => b.score - a.score) };
  }

  // The header and the sources' own lines take room too, and a first choice shows about how much.
  const roomUnder = (header: string): number => roomForContent(maxChars, header) - closing.length;
  const draft = find(0.85 * roomUnder(site.origin));
  const room = roomUnder(headerOf(site, draft, question).header);
  const headingChars = draft.sources.reduce(
    (sum, source, place) => sum + blockOf(source, place, maxChars).length - source.text.length,
    0,
  );
  const found = find(room - Math.max(headingChars, Math.min(200, room / 2)));

  const { header, notes } = headerOf(site, found, question);
  const blocks: string[] = [];
  const shown: QuotedPage[] = [];
  for (const source of found.sources) {
    const block = blockOf(source, shown.length, maxChars);
    if (shown.length > 0 && blocks.join("").length + block.length > roomUnder(header)) continue;
    blocks.push(block);
    shown.push(source);
  }
  const content = truncate((blocks.join("") + closing).trimEnd(), roomForContent(maxChars, header));
  const sources = shown.map(({ url, title, passages, notes }) => ({ url, title, passages, notes }));
  const passages = sources.flatMap((source, place) =>
    source.passages.map((passage) => ({ ...passage, source: place + 1 })),
  );
  return { ...layout(header, content), data: { sources, passages, weakMatch: found.weakMatch, notes } };
}

function headerOf(site: SitePages, found: RankedSources, { alternatives, maxChars }: SiteQuestion) {
  const [best] = found.sources;
  // Without a source, the first page's own notes may say why, as that of a sign-in page does.
  const pageNotes = best ? best.notes.map((note) => `Source 1: ${note}`) : (site.pages[0]?.notes ?? []);
  const notes = [...site.notes, ...pageNotes, ...found.notes];
  const verdict = best ? PROBABLY_NO_ANSWER : "Nothing that was read matches the query.";
  const nextStep = `Try ${otherWords(alternatives)}, or view: "map". The site may not say.`;
  const warning = found.weakMatch ? weakMatchNote(verdict, found, nextStep, maxChars) : "";
  const details = maxChars < TIGHT_CHARS ? [] : [site.origin, noteLines(notes, Math.floor(maxChars / 5))];
  const header = joinLines([warning && noteLine(warning), ...details]);
  return { header, notes: warning && best ? [warning, ...notes] : notes };
}

function blockOf({ title, url, text }: QuotedPage, place: number, maxChars: number): string {
  const name = defuse(oneLine(title, Math.min(MAX_TITLE_CHARS, Math.floor(maxChars / 16))));
  return `[source ${place + 1}] ${name}\n${defuse(url)}\n${text}${SEPARATOR}`;
}
