import { isRoute, resolveFragment, unexpectedError } from "../content/index.ts";
import type { Conversion } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { CallContext } from "../support/index.ts";
import { ROUTE_NOT_SHOWN, SCRIPTS_NOT_RUN, softErrorNote } from "./notes.ts";
import { isShell, pageOf } from "./page.ts";
import type { Source } from "./source.ts";
import { type SourceRequest, type Sources, withHash } from "./sources.ts";

export type RenderMode = "auto" | "always" | "never";

interface Loading {
  sources: Sources;
  request: SourceRequest;
  inspect(source: Source): Promise<Conversion>;
  context: CallContext;
}

const HOME_ROUTE = /^#!?\/?$/;

function isUnknownPlace({ document }: Conversion, fragment: string): boolean {
  const target = resolveFragment(document, fragment);
  return target !== undefined && target.offset === undefined;
}

/** Whether the fragment names a page that scripts put in place of the one that the HTML holds. */
function namesOtherPage(fragment: string, plain: Conversion): boolean {
  if (isRoute(fragment)) return plain.fragmentsThatMatter !== undefined && !HOME_ROUTE.test(fragment);
  return plain.fragmentsThatMatter === "any" && isUnknownPlace(plain, fragment);
}

/** All the sections of a page share one rendering. A fragment that names none of them may name another page. */
async function renderPage({ sources, request, inspect, context }: Loading, shell: Source | undefined): Promise<Source> {
  const { url } = request;
  if (!url.hash || isRoute(url.hash)) return sources.rendered(request, shell, context);
  const bare = await sources.rendered({ ...request, url: withHash(url, "") }, shell, context);
  return isUnknownPlace(await inspect(bare), url.hash) ? sources.rendered(request, shell, context) : bare;
}

function ignoreRefusal(error: unknown): undefined {
  const isRefusal = error instanceof WebToolsError && ["http_status", "bot_challenge"].includes(error.code);
  // A site that asks for a wait asks it of the browser too.
  if (isRefusal && !error.retryAfterMs && error.status !== 304) return undefined;
  throw error;
}

/** Chooses between what HTTP gives and what a browser shows, and says so when a browser was wanted and not used. */
export async function chooseSource(loading: Loading, mode: RenderMode): Promise<Source> {
  const { sources, request, inspect, context } = loading;
  if (mode === "always") {
    // HTTP still comes first, to tell a page from a PDF. A refusal there may not hold for a browser with its logins.
    const shell = await sources.fetched(request, context).catch(ignoreRefusal);
    const isPage = !shell || (await inspect(shell)).mediaType.includes("html");
    return isPage ? renderPage(loading, shell) : shell;
  }
  const source = await sources.fetched(request, context);
  const plain = await inspect(source);
  const isOtherPage = namesOtherPage(request.url.hash, plain);
  if (plain.isBotChallenge || !(isOtherPage || plain.browserReason)) return source;
  const note = isOtherPage && isRoute(request.url.hash) ? ROUTE_NOT_SHOWN : SCRIPTS_NOT_RUN;
  if (mode === "never") return { ...source, notes: [note, ...source.notes] };
  try {
    const rendered = await (isOtherPage ? sources.rendered(request, source, context) : renderPage(loading, source));
    // Throws when the browser was shown nothing, or a bot check.
    pageOf(rendered, await inspect(rendered));
    return rendered;
  } catch (cause) {
    context.signal.throwIfAborted();
    const error = cause instanceof WebToolsError ? cause : unexpectedError(cause);
    // That it is a sign-in page says more than that it needs a browser.
    if (softErrorNote(request.url.href, source.url, plain.softError) && isShell(plain)) return source;
    if (!isShell(plain)) return { ...source, notes: [`${note} ${error.message}`, ...source.notes] };
    const message = `This page needs a browser, because scripts build its content. ${error.message}`;
    throw new WebToolsError(error.code, message, error);
  }
}
