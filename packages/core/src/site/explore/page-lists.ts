import { quoting } from "../../content/index.ts";
import type { CallContext } from "../../support/index.ts";
import { isSitemapRefusal, readSitemap } from "../sitemap.ts";
import { siteOf } from "../urls.ts";
import type { Explorer } from "./explorer.ts";
import { labelsOf } from "./labels.ts";
import { CLEAR_RELEVANCE } from "./relevance.ts";
import { MAX_INDEX_BYTES, searchIndexesOf } from "./search-indexes/index.ts";

// Each function here reads a kind of file in which a site lists its own pages, and says whether it named any.

/** A generator's index says about as much as this many hub pages. */
const HUBS_IN_AN_INDEX = 5;

export async function readSearchIndexes(explorer: Explorer, context: CallContext): Promise<boolean> {
  const { session, pages, wordings, candidates } = explorer;
  const indexes = pages[0] ? searchIndexesOf(pages[0]) : [];
  let hasPages = false;
  for (const { url, read, isFallback } of indexes) {
    if (isFallback && (wordings.words.length === 0 || (explorer.ranked()[0]?.relevance ?? 0) > CLEAR_RELEVANCE))
      continue;
    // An index is only a help, so one that is missing or malformed costs nothing but its request.
    const found = await session.attempt(context, async (within) =>
      read(await session.download(url, MAX_INDEX_BYTES, within), wordings),
    );
    if (found instanceof Error) continue;
    const { labels = [], scores = [], more = [] } = found;
    hasPages ||= labels.length + scores.length > 0;
    await explorer.learn(labels, context);
    for (const [address, score] of scores) Object.assign(candidates.at(address) ?? {}, { content: score });
    indexes.push(...more);
  }
  if (hasPages) explorer.hubsRead += HUBS_IN_AN_INDEX;
  return hasPages;
}

/** The nearest one to the start counts: docs in a folder, as on GitHub Pages, have their own. */
export async function readLlmsText(explorer: Explorer, context: CallContext): Promise<boolean> {
  const { session } = explorer;
  const [, topFolder = ""] = /^(\/[^/]+)\//.exec(session.home.pathname) ?? [];
  const paths = ["llms.txt", `${topFolder}/llms.txt`, "/llms.txt"];
  for (const address of new Set(paths.map((path) => new URL(path, session.home).href))) {
    const opened = await session.attempt(context, (within) => session.open(new URL(address), within));
    // Many sites answer any address with their front page.
    if (opened instanceof Error || opened.page.contentType === "text/html") continue;
    await explorer.learn(labelsOf(opened.page), context);
    return opened.page.links.length > 0;
  }
  return false;
}

/** Reads at most `maxFiles` of them. When the start itself is a sitemap, its failure is the call's. */
export async function readSitemaps(explorer: Explorer, maxFiles: number, context: CallContext): Promise<boolean> {
  const { session, notes } = explorer;
  const isStart = explorer.pages.length === 0;
  const roots = isStart ? [session.home] : session.client.sitemapsOf(session.home);
  const waiting = roots.map((url) => ({ url, above: [] as string[] }));
  const queued = new Set(roots.map(({ href }) => href));
  let hasPages = false;
  let refusal: Error | undefined;

  for (const [count, { url, above }] of waiting.entries()) {
    if (count >= maxFiles || session.stepsLeft() <= 0) {
      if (count > 0) notes.push(`${waiting.length - count} of the site's sitemaps were not read.`);
      break;
    }
    const sitemap = await session.attempt(context, (within) => readSitemap(url, above, session, within));
    if (sitemap instanceof Error) {
      refusal ??= sitemap;
      if (isSitemapRefusal(sitemap)) notes.push(quoting(sitemap.message, url.href));
      continue;
    }
    hasPages ||= sitemap.pages.length > 0 && !sitemap.isFeed;
    await explorer.learn(
      sitemap.pages.map(({ href }) => ({ url: href })),
      context,
    );
    const path = [...above, url.href];
    for (const next of sitemap.sitemaps) {
      const isLoop = path.includes(next.href);
      if (siteOf(next) === siteOf(url) && (isLoop || !queued.has(next.href))) waiting.push({ url: next, above: path });
      queued.add(next.href);
    }
  }
  if (isStart && refusal && !hasPages) throw refusal;
  return hasPages;
}
