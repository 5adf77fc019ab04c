import * as z from "zod";
import { WebToolsError } from "../errors/index.ts";
import { headersByHost, headersForHost, plainHeaders } from "../network/index.ts";
import type { ReadPageOptions } from "../read/index.ts";
import type { PageSettings } from "./types.ts";

type HeaderSet = Record<string, string>;

const isPlain = (headers: object): headers is HeaderSet =>
  Object.values(headers).every((value) => typeof value === "string");

const selector = z.string("expected a CSS selector").optional();

/** Throws `invalid_config`. Messages never quote a value, since headers hold credentials. */
export function checkPageSettings({ headers, include, exclude }: PageSettings): void {
  if (headers === undefined && include === undefined && exclude === undefined) return;
  const headerSchema = isPlain(Object(headers)) ? plainHeaders : headersByHost;
  const schema = z.object({ headers: headerSchema.optional(), include: selector, exclude: selector });
  const [issue] = schema.safeParse({ headers, include, exclude }, { jitless: true }).error?.issues ?? [];
  if (issue)
    throw new WebToolsError("invalid_config", `Invalid call options: ${issue.path.join(".")}: ${issue.message}.`);
}

/** The call's settings for the page that the call names. */
export function settingsForPage(url: URL, { headers, include, exclude }: PageSettings): ReadPageOptions {
  return { include, exclude, headers: headers && isPlain(headers) ? headers : headersFor(url, { headers }) };
}

/** Headers for a page that webtools chose, such as a search's hit. Only those given for its host may go there. */
export function headersFor(url: URL, { headers }: PageSettings): HeaderSet | undefined {
  return headers && !isPlain(headers) ? headersForHost(headers, url) : undefined;
}
