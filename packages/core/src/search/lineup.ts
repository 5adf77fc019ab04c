import { WebToolsError } from "../errors/index.ts";
import { endpointOf, parseBaseUrl } from "./endpoint.ts";
import { parseLocale } from "./locale.ts";
import {
  type ChainOptions,
  isChainOptions,
  type ProviderChoice,
  providerName,
  type SearchFunction,
  type SearchOption,
  type SearchProviderName,
  type SearchProviderOptions,
} from "./options.ts";
import { bing } from "./providers/bing.ts";
import { brave } from "./providers/brave.ts";
import { customSearch } from "./providers/custom.ts";
import { duckduckgo } from "./providers/duckduckgo.ts";
import { exa } from "./providers/exa.ts";
import { google } from "./providers/google.ts";
import { parallel } from "./providers/parallel.ts";
import { searxng } from "./providers/searxng.ts";
import { serpapi } from "./providers/serpapi.ts";
import { serper } from "./providers/serper.ts";
import { tavily } from "./providers/tavily.ts";
import type { Locale, Provider } from "./types.ts";

const PROVIDERS: Record<SearchProviderName, Provider> = {
  google,
  bing,
  duckduckgo,
  brave,
  tavily,
  exa,
  serper,
  serpapi,
  searxng,
  parallel,
};

// A server of one's own comes first, since whoever runs one wants queries to stay with it.
const FROM_ENVIRONMENT: SearchProviderName[] = ["searxng", "brave", "tavily", "exa", "serper", "serpapi"];
const KEYLESS: SearchProviderName[] = ["tavily", "exa", "parallel", "duckduckgo", "bing"];

interface Placed {
  name: string;
  locale: Locale;
  /** What must be set before it can be asked. */
  missing?: string;
}

export interface BuiltIn extends Placed {
  provider: Provider;
  endpoint: URL;
  apiKey: string;
  /** The option or variable that the key came from. */
  keySource?: string;
  engine?: "google" | "bing";
}

interface Custom extends Placed {
  search: ReturnType<typeof customSearch>;
}

/** A provider with its settings, from the options and the environment. */
export type Entry = BuiltIn | Custom;

/** The providers that will be tried, in order. */
export function lineUp(option: SearchOption | undefined, hasBrowser: boolean): Entry[] {
  const chain: ChainOptions = isChainOptions(option) ? option : { providers: option };
  return [chain.providers ?? defaultChoices()].flat().map((choice) => {
    if (typeof choice === "function") return customEntry(choice, chain);
    return builtInEntry(typeof choice === "string" ? { provider: choice } : choice, chain, hasBrowser);
  });
}

/** A built-in provider that the option does not list, with the option's language and region. */
export function unlistedEntry(name: string, option: SearchOption | undefined, hasBrowser: boolean): Entry {
  const parsed = providerName.safeParse(name);
  if (!parsed.success) throw new WebToolsError("invalid_config", parsed.error.issues[0]?.message ?? "");
  return builtInEntry({ provider: parsed.data }, isChainOptions(option) ? option : {}, hasBrowser);
}

/** What the provider is sent of its language and region. */
export function supportedLocale(entry: Entry): Locale {
  if (!("provider" in entry)) return entry.locale;
  return entry.provider.supportedLocale?.(entry.locale, entry.engine) ?? entry.locale;
}

function defaultChoices(): ProviderChoice[] {
  const isSet = (name: SearchProviderName): boolean =>
    firstSet(PROVIDERS[name].urlVariables ?? PROVIDERS[name].keyVariables) !== undefined;
  return [...new Set([...FROM_ENVIRONMENT.filter(isSet), ...KEYLESS])];
}

function customEntry(search: SearchFunction, chain: ChainOptions): Custom {
  // An anonymous function takes the name of the property that holds it.
  const name = /^(?:search|providers)?$/.test(search.name) ? "custom" : search.name;
  return { name, locale: parseLocale(chain), search: customSearch(search) };
}

function builtInEntry(options: SearchProviderOptions, chain: ChainOptions, hasBrowser: boolean): BuiltIn {
  const named = PROVIDERS[options.provider];
  const key = options.apiKey ? { source: "apiKey", value: tidy(options.apiKey) } : firstSet(named.keyVariables);
  const provider = key ? named : (named.keyless ?? named);
  const address = options.baseUrl ?? firstSet(provider.urlVariables)?.value;
  const baseUrl = address ? parseBaseUrl(address) : undefined;

  let missing: string | undefined;
  if (provider.needsBrowser && !hasBrowser) missing = "it needs a browser, and the browser option is false";
  else if (provider.urlVariables && !baseUrl) missing = `set ${provider.urlVariables[0]} or baseUrl to its address`;
  else if (provider.keyVariables && !provider.keyOptional && !key)
    missing = `set ${provider.keyVariables[0]} or apiKey`;
  else if (key && !/^[ -~]+$/.test(key.value)) missing = `${key.source} has characters that no key has; copy it again`;

  return {
    name: options.provider,
    locale: parseLocale({ language: options.language ?? chain.language, region: options.region ?? chain.region }),
    missing,
    provider,
    endpoint: endpointOf(provider, baseUrl),
    apiKey: key?.value ?? "",
    keySource: key?.source,
    engine: options.engine,
  };
}

function firstSet(variables: string[] = []): { source: string; value: string } | undefined {
  return variables.map((source) => ({ source, value: tidy(process.env[source] ?? "") })).find(({ value }) => value);
}

/** Some readers of `.env` files leave the quotes on. */
function tidy(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/, "$2");
}
