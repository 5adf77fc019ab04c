import { defuse, type Page } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Excerpt } from "../passages/index.ts";
import type { ReadPageOptions } from "../read/index.ts";
import { readForQuery, type SiteParts, type SiteReading } from "../site/index.ts";
import { type CallContext, oneLine, truncate } from "../support/index.ts";
import { layout, noteLine, noteLines, roomForContent } from "./layout.ts";
import type { ToolOutput } from "./types.ts";

export const ANSWER_CHARS = 4000;
const MAX_TITLE_CHARS = 70;
const SEPARATOR = "\n\n";

export interface SiteRequest {
  read: ReadPageOptions;
  query?: string | undefined;
  view?: string | undefined;
  offset?: number | undefined;
  maxChars?: number | undefined;
  links?: boolean | undefined;
}

interface Source extends Excerpt {
  url: string;
  title: string;
  score: number;
  notes: string[];
}

const ENDINGS: Record<SiteReading["stopped"], string> = {
  enough: "",
  exhausted: " No other page is left to read.",
  requests: " That is the limit for one call.",
  deadline: " Time ran out.",
};

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `web_fetch` with `follow`: the best passages of a site, under numbered sources. */
export async function followView(
  url: URL,
  request: SiteRequest,
  parts: SiteParts,
  context: CallContext,
): Promise<ToolOutput> {
  const query = request.query?.trim();
  if (!query)
    throw new WebToolsError("invalid_input", 'follow needs a query. To list the site\'s pages, use view: "map".');
  const maxChars = Math.min(parts.limits.maxChars, request.maxChars ?? ANSWER_CHARS);
  const reading = await readForQuery(url, { ...request.read, query }, parts, context);
  if (request.view && request.view !== "main")
    reading.notes.push(`follow gives passages, so view: "${request.view}" was not used.`);
  const { pages, attempts, requests, stopped, next } = reading;

  async function find(room: number, refine: boolean): Promise<{ sources: Source[]; notes: string[] }> {
    const found = await parts.finder.findAcross(
      pages,
      query ?? "",
      { maxChars: room, links: request.links ?? false, refine, isSite: true },
      context,
    );
    const sources = found.pages.flatMap((excerpt, place) => {
      const { url, title, notes } = pages[place] as Page;
      const score = Math.max(...excerpt.passages.map((passage) => passage.score));
      return excerpt.text ? { ...excerpt, url, title, score, notes } : [];
    });
    return { sources: sources.sort((a, b) => b.score - a.score), notes: found.notes };
  }

  // The sources' own lines take room too, and a first ranking by words shows about how much.
  const suggestions = suggestionsOf(reading, maxChars);
  const roomUnder = (header: string): number => roomForContent(maxChars, header) - suggestions.length;
  const notesFor = ([best]: Source[]): string[] => [
    ...reading.notes,
    ...(best?.notes ?? []).map((note) => `Source 1: ${note}`),
  ];
  const draft = await find(0.85 * roomUnder(headerOf(reading, reading.notes, true, maxChars)), false);
  const room = roomUnder(headerOf(reading, notesFor(draft.sources), true, maxChars));
  const headingChars = draft.sources.reduce(
    (sum, source, place) => sum + blockOf(source, place, maxChars).length - source.text.length,
    0,
  );
  const found = await find(room - Math.max(headingChars, Math.min(200, room / 2)), true);

  // Without a source, the start's own notes may say why, as that of a sign-in page does.
  const notes = [
    ...notesFor(found.sources),
    ...(found.sources.length > 0 ? [] : (pages[0]?.notes ?? [])),
    ...found.notes,
  ];
  const header = headerOf(reading, notes, found.sources.length > 0, maxChars);
  const blocks: string[] = [];
  const shown: Source[] = [];
  for (const source of found.sources) {
    const block = blockOf(source, shown.length, maxChars);
    if (shown.length > 0 && blocks.join("").length + block.length > roomUnder(header)) continue;
    blocks.push(block);
    shown.push(source);
  }
  const content = truncate((blocks.join("") + suggestions).trimEnd(), roomForContent(maxChars, header));
  const sources = shown.map(({ url, title, passages, notes }) => ({ url, title, passages, notes }));
  const passages = sources.flatMap((source, place) =>
    source.passages.map((passage) => ({ ...passage, source: place + 1 })),
  );
  return {
    ...layout(header, content),
    data: {
      url: reading.url,
      title: attempts[0]?.title ?? "",
      view: request.view ?? "main",
      sources,
      passages,
      pages: attempts,
      requests,
      stopped,
      next,
      notes,
    },
  };
}

function headerOf(
  { attempts, requests, stopped }: SiteReading,
  notes: string[],
  hasSources: boolean,
  maxChars: number,
): string {
  const failures = attempts.filter(({ error }) => error).length;
  const failed = failures > 0 ? `; ${failures} more could not be read` : "";
  const effort = `Read ${plural(attempts.length - failures, "page")} of the site in ${plural(requests, "request")}${failed}.`;
  if (maxChars < 400) return hasSources ? "" : noteLine("Nothing that was read matches the query.");
  const miss = hasSources ? [] : ['Nothing on them matches the query. Try other words, or view: "map".'];
  return [effort + ENDINGS[stopped], noteLines([...miss, ...notes], Math.floor(maxChars / 5))]
    .filter(Boolean)
    .join("\n");
}

function blockOf({ title, url, text }: Source, place: number, maxChars: number): string {
  const name = defuse(oneLine(title, Math.min(MAX_TITLE_CHARS, Math.floor(maxChars / 16))));
  return `[source ${place + 1}] ${name}\n${defuse(url)}\n${text}${SEPARATOR}`;
}

/** What would be read next. The addresses are the site's words, so they stand between the markers. */
function suggestionsOf({ next }: SiteReading, maxChars: number): string {
  const urls = next.map(({ url }) => defuse(url));
  while (urls.length > 0 && urls.join(" ").length > maxChars / 20) urls.pop();
  return urls.length > 0 ? noteLine(`Not read, and next in line: ${urls.join(" ")}`) : "";
}
