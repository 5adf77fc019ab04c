import * as z from "zod";
import { isObject, suggestName } from "../support/index.ts";
import { parseBaseUrl } from "./endpoint.ts";
import { parseLanguage, parseRegion } from "./locale.ts";
import { PROVIDER_NAMES, type SearchProviderName } from "./providers/index.ts";
import type { Recency } from "./types.ts";

/** The sites in the `index` option. It has no address or key, and so no row in the table of providers. */
export const INDEX = "index";

/** A provider of your own. Resolve to `[]` when nothing matches, and throw to let the next provider try. */
export type SearchFunction = (
  query: string,
  options: { limit: number; site?: string; recency?: Recency; language?: string; region?: string; signal: AbortSignal },
) => CustomHit[] | Promise<CustomHit[]>;

interface CustomHit {
  url: string;
  title?: string;
  snippet?: string;
  /** The date of publication, in ISO 8601. */
  date?: string;
}

interface LocaleOptions {
  /** The language of results, such as `de` or `pt-BR`. */
  language?: string;
  /** The country to search from, such as `DE`. By default the one in `language`, if it names one. */
  region?: string;
}

export interface SearchProviderOptions extends LocaleOptions {
  provider: SearchProviderName | typeof INDEX;
  /** By default from the provider's usual environment variable, such as `BRAVE_API_KEY`. */
  apiKey?: string;
  /** Replaces the provider's address: an origin, a path prefix or the whole endpoint. It is trusted. */
  baseUrl?: string;
  /** The engine behind `serpapi`. Default `google`. */
  engine?: "google" | "bing";
}

export type ProviderChoice = SearchProviderOptions["provider"] | SearchProviderOptions | SearchFunction;

export interface ChainOptions extends LocaleOptions {
  /** By default those with a key or URL in the environment, or else the keyless ones. */
  providers?: ProviderChoice | ProviderChoice[];
}

/** One provider, several in the order in which they are tried, or either with a language and region for all. */
export type SearchOption = ProviderChoice | ProviderChoice[] | ChainOptions;

const NAMES = [...PROVIDER_NAMES, INDEX] as const;

export const providerName = z
  .string({ error: `Name a provider: ${NAMES.join(", ")}.` })
  .transform((name) => name.trim().toLowerCase())
  .pipe(
    z.enum(NAMES, {
      error: ({ input }) => unknownWord("search provider", String(input), NAMES),
    }),
  );

/** Blank text counts as absent, as an unset variable in a config template leaves it. */
function optionalText(parse: (text: string) => unknown, error: string): z.ZodType<string | undefined> {
  return z
    .string()
    .nullish()
    .transform((text) => text?.trim() || undefined)
    .refine((text) => text === undefined || parse(text) !== undefined, { error })
    .optional();
}

const localeFields = {
  language: optionalText(parseLanguage, 'Expected a language code, such as "de" or "pt-BR".'),
  region: optionalText(parseRegion, 'Expected a two-letter country code, such as "DE".'),
};

function strictObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => unknownWord("option", key, Object.keys(shape))).join(" ")
        : "Expected a provider's name, an object with `provider`, or a function.",
  });
}

/** Picks the schema by the value's shape. A union would bury the one useful message among those of its other arms. */
function byShape<T>(choose: (value: unknown) => z.ZodType): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    const parsed = choose(value).safeParse(value);
    for (const { message, path } of parsed.error?.issues ?? []) context.addIssue({ code: "custom", message, path });
    return parsed.data as T;
  });
}

const providerOptions = strictObject({
  provider: providerName,
  apiKey: optionalText(String, "Expected a key."),
  baseUrl: optionalText(parseBaseUrl, 'Expected an http or https address, such as "http://localhost:8080".'),
  engine: z.enum(["google", "bing"]).optional(),
  ...localeFields,
}).refine(({ provider, engine }) => engine === undefined || provider === "serpapi", {
  path: ["engine"],
  error: "Only serpapi takes an engine.",
});

const choice = byShape<ProviderChoice>((value) => {
  if (typeof value === "function") return z.unknown();
  return typeof value === "string" ? providerName : providerOptions;
});

const choices = byShape<ProviderChoice | ProviderChoice[]>((value) =>
  Array.isArray(value) ? z.array(choice).min(1, "List at least one provider, or leave the option out.") : choice,
);

const chainOptions = strictObject({ providers: choices.optional(), ...localeFields });

export function isChainOptions(option: unknown): option is ChainOptions {
  if (!isObject(option)) return false;
  return "providers" in option || !["provider", "apiKey", "baseUrl"].some((key) => key in option);
}

export const searchOption: z.ZodType<SearchOption> = byShape((value) =>
  isChainOptions(value) ? chainOptions : choices,
);

function unknownWord(kind: string, word: string, known: readonly string[]): string {
  // Something long is more likely a key in the wrong place than a typo, so it is not repeated.
  return `Unknown ${kind}${word.length <= 20 ? ` "${word}"` : ""}. ${suggestName(word, known)}`;
}
