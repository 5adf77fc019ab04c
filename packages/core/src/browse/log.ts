import type { Page, Request } from "playwright-core";
import { untrustedText, withoutCredentials } from "../content/index.ts";
import { oneLine, truncate } from "../support/index.ts";
import type { LogEntry } from "./types.ts";

/** Of messages and of requests each, so that a flood of one leaves the other. */
const MAX_ENTRIES = 200;
const MAX_ENTRY_CHARS = 400;
/** More than an entry shows, so that a secret is masked before it is cut. */
const MAX_MASKED_CHARS = 5000;
const ASSET_TYPES = new Set(["image", "font", "media"]);

export interface TabLog {
  /** The entries that have all of the query's words. Without one, all but the pictures and fonts that arrived. */
  entries(query: string | undefined): LogEntry[];
}

interface Recorded extends LogEntry {
  order: number;
  isLoadedAsset?: boolean;
}

/** `redact` takes secrets and passwords out of a text, which comes from the tab or goes to an address. */
export function keepLog(page: Page, redact: (text: string, address?: string) => string): TabLog {
  const messages: Recorded[] = [];
  const requests: Recorded[] = [];
  const open = new WeakMap<Request, { entry: Recorded; subject: string }>();
  let order = 0;
  const clean = (text: string, address?: string): string =>
    untrustedText(oneLine(redact(truncate(text, MAX_MASKED_CHARS), address), MAX_ENTRY_CHARS));

  function record(list: Recorded[], entry: LogEntry): Recorded {
    const recorded = { ...entry, order: order++ };
    list.push(recorded);
    // The oldest picture or font goes first, or else the oldest entry.
    const assetAt = list.findIndex(({ isLoadedAsset }) => isLoadedAsset);
    if (list.length > MAX_ENTRIES) list.splice(Math.max(0, assetAt), 1);
    return recorded;
  }

  function conclude(request: Request, outcome: number | string): void {
    const { entry, subject } = open.get(request) ?? {};
    // A page that does not read a reply's body aborts it, after its status has come.
    if (!entry || (entry.status !== undefined && outcome === "ERR_ABORTED")) return;
    const isError = typeof outcome === "string" || outcome >= 400;
    entry.text = `${isError ? "request error" : "request"}: ${subject} ${outcome}`;
    entry.status = typeof outcome === "number" ? outcome : entry.status;
    entry.isLoadedAsset = !isError && ASSET_TYPES.has(request.resourceType());
  }

  page.on("console", (message) => {
    for (const handle of message.args()) handle.dispose().catch(() => {});
    // The browser's own hints are of this type, and DevTools hides them too.
    if (String(message.type()) === "verbose") return;
    // The request's own entry says this, with its address.
    if (message.args().length === 0 && message.text().startsWith("Failed to load resource")) return;
    record(messages, { kind: "console", text: `console.${message.type()}: ${clean(message.text())}` });
  });
  page.on("pageerror", ({ name, message }) => {
    record(messages, { kind: "exception", text: `uncaught error: ${clean(name ? `${name}: ${message}` : message)}` });
  });
  page.on("request", (request) => {
    if (!request.url().startsWith("http") || !URL.canParse(request.url())) return;
    const { href, origin } = withoutCredentials(new URL(request.url()));
    const isOwn = !request.isNavigationRequest() && page.url().startsWith(`${origin}/`);
    const subject = clean(`${request.method()} ${isOwn ? href.slice(origin.length) : href}`, href);
    open.set(request, { entry: record(requests, { kind: "request", text: `request: ${subject} pending` }), subject });
  });
  page.on("response", (response) => conclude(response.request(), response.status()));
  page.on("requestfailed", (request) =>
    conclude(request, request.failure()?.errorText.replace("net::", "") ?? "failed"),
  );

  return {
    entries(query) {
      const words = query?.toLowerCase().split(/\s/).filter(Boolean) ?? [];
      const isWanted = ({ text, isLoadedAsset }: Recorded): boolean =>
        words.length > 0 ? words.every((word) => text.toLowerCase().includes(word)) : !isLoadedAsset;
      const wanted = [...messages, ...requests].filter(isWanted).sort((a, b) => a.order - b.order);
      return wanted.map(({ kind, text, status }) => ({ kind, text, ...(status && { status }) }));
    },
  };
}
