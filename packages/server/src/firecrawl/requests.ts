// Fields that are not named here change nothing, and are ignored. That includes `skipTlsVerification`.
import * as z from "zod";
import { RequestError } from "../errors.ts";

const MAX_PAGES = 10_000;
const MAX_LINKS = 100_000;
const MAX_RESULTS = 100;
const MAX_CONCURRENCY = 8;
const MAX_TIMEOUT_MS = 300_000;
const MAX_DELAY_SECONDS = 3600;
const MAX_DOMAINS = 10;

const FORMATS = ["markdown", "links", "html", "rawHtml"];
export const RECENCIES = { "qdr:d": "day", "qdr:w": "week", "qdr:m": "month", "qdr:y": "year" } as const;

/** Forms send every field, and leave those that were not filled in null, false or empty. */
function isBlank(value: unknown, depth = 3): boolean {
  if (typeof value !== "object" || value === null) return !value;
  return depth > 0 && Object.values(value).every((field) => isBlank(field, depth - 1));
}

const refusal = (reason: string) => ({ error: `not supported. ${reason}`, params: { isUnsupported: true } });

/** A field that asks for something that this server cannot do. */
function unsupported(reason = "Leave it out.", isHarmless: (value: unknown) => boolean = () => false) {
  return z
    .unknown()
    .refine((value) => isBlank(value) || isHarmless(value), refusal(reason))
    .transform(() => undefined)
    .optional();
}

/** An object in which null and an empty string count as absent. */
function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const isGiven = ([, value]: [string, unknown]): boolean => value !== null && value !== "";
  const isObject = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
  return z.preprocess(
    (value) => (isObject(value) ? Object.fromEntries(Object.entries(value).filter(isGiven)) : value),
    z.object(shape),
  );
}

const number = z.preprocess((value) => (typeof value === "string" ? Number(value) : value), z.number().min(0));
const count = number.pipe(z.int().min(1));
const upTo = (most: number) => count.transform((value) => Math.min(value, most));
const timeout = number.transform((ms) => Math.min(ms, MAX_TIMEOUT_MS) || undefined).optional();
/** The length is checked first, so that a huge list is refused without an issue for each item. */
const list = <Item extends z.ZodType>(item: Item, most: number) =>
  z.array(z.any()).max(most, `expected at most ${most} items`).pipe(z.array(item));
const texts = (most: number, maxChars: number) =>
  list(z.string().trim().max(maxChars), most)
    .transform((items) => items.filter(Boolean))
    .default([]);
/** A name, or an object with the name as its `type`. */
const kind = z.union([z.string(), z.object({ type: z.string() }).transform(({ type }) => type)]);

const selectors = texts(100, 1000);

const formats = list(
  kind.superRefine((name, context) => {
    if (FORMATS.includes(name)) return;
    const { error, params } = refusal(`Choose from ${FORMATS.join(", ")}.`);
    context.addIssue({ code: "custom", message: `the format "${name.slice(0, 40)}" is ${error}`, params });
  }),
  20,
);

/** The United States is Firecrawl's default, which some clients spell out. */
const isDefaultCountry = (country: unknown): boolean =>
  typeof country === "string" && /^us(?:-generic)?$/i.test(country);
const FROM_HERE = "Requests come from this server's own place.";

const scrapeShape = {
  formats: formats.default([]),
  headers: z.record(z.string(), z.string()).optional(),
  includeTags: selectors,
  excludeTags: selectors,
  onlyMainContent: z.boolean().default(true),
  timeout,
  waitFor: number.optional(),
  maxAge: number.optional(),
  location: fields({ country: unsupported(FROM_HERE, isDefaultCountry), languages: texts(20, 40) }).optional(),
  actions: unsupported("Use the browser tool, at POST /tools/browser."),
  proxy: unsupported("The server's operator chooses the proxy.", (proxy) => proxy === "basic" || proxy === "auto"),
  mobile: unsupported(),
  profile: unsupported(),
  lockdown: unsupported(),
  minAge: unsupported(),
  redactPII: unsupported(),
  checkPromptInjection: unsupported(),
  threatProtection: unsupported(),
  zeroDataRetention: unsupported(),
};

