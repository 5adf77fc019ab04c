import { type WebTools, WebToolsError } from "@webtools/core";
import {
  describeAge,
  type IndexedSite,
  oneLine,
  openIndexFile,
  parseUrl,
  type SiteIndex,
} from "@webtools/core/adapter";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { type Flags, type Invocation, usageError } from "../arguments.ts";
import { crawlOptionsOf } from "./options.ts";
import { createReporter, say } from "./reporter.ts";

const ACTIONS = ["list", "remove", "changes", "diff"] as const;
const DIFF_TIMEOUT_MS = 10_000;

type IndexAction = (index: SiteIndex, urls: URL[], flags: Flags) => void;

/** Runs `webtools index`: adds or refreshes sites, or else shows or removes what the index holds. */
export async function indexCommand(
  web: WebTools,
  file: string | false | undefined,
  { operands, flags }: Invocation,
  signal: AbortSignal,
): Promise<number> {
  if (!file) throw usageError("The options turn the index off. Name its file with --index.");
  const [action = operands.length === 0 ? "list" : undefined, other] = ACTIONS.filter((name) => flags[name]);
  if (other) throw usageError(`--${action} does not go with --${other}.`);
  if (!action) {
    const reporter = createReporter(flags);
    const report = await web.index(operands, { ...crawlOptionsOf(flags), ...reporter.listeners, signal });
    say(`The index is ${file}.`);
    return reporter.summarizeRefresh(report);
  }
  const urls = operands.map((operand) => parseUrl(operand));
  const index = await openIndexFile(file);
  try {
    ({ list, remove, changes, diff })[action](index, urls, flags);
  } finally {
    index.close();
  }
  return 0;
}

const hostOf = ({ host }: URL): string => host.replace(/^www\./, "");
const placeOf = (url: URL): string => hostOf(url) + url.pathname.replace(/\/$/, "") + url.search;
const ago = (time: number): string => `${describeAge(Date.now() - time)} ago`;
const nameOf = ({ starts, include }: IndexedSite): string =>
  [...starts, ...include.map((pattern) => `--include ${pattern}`)].join(" ");

/** The sites that began at these addresses. A bare host stands for all on it, and no address for all there are. */
function sitesAt(index: SiteIndex, urls: URL[]): IndexedSite[] {
  const all = index.sites();
  if (urls.length === 0) return all;
  const found = urls.flatMap((url) => {
    const onHost = all.filter(({ origins }) =>
      Object.keys(origins).some((own) => hostOf(new URL(own)) === hostOf(url)),
    );
    const begun = onHost.filter(({ starts }) => starts.some((start) => placeOf(new URL(start)) === placeOf(url)));
    const sites = placeOf(url) === hostOf(url) ? onHost : begun;
    if (sites.length > 0) return sites;
    throw new WebToolsError("invalid_input", `No indexed site begins at ${placeOf(url)}. See webtools index --list.`);
  });
  return [...new Set(found)];
}

const list: IndexAction = (index, urls, { json }) => {
  const sites = sitesAt(index, urls).map((site) => ({
    site,
    hasCredentials: Object.values(site.origins).some(({ access }) => access !== ""),
  }));
  if (json) {
    const rows = sites.map(({ site: { starts, include, pages, isWhole, isRunning, refreshedAt }, hasCredentials }) => ({
      ...{ starts, include, pages, isWhole, isRunning, hasCredentials },
      refreshedAt: refreshedAt && new Date(refreshedAt),
    }));
    return console.log(JSON.stringify(rows, null, 2));
  }
  if (sites.length === 0) say("No site has been indexed. Add one with webtools index <url>.");
  for (const { site, hasCredentials } of sites) {
    const facts = [
      `${site.pages} pages`,
      !site.isWhole && "partial",
      site.refreshedAt && `refreshed ${ago(site.refreshedAt)}`,
      site.isRunning && "last run unfinished",
      hasCredentials && "read with credentials",
    ];
    console.log(oneLine(`${nameOf(site)}: ${facts.filter(Boolean).join(", ")}`, 1000));
  }
};

const remove: IndexAction = (index, urls) => {
  if (urls.length === 0) throw usageError("--remove needs the URL of a site.");
  for (const site of sitesAt(index, urls)) {
    index.removeSite(site.id);
    say(`Removed ${nameOf(site)} (${site.pages} pages).`);
  }
};

const changes: IndexAction = (index, urls, { json }) => {
  const sites = sitesAt(index, urls).map((site) => ({ site, found: index.changes(site.id) }));
  const all = sites.flatMap(({ found }) => found.map((change) => ({ ...change, at: new Date(change.at) })));
  if (json) return console.log(JSON.stringify(all, null, 2));
  for (const { site, found } of sites) {
    const last = found.reduce((latest, { at }) => Math.max(latest, at), 0);
    say(`${nameOf(site)}: ${last ? `last changed ${ago(last)}` : "no changes"}.`);
    for (const { kind, url } of found) console.log(`${kind} ${url}`);
  }
};

const diff: IndexAction = (index, [asked, ...others]) => {
  if (!asked || others.length > 0) throw usageError("--diff needs the URL of one page.");
  const all = index.sites().flatMap(({ id }) => index.changes(id).map((change) => ({ id, ...change })));
  const [last] = all.filter(({ url }) => placeOf(new URL(url)) === placeOf(asked)).sort((a, b) => b.at - a.at);
  if (!last)
    throw new WebToolsError(
      "invalid_input",
      `${placeOf(asked)} is not among the last changes. See webtools index --changes.`,
    );
  const { id, url } = last;
  const [before, after] = [index.markdownBefore(id, url), index.page(id, url)?.markdown].map((text) =>
    text ? `${text}\n` : "",
  );
  const options = { headerOptions: FILE_HEADERS_ONLY, timeout: DIFF_TIMEOUT_MS };
  const patch = createTwoFilesPatch(url, url, before ?? "", after ?? "", "before", "after", options);
  if (patch === undefined)
    throw new WebToolsError("too_large", "The two copies differ too much to be compared in time.");
  process.stdout.write(patch);
};
