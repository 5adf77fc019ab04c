import { LRUCache } from "lru-cache";
import { decode } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { findSheetLinks, type LinkedSheets, type StyleSheet } from "../extract/index.ts";
import { isPlainSet } from "../network/index.ts";
import { type CallContext, createSharing, type Limits, withinTime } from "../support/index.ts";
import { runJob } from "../workers/index.ts";
import type { Source } from "./source.ts";
import type { SourceRequest, Sources } from "./sources.ts";

/** A page's linked style sheets. */
export interface PageSheets {
  sheets: LinkedSheets;
  /** Changes when any of them does. */
  id: string;
  notes: string[];
}

/** How the page itself was asked for. */
export type SheetRequest = Pick<SourceRequest, "url" | "headers" | "fresh" | "continuing" | "pacing">;

type SheetLoader = (source: Source, page: SheetRequest, context: CallContext) => Promise<PageSheets>;

interface LoadedSheet {
  /** Absent when there is none, as a browser would find too. */
  sheet?: StyleSheet;
  url: string;
  id: string;
  hasFailed?: boolean;
}

const MAX_SHEETS = 40;
const MAX_SHEET_BYTES = 3 * 1024 * 1024;
const MAX_IMPORT_DEPTH = 3;
const MAX_WAIT_MS = 3000;
const TIME_SHARE = 0.25;
/** Parsing a byte of CSS takes about as long as converting two of HTML. */
const COST = 2;
const MAX_KEPT_RULES = 100_000;
const NOT_LOADED = "A style sheet could not be loaded, so the text may include what it hides from visitors.";

export const NO_SHEETS: PageSheets = { sheets: new Map(), id: "", notes: [] };

/** Fetches sheets as pages are fetched, and parses each once for all the pages of a scope that link to it. */
export function createSheetLoader(sources: Sources, limits: Limits): SheetLoader {
  const bounds = { maxFileBytes: Math.min(limits.maxBytes, MAX_SHEET_BYTES), maxRetries: 0 };
  // A copy of a page keeps its sheets, so that its text and offsets hold for as long as it is cached.
  const ofCopies = new WeakMap<Uint8Array, { fetchedAt: number | undefined; sheets: PageSheets }>();
  const share = createSharing<LoadedSheet>();
  const loaded = new LRUCache<string, LoadedSheet>({
    maxSize: MAX_KEPT_RULES,
    sizeCalculation: ({ sheet }) => 20 + (sheet?.rules.length ?? 0),
    // A crawl must not ask for them with each page, even when pages are not to be reused.
    ttl: Math.max(limits.cacheTtlMs, 60_000),
  });

  async function fetchSheet(request: SourceRequest, context: CallContext): Promise<LoadedSheet> {
    const { body, contentType, url, id } = await sources.fetched({ ...request, ...bounds }, context);
    if (contentType && !/^text\/css/i.test(contentType)) return { url, id: "" };
    const css = decode(body, { contentType }).text;
    const job = { sizeBytes: css.length * COST, owner: context.owner, signal: context.signal };
    return { sheet: await runJob("parseStyleSheet", css, job), url, id };
  }

  function load(url: URL, page: SheetRequest, context: CallContext, deadline: number): Promise<LoadedSheet> {
    const request = requestFor(url, page);
    const key = JSON.stringify([context.scope, request.url, request.headers]);
    const known = request.fresh ? undefined : loaded.get(key);
    if (known) return Promise.resolve(known);
    return share(key, context, async (shared) => {
      const result = await withinTime(deadline - Date.now(), shared.signal, (signal) =>
        fetchSheet(request, { ...shared, signal, emit: () => {}, makeRoom: undefined }),
      ).catch((error): LoadedSheet => {
        shared.signal.throwIfAborted();
        return { url: url.href, id: "", hasFailed: mayHaveMattered(error, url.origin === page.url.origin) };
      });
      loaded.set(key, result);
      return result;
    });
  }

  async function loadAll(source: Source, page: SheetRequest, context: CallContext): Promise<PageSheets> {
    const { addresses, base = "" } = findSheetLinks(source.body);
    if (addresses.length === 0) return NO_SHEETS;
    const deadline = Date.now() + Math.min(MAX_WAIT_MS, context.remainingMs() * TIME_SHARE);
    let count = 0;

    async function withImports(address: string, from: string, depth: number): Promise<LoadedSheet[]> {
      const url = URL.parse(address, from);
      if (!url || !/^https?:$/.test(url.protocol)) return [];
      const isAllowed = ++count <= MAX_SHEETS && depth <= MAX_IMPORT_DEPTH && page.pacing?.allows?.(url) !== false;
      if (!isAllowed) return [{ url: url.href, id: "", hasFailed: true }];
      const own = await load(url, page, context, deadline);
      const imports = own.sheet?.imports.slice(0, MAX_SHEETS) ?? [];
      return [...(await Promise.all(imports.map((one) => withImports(one, own.url, depth + 1)))).flat(), own];
    }

    const baseUrl = URL.parse(base, source.url)?.href ?? source.url;
    const lists = await Promise.all(addresses.map((address) => withImports(address, baseUrl, 0)));
    const sheetsAt = (index: number): StyleSheet[] => lists[index]?.flatMap(({ sheet }) => sheet ?? []) ?? [];
    const all = lists.flat();
    return {
      sheets: new Map(addresses.map((address, index) => [address, sheetsAt(index)])),
      id: all.map(({ id }) => id).join(""),
      notes: all.some(({ hasFailed }) => hasFailed) ? [NOT_LOADED] : [],
    };
  }

  return async (source, page, context) => {
    const known = ofCopies.get(source.body);
    if (known && known.fetchedAt === source.fetchedAt) return known.sheets;
    const sheets = await loadAll(source, page, context);
    ofCopies.set(source.body, { fetchedAt: source.fetchedAt, sheets });
    return sheets;
  };
}

/** The page's own credentials go only to its own origin. */
function requestFor(sheet: URL, page: SheetRequest): SourceRequest {
  const isOwn = sheet.origin === page.url.origin;
  const { username = "", password = "" } = isOwn ? page.url : {};
  return {
    url: Object.assign(new URL(sheet), { username, password }),
    headers: isOwn || !isPlainSet(page.headers ?? {}) ? page.headers : undefined,
    fresh: page.fresh && !page.pacing,
    continuing: page.continuing,
    isWorthKeeping: async () => true,
  };
}

/** A sheet that is gone hides nothing from visitors either, and another site's is mostly a font's or a widget's. */
function mayHaveMattered(error: unknown, isOwn: boolean): boolean {
  if (!(error instanceof WebToolsError)) return true;
  if (error.status === 404 || error.status === 410) return false;
  return isOwn || error.code === "timeout" || error.code === "too_large";
}
