import type { Link, Page } from "../../content/index.ts";
import { defuse } from "../../content/index.ts";
import type { Finder, SearchablePage } from "../../find/index.ts";
import type { Model } from "../../summarize/index.ts";
import { type PageWork, summaryOf } from "../../summarize/index.ts";
import { type CallContext, oneLine, timed, truncate } from "../../support/index.ts";
import { jobOn, runJob } from "../../workers/index.ts";
import { headerWithNotes, layout, linkLine, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";
import { PROBABLY_NO_ANSWER, weakMatchNote } from "../weak-match.ts";
import { nextStep, type PassagesRequest } from "./passages.ts";

const LINKS_HEADING = "\n\nLinks:";
/** Kept for links once the budget is large enough for the summary not to miss it. */
const LINK_ROOM_CHARS = 500;
const MIN_SUMMARY_ROOM_CHARS = 700;

const lineOf = ({ text, url }: Link): string => defuse(`\n${linkLine(oneLine(text, 80), url)}`);

function linksWithin(links: Link[], maxChars: number): Link[] {
  let room = maxChars - LINKS_HEADING.length;
  return links.filter((link) => {
    const fits = lineOf(link).length <= room;
    if (fits) room -= lineOf(link).length;
    return fits;
  });
}

interface SummaryViewRequest extends Pick<PassagesRequest, "alternatives" | "maxChars" | "links" | "canFollow"> {
  query?: string | undefined;
}

/** A summary of the page, or the answer to `query`, followed by a few of its links. */
export async function summaryView(
  page: Page & SearchablePage,
  asked: SummaryViewRequest,
  { finder, model }: { finder: Finder; model?: Model | undefined },
  context: CallContext,
): Promise<ToolOutput> {
  const { query, alternatives, maxChars, links: wantsLinks = true } = asked;
  const { markdown, structure, title } = page;
  const job = jobOn(markdown, context);
  const work: PageWork = {
    keySentences: (maxChars) => runJob("keySentences", { markdown, structure, title, maxChars }, job),
    digest: () => runJob("digest", { markdown, structure, title }, job),
    find: (query, maxChars) => finder.find(page, { query, alternatives, maxChars }, context),
  };
  const expectedRoom = roomForContent(maxChars, headerWithNotes(page, [], maxChars));
  const linkRoom =
    wantsLinks && page.links.length > 0
      ? Math.max(0, Math.min(LINK_ROOM_CHARS, expectedRoom - MIN_SUMMARY_ROOM_CHARS))
      : 0;
  const request = { page, query, model, maxChars: expectedRoom - linkRoom };
  const written = await timed(context, "summarize", () => summaryOf(request, work, context));
  const { text, method, links, notes, weakMatch, missingWords = [] } = written;

  const verdict = method === "none" ? "No answer was found." : PROBABLY_NO_ANSWER;
  const step = nextStep(asked, 'view: "outline"');
  const warnings = weakMatch ? [weakMatchNote(verdict, { missingWords }, step, maxChars)] : [];
  const header = headerWithNotes(page, notes, maxChars, warnings[0]);
  const room = roomForContent(maxChars, header);
  const summary = truncate(text, room);
  const shown = linksWithin(wantsLinks ? links : [], room - summary.length);
  const content = summary + (shown.length > 0 ? LINKS_HEADING + shown.map(lineOf).join("") : "");
  const data = { summary, method, links: shown.map((link) => ({ ...link })), notes: [...warnings, ...notes] };
  return { ...layout(header, content), data: weakMatch === undefined ? data : { ...data, weakMatch } };
}