const jobShape = {
  maxConcurrency: number.transform((most) => Math.min(Math.ceil(most), MAX_CONCURRENCY) || undefined).optional(),
  webhook: unsupported("Ask for the job's status."),
  zeroDataRetention: unsupported(),
};

const url = z.string("expected the page's address").trim();
const sitemap = z.enum(["include", "skip", "only"]).optional();
const scrapeOptions = fields(scrapeShape).prefault({});
const ONE_SITE = "A crawl stays on one host. Start one for each.";
const OPERATORS = "Only the server's operator can change that.";

export const scrapeRequest = fields({ ...scrapeShape, url });

export const batchRequest = fields({
  ...scrapeShape,
  ...jobShape,
  urls: list(z.string().trim(), MAX_PAGES),
  ignoreInvalidURLs: z.boolean().default(true),
  appendToId: unsupported("Start another batch."),
});

export const crawlRequest = fields({
  ...jobShape,
  url,
  limit: upTo(MAX_PAGES).default(MAX_PAGES),
  includePaths: texts(100, 300),
  excludePaths: texts(100, 300),
  regexOnFullURL: z.boolean().default(false),
  maxDiscoveryDepth: number.pipe(z.int()).optional(),
  crawlEntireDomain: z.boolean().default(false),
  ignoreQueryParameters: z.boolean().default(false),
  sitemap,
  delay: number.pipe(z.number().max(MAX_DELAY_SECONDS)).optional(),
  scrapeOptions,
  allowExternalLinks: unsupported(ONE_SITE),
  allowSubdomains: unsupported(ONE_SITE),
  ignoreRobotsTxt: unsupported(OPERATORS),
  robotsUserAgent: unsupported(OPERATORS),
  prompt: unsupported("Give includePaths and excludePaths."),
});

export const mapRequest = fields({
  url,
  limit: upTo(MAX_LINKS).default(5000),
  search: z.string().optional(),
  sitemap,
  includeSubdomains: z.boolean().optional(),
  ignoreCache: z.boolean().optional(),
  timeout,
  location: scrapeShape.location,
  threatProtection: unsupported(),
});

export const searchRequest = fields({
  query: z.string("expected the words to search for"),
  limit: upTo(MAX_RESULTS).default(10),
  sources: list(kind, 20)
    .refine((names) => names.length === 0 || names.includes("web"), refusal('Only "web" can be searched.'))
    .default([]),
  tbs: z
    .string()
    .refine((tbs) => Object.hasOwn(RECENCIES, tbs), refusal(`Choose from ${Object.keys(RECENCIES).join(", ")}.`))
    .optional(),
  includeDomains: texts(MAX_DOMAINS, 254),
  excludeDomains: texts(100, 254),
  timeout,
  scrapeOptions: fields({
    ...scrapeShape,
    headers: unsupported("They would go to every site among the results."),
  }).prefault({}),
  categories: unsupported("Use includeDomains."),
  country: unsupported("The server's operator sets the region of searches.", isDefaultCountry),
  location: unsupported("The server's operator sets the region of searches."),
  enterprise: unsupported(undefined, (modes) => String(modes) === "default"),
  threatProtection: unsupported(),
});

export type ScrapeOptions = z.output<typeof scrapeOptions>;
export type BatchRequest = z.output<typeof batchRequest>;
export type CrawlRequest = z.output<typeof crawlRequest>;
export type MapRequest = z.output<typeof mapRequest>;
export type SearchRequest = z.output<typeof searchRequest>;

/** Checks a request's body, and names each field that is wrong or cannot be served. */
export function parseRequest<Request>(schema: z.ZodType<Request>, body: unknown): Request {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, 10);
  const sentences = issues.map(({ path, message }) => {
    const sentence = message.replace(/^Invalid input: /, "").replace(/[^.]$/, "$&.");
    return `${path.join(".").slice(0, 100) || "The body"}: ${sentence}`;
  });
  const isUnsupported = issues.some((issue) => issue.code === "custom" && issue.params?.isUnsupported);
  throw new RequestError(isUnsupported ? "unsupported" : "invalid_input", sentences.join(" "));
}
