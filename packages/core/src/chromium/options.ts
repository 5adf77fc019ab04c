import * as z from "zod";
import { hostEntry } from "../network/index.ts";
import { type Approve, MAX_TIMER_MS } from "../support/index.ts";

/** Which browser is used, and what it may do. */
export interface BrowserOptions {
  /** The Chrome or Chromium to launch. By default `WEBTOOLS_CHROME`, `DS4_CHROME`, the usual places, PATH and Playwright's downloads decide. */
  executablePath?: string;
  /** `false` shows the window. Default true. */
  headless?: boolean;
  /** Chromium's sandbox. Default true, except for root, whom Chromium refuses with it on. */
  sandbox?: boolean;
  /** Further command-line switches for a launched browser. */
  args?: string[];
  /** A profile folder that is kept between runs. It serves one scope: see `profileScope`. */
  userDataDir?: string;
  /** The scope that owns the kept profile; every other one starts empty. Default: calls that name no scope. */
  profileScope?: string;
  /** A running browser to use in place of launching one: a CDP endpoint, or a Playwright server's `ws:` endpoint. */
  connect?: string;
  /**
   * This machine's address as a connected browser reaches it, for the proxy that applies the network policy. Default
   * `127.0.0.1`. With `false` the browser uses its own network, and only the URLs that its pages request are checked.
   */
  proxyHost?: string | false;
  /** A browser that listens on this loopback port is used without approval. Otherwise one is launched on it. */
  debuggingPort?: number;
  /** Asked before the first launch. A yes is remembered. */
  approve?: Approve;
  /** When reading a page uses the browser. Default `auto`: on evidence that scripts build the content. */
  render?: "auto" | "always" | "never";
  /** The size of a page in CSS pixels. Default 1280 by 800. */
  viewport?: { width: number; height: number };
  /** Open tabs, over all scopes. The scope with the most makes room, or else the one idle longest. Default 24. */
  maxPages?: number;
  /** Pages rendered at once for reading and searching. Further ones wait, and scopes take turns. Default 4. */
  maxRenders?: number;
  /** How long an unused scope, or an unused browser, stays open. Default 600,000. */
  idleMs?: number;
  /** Values that the model types as `{{name}}`, on their hosts alone, and that are masked in what it gets back. */
  secrets?: Record<string, { value: string; hosts: string[] }>;
  /** Lets reading use the cookies of its scope's tabs. Such pages reach no other scope and no shared cache. */
  shareCookies?: boolean;
  /** Allows screenshots. */
  screenshots?: boolean;
  /** Allows running scripts in pages. */
  evaluate?: boolean;
  /** Allows the application to read and set cookies and saved logins. Never offered to the model. */
  cookies?: boolean;
  /** Allows the application to send DevTools commands that stay within one page. Never offered to the model. */
  cdp?: boolean;
  /** Allows downloads, which are saved in this folder. */
  downloadDir?: string;
  /** Allows uploads of the files in this folder. */
  uploadDir?: string;
  /** The size of one download. Default 200 MB. */
  maxDownloadBytes?: number;
}

const text = z.string().min(1);
const count = z.number().int().min(1);

export const browserOptions = z.strictObject({
  executablePath: text.optional(),
  headless: z.boolean().optional(),
  sandbox: z.boolean().optional(),
  args: z.array(text).optional(),
  userDataDir: text.optional(),
  profileScope: text.optional(),
  connect: z
    .string()
    .refine((url) => /^(http|ws)s?:\/\//i.test(url) && URL.canParse(url), "expected an http(s) or ws(s) URL")
    .optional(),
  proxyHost: z.union([text, z.literal(false)]).optional(),
  debuggingPort: count.max(65_535).optional(),
  approve: z.custom<Approve>((value) => typeof value === "function", "expected a function").optional(),
  render: z.enum(["auto", "always", "never"]).optional(),
  viewport: z.strictObject({ width: count.max(10_000), height: count.max(10_000) }).optional(),
  maxPages: count.optional(),
  maxRenders: count.optional(),
  idleMs: count.max(MAX_TIMER_MS).optional(),
  secrets: z
    .record(
      z.string().regex(/^[\w.-]{1,64}$/),
      z.strictObject({ value: z.string().regex(/\S/, "expected a value"), hosts: z.array(hostEntry).min(1) }),
      'expected names of letters, digits and "_", each with { value, hosts }',
    )
    .optional(),
  shareCookies: z.boolean().optional(),
  screenshots: z.boolean().optional(),
  evaluate: z.boolean().optional(),
  cookies: z.boolean().optional(),
  cdp: z.boolean().optional(),
  downloadDir: text.optional(),
  uploadDir: text.optional(),
  maxDownloadBytes: count.optional(),
}) satisfies z.ZodType<BrowserOptions>;

export const browserDefaults = {
  viewport: { width: 1280, height: 800 },
  maxPages: 24,
  maxRenders: 4,
  idleMs: 600_000,
  maxDownloadBytes: 200 * 1024 * 1024,
} satisfies BrowserOptions;
