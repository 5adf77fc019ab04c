import * as z from "zod";
import { type BrowserOptions, browserOptions } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { NetworkOptions } from "../network/index.ts";
import { networkOptions } from "../network/index.ts";
import type { CacheStore, Converter, Ocr } from "../read/index.ts";
import { type SearchOption, searchOption } from "../search/index.ts";
import type { Model } from "../summarize/index.ts";
import type { Ask, WebEvent } from "../support/index.ts";
import {
  callback,
  defaultLimits,
  hasMethod,
  isObject,
  type Limits,
  MAX_TIMER_MS,
  squash,
  suggestName,
} from "../support/index.ts";
import { MIN_CHARS } from "../tools/index.ts";
import { convertersOption, ocrOption } from "./format-options.ts";
import {
  type EmbedderOption,
  embedderOption,
  modelOption,
  type RerankerOption,
  rerankerOption,
} from "./model-options.ts";

const TOOL_NAMES = ["web_fetch", "web_search", "browser", "ask_user"] as const;

export type ToolName = (typeof TOOL_NAMES)[number];

/** Everything but functions and instances is plain JSON, so the CLI, MCP, Python and Go take the same options. */
export interface WebToolsOptions {
  /** The tools offered. Default: `web_fetch`, `web_search`, and `ask_user` if `ask` is given. */
  tools?: readonly ToolName[];
  /** Other names for the tools, such as `{ web_fetch: "read_page" }`. */
  names?: Partial<Record<ToolName, string>>;
  limits?: Partial<Limits>;
  /** By default private addresses are refused and proxy variables are honoured. */
  network?: NetworkOptions;
  /** By default an installed Chrome is launched headless on first need. `false` never uses one. */
  browser?: BrowserOptions | false;
  /** Providers in order. Default: those with a key or URL in the environment, or else the keyless ones. */
  search?: SearchOption;
  /** `false` gives link text without addresses, unless a call asks for them. Default `true`. */
  links?: boolean;
  /** Writes summaries and answers. Without one, summaries are sentences taken from the page. */
  model?: Model;
  /** Adds ranking by meaning. `"local"` uses `@webtools/local`. */
  embedder?: EmbedderOption;
  /** Reorders the best passages. `"local"` uses `@webtools/local`. */
  reranker?: RerankerOption;
  /** Readers of further formats, which are asked before the built-in ones. */
  converters?: readonly Converter[];
  /** Reads scans and images. Default: `@webtools/ocr` if it is installed, in English. `false` never uses OCR. */
  ocr?: { language?: string } | Ocr | false;
  /** A Keyv-compatible store for fetched pages, or `false` for no caching. Default: memory, bounded in bytes. */
  cache?: CacheStore | false;
  /** The file where indexed sites are kept. Needs `@webtools/sqlite`. `false` keeps an executable from its default. */
  index?: string | false;
  /** Puts the model's question to the person. */
  ask?: Ask;
  /** Receives progress and timings. It is not waited for, and its errors are ignored. */
  onEvent?: (event: WebEvent) => unknown;
}

const toolName = z.enum(TOOL_NAMES, {
  error: ({ input }) => `there is no tool "${input}". ${suggestName(String(input), TOOL_NAMES)}`,
});
const otherName = z.string().regex(/^[\w-]{1,64}$/, "expected up to 64 letters, digits, _ or -");
const atLeast = (least: number): z.ZodOptional<z.ZodInt> => z.int().min(least).optional();

const limits = z.strictObject({
  timeoutMs: z.number().positive().max(MAX_TIMER_MS).optional(),
  maxChars: atLeast(MIN_CHARS),
  maxBytes: atLeast(1),
  maxRedirects: atLeast(0),
  maxRetries: atLeast(0),
  maxConnectionsPerHost: atLeast(1),
  maxPdfPages: atLeast(1),
  maxInlineBytes: atLeast(0),
  maxCacheBytes: atLeast(1),
  cacheTtlMs: atLeast(0),
  // robots.txt, the start and one more page.
  maxSiteRequests: atLeast(3),
} satisfies Record<keyof Limits, z.ZodType>);

