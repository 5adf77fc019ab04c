import * as z from "zod";
import { isPlainSet } from "./headers.ts";
import { parseHostPattern } from "./hosts.ts";
import { parseProxy } from "./proxy.ts";
import type { NetworkOptions } from "./types.ts";

const NOT_A_HOST = "expected a host such as example.com or example.com:8080, with no path";
const host = z.string().refine((entry) => parseHostPattern(entry) !== undefined, NOT_A_HOST);

export { host as hostEntry };

const headerValue = z.string().regex(/^[\t -~\u0080-\u00ff]*$/, "expected a header value: Latin-1 text on one line");

const headerSet = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "expected the name of a header"),
  headerValue,
  'expected headers by host, as in { "example.com": { "authorization": "…" } }, so that they reach no other site',
);
export const headersByHost = z.record(host, headerSet);

/** Either form. A union would not say what is wrong with the one that was meant. */
export const requestHeaders = z.unknown().superRefine((headers, context) => {
  const schema = isPlainSet(Object(headers)) ? headerSet : headersByHost;
  for (const issue of schema.safeParse(headers, { jitless: true }).error?.issues ?? []) context.addIssue({ ...issue });
});

/** Messages never quote a value, since headers and proxy addresses hold credentials. */
export const networkOptions = z.strictObject({
  allowPrivate: z.union([z.boolean(), z.array(host)], "expected true, or a list of hosts").optional(),
  allowHosts: z.array(host).optional(),
  blockHosts: z.array(host).optional(),
  proxy: z
    .custom<string | false>(
      (value) => value === false || (typeof value === "string" && parseProxy(value) !== undefined),
      "expected an http or https URL, or false",
    )
    .optional(),
  headers: headersByHost.optional(),
  userAgent: headerValue.min(1).optional(),
  name: z.string().min(1).optional(),
  robots: z.boolean().optional(),
  resolve: z
    .custom<NetworkOptions["resolve"]>((value) => typeof value === "function", "expected a function")
    .optional(),
  fetch: z.custom<NetworkOptions["fetch"]>((value) => typeof value === "function", "expected a function").optional(),
}) satisfies z.ZodType<NetworkOptions>;
