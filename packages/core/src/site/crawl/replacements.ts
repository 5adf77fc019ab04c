// A site that is down, or no longer knows a login, often answers with status 200 and some other page.
import { WebToolsError } from "../../errors/index.ts";
import type { OpenPage } from "../../read/index.ts";
import { pageKey } from "../urls.ts";
import { contentFingerprint } from "./fingerprints.ts";
import type { PageTrace } from "./trace.ts";

const SIGN_IN = "The site sent a sign-in page in its place. Give a login that is valid, and run this again.";
const SENT_HOME = "The site sent its home page in its place, as it may when a login has ended. Check the login.";
const DETOUR =
  "The site sent another page in its place for now, as during maintenance or after a login ends. Try again later.";
const NOT_FOUND = "The site says that the page was not found.";

export const detourError = (): WebToolsError => new WebToolsError("http_status", DETOUR, { retryable: true });

/** Whether the site says that there is no such page. */
export const isGone = ({ status }: WebToolsError): boolean => status === 404 || status === 410;

interface ExpectedPage {
  /** Whether an earlier run read a page at this address. */
  wasStored: boolean;
  isStart?: boolean | undefined;
  trace: PageTrace | undefined;
  hasLogin: boolean;
}

/** The failure that a reply amounts to, if it is not the page that was asked for. */
export function replacementError(asked: URL, opened: OpenPage, expected: ExpectedPage): WebToolsError | undefined {
  const { page, softError, isTemporaryRedirect } = opened;
  const { wasStored, trace, hasLogin } = expected;
  if (softError === "signIn") return new WebToolsError("http_status", SIGN_IN, { status: 401 });
  if (softError === "home" && hasLogin && isTemporaryRedirect) return new WebToolsError("http_status", SENT_HOME);
  if (!wasStored) return undefined;
  if (softError === "notFound" && trace && !trace.softError)
    return new WebToolsError("http_status", NOT_FOUND, { status: 404 });
  // A front page may come to lead on to a language or a version, but not to a dead end.
  if (expected.isStart && page.links.length > 0) return undefined;
  const isElsewhere = isTemporaryRedirect && pageKey(new URL(page.url)) !== pageKey(asked);
  return isElsewhere && contentFingerprint(page) !== trace?.content ? detourError() : undefined;
}
