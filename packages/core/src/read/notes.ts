// What a reader is told when a page may not be the one that it asked for, or not all of it.
import type { SoftErrorSign } from "../convert/index.ts";
import { describeAge } from "../support/index.ts";
import type { Source } from "./source.ts";

export const SCRIPTS_NOT_RUN = "Scripts may add content that is missing here.";
export const ROUTE_NOT_SHOWN =
  "This is not the page that the URL's #route names: that needs a browser to run its scripts.";
export const STILL_LOADING = "A part of the page still says that it is loading, so its content is missing.";
export const PUNCTUATION_DROPPED = "The URL was not found as given, so it was read without its trailing punctuation.";
export const TOKEN_HIDDEN = "The page repeats a credential that it was sent, which is shown as ***.";
export const MAY_BE_CUT = "The reply may be incomplete: it gave no length, and its HTML stops before its end tags.";

const SIGN_IN =
  "This is a sign-in page, not the page asked for. That needs a login: use another source, or ask the person.";
const NOT_FOUND = "This page says that what was asked for was not found. Check the address, or search for the page.";
const SENT_HOME = "The site redirected to its home page, so the page asked for may not exist.";

const SIGN_IN_ADDRESS =
  /(?:^|[/._-])(?:(?:log|sign)[-_]?(?:in|on)|sso|saml2?|oauth2?|authori[sz]e|authenticate)(?:$|[/._-])/i;
/** Whoever asks for these gets what they asked for. */
const SIGN_IN_PATH = /\/(?:log|sign)[-_]?(?:in|on)(?:\.\w{2,5}|\/)?$/i;
const NOT_FOUND_PATH = /\/(?:404|(?:404-)?not-found)(?:\.\w{2,5}|\/)?$/i;
/** The root, a language's front page, or their index files. */
const HOME_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?(?:\/(?:index|default|home)(?:\.\w{2,5})?)?\/?$/i;
/** A sign-in page has a short path. An article that happens to have a form has a long one. */
const MAX_SIGN_IN_PATH_CHARS = 30;
/** A copy younger than this is as good as the live page. */
const MIN_NOTED_AGE_MS = 2000;

const siteOf = (url: URL): string => url.host.replace(/^www\./, "");
const placeOf = (url: URL): string => siteOf(url) + url.pathname.replace(/\/$/, "").toLowerCase();

/** Whether an address says where to go back to after signing in. */
function leadsBack(landed: URL, asked: URL): boolean {
  const isBack = (value: string): boolean => /^(?:\/|https?:)/.test(value) && value.includes(asked.pathname);
  return [...landed.searchParams.values()].some(isBack);
}

function isSignInWall(asked: URL, landed: URL, softError: SoftErrorSign | undefined): boolean {
  if (SIGN_IN_PATH.test(asked.pathname)) return false;
  if (softError === "signIn") return true;
  if (placeOf(asked) === placeOf(landed)) return false;
  if (softError === "passwordForm" && landed.pathname.length <= MAX_SIGN_IN_PATH_CHARS) return true;
  const signs = [
    softError === "nameForm" || softError === "passwordForm",
    SIGN_IN_ADDRESS.test(landed.hostname + landed.pathname),
    leadsBack(landed, asked) || landed.searchParams.has("client_id") || landed.searchParams.has("SAMLRequest"),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** What came in place of the page that was asked for. */
export type SoftError = keyof typeof SOFT_ERROR_NOTES;

const SOFT_ERROR_NOTES = { signIn: SIGN_IN, notFound: NOT_FOUND, home: SENT_HOME };

/** Tells a sign-in page, a soft 404 or the home page from the page that was asked for. */
export function softErrorKind(
  askedUrl: string,
  landedUrl: string,
  softError: SoftErrorSign | undefined,
): SoftError | undefined {
  if (!URL.canParse(askedUrl) || !URL.canParse(landedUrl)) return undefined;
  const [asked, landed] = [new URL(askedUrl), new URL(landedUrl)];
  if (isSignInWall(asked, landed, softError)) return "signIn";
  if (softError === "notFound" && !NOT_FOUND_PATH.test(asked.pathname)) return "notFound";
  const isHome = HOME_PATH.test(landed.pathname) && !landed.search && !landed.hash;
  return isHome && siteOf(asked) === siteOf(landed) && !HOME_PATH.test(asked.pathname) ? "home" : undefined;
}

export function softErrorNote(...page: Parameters<typeof softErrorKind>): string | undefined {
  const kind = softErrorKind(...page);
  return kind && SOFT_ERROR_NOTES[kind];
}

/** A copy from the cache, with a note on its age. */
export function withAgeNote(source: Source): Source {
  const ageMs = Date.now() - (source.fetchedAt ?? Date.now());
  if (ageMs < MIN_NOTED_AGE_MS) return source;
  return { ...source, notes: [...source.notes, `Cached copy from ${describeAge(ageMs)} ago; fresh: true reloads it.`] };
}