const sections = { limits, network: networkOptions, browser: browserOptions };

const schema = z.strictObject({
  tools: z.array(toolName).optional(),
  names: z.strictObject(Object.fromEntries(TOOL_NAMES.map((name) => [name, otherName.optional()]))).optional(),
  limits: limits.optional(),
  network: networkOptions.optional(),
  browser: z.union([z.literal(false), browserOptions], "expected false, or an object of browser options").optional(),
  search: searchOption.optional(),
  links: z.boolean().optional(),
  model: modelOption.optional(),
  embedder: embedderOption.optional(),
  reranker: rerankerOption.optional(),
  converters: convertersOption.optional(),
  ocr: ocrOption.optional(),
  cache: z
    .custom(
      (value) => value === false || (hasMethod(value, "get") && hasMethod(value, "set")),
      "expected false, or a store with get() and set(), such as a Keyv",
    )
    .optional(),
  index: z.union([z.literal(false), z.string().trim().min(1)], "expected the path of a file, or false").optional(),
  ask: callback.optional(),
  onEvent: callback.optional(),
} satisfies Record<keyof WebToolsOptions, z.ZodType>);

export interface ToolkitSettings extends WebToolsOptions {
  tools: ToolName[];
  limits: Limits;
}

/** Checks options and fills in the defaults. Throws `invalid_config`. */
export function parseOptions(options: unknown): ToolkitSettings {
  const result = schema.safeParse(withoutAbsent(options ?? {}, 2), { error: explainUnknownKeys, jitless: true });
  if (!result.success) throw invalid(result.error.issues.flatMap((issue) => describe(issue, [])).join(" "));
  const parsed = result.data as WebToolsOptions;
  const tools = [
    ...new Set<ToolName>(parsed.tools ?? ["web_fetch", "web_search", ...(parsed.ask ? ["ask_user" as const] : [])]),
  ];
  if (tools.includes("browser") && parsed.browser === false) {
    throw invalid('tools lists "browser", but browser is false. Remove one of the two.');
  }
  if (new Set(tools.map((tool) => parsed.names?.[tool] ?? tool)).size < tools.length) {
    throw invalid("names gives two tools the same name. Make each name different.");
  }
  return { ...parsed, tools, limits: { ...defaultLimits, ...parsed.limits } };
}

/** JSON has no `undefined`, so `null` counts as absent. Users' own objects are left as they are. */
function withoutAbsent(value: unknown, depth: number): unknown {
  if (depth === 0 || !isObject(value)) return value;
  const present = Object.entries(value).filter(([, field]) => field !== null && field !== undefined);
  return Object.fromEntries(
    present.map(([key, field]) => [key, key in sections || key === "names" ? withoutAbsent(field, depth - 1) : field]),
  );
}

function explainUnknownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const known = Object.keys(issue.inst.shape);
  const explain = (key: string): string => {
    const homes = Object.entries(sections).flatMap(([section, { shape }]) =>
      Object.keys(shape)
        .filter((name) => squash(name) === squash(key) && !known.includes(name))
        .map((name) => `${section}.${name}`),
    );
    return `unknown option "${key}". ${homes[0] ? `Did you mean "${homes[0]}"?` : suggestName(key, known)}`;
  };
  return issue.keys.map(explain).join(" ");
}

function describe(issue: z.core.$ZodIssue, above: PropertyKey[]): string[] {
  const path = [...above, ...issue.path];
  // Of a union, the branch that got past the value's type says what is really wrong.
  const isDeeper = (inner: z.core.$ZodIssue): boolean => inner.path.length > 0 || inner.code === "unrecognized_keys";
  const inner =
    issue.code === "invalid_union"
      ? issue.errors.find((issues) => issues.some(isDeeper))
      : issue.code === "invalid_key"
        ? issue.issues
        : undefined;
  if (inner) return inner.flatMap((nested) => describe(nested, path));
  const message = issue.message.replace(/^Invalid input: /, "").replace(/[^.?]$/, "$&.");
  return [path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message];
}

function invalid(problem: string): WebToolsError {
  return new WebToolsError("invalid_config", `Invalid options: ${problem}`);
}
