import { WebToolsError } from "../errors/index.ts";
import { endpointOf, parseBaseUrl } from "./endpoint.ts";
import { parseLocale } from "./locale.ts";
import {
  type ChainOptions,
  INDEX,
  isChainOptions,
  type ProviderChoice,
  providerName,
  type SearchFunction,
  type SearchOption,
  type SearchProviderOptions,
} from "./options.ts";
import { customSearch } from "./providers/custom.ts";
import { PROVIDER_NAMES, PROVIDERS } from "./providers/index.ts";
import type { Locale, Provider } from "./types.ts";

interface BaseEntry {
  name: string;
  locale: Locale;
  /** What must be set before it can be asked. */
  missing?: string;
}

interface BuiltInEntry extends BaseEntry {
  provider: Provider;
  endpoint: URL;
  apiKey: string;
  /** The option or variable that the key came from. */
  keySource?: string;
  engine?: "google" | "bing";
}

interface CustomEntry extends BaseEntry {
  search: ReturnType<typeof customSearch>;
}

/** A provider with its settings, from the options and the environment. */
export type ProviderEntry = BuiltInEntry | CustomEntry;

/** The providers that will be tried, in order. */
export function resolveProviders(option: SearchOption | undefined, hasBrowser: boolean): ProviderEntry[] {
  const chain: ChainOptions = isChainOptions(option) ? option : { providers: option };
  return [chain.providers ?? defaultChoices()].flat().map((choice) => {
    if (typeof choice === "function") return customEntry(choice, chain);
    return builtInEntry(typeof choice === "string" ? { provider: choice } : choice, chain, hasBrowser);
  });
}

/** A built-in provider that the option does not list, with the option's language and region. */
export function unlistedEntry(name: string, option: SearchOption | undefined, hasBrowser: boolean): ProviderEntry {
  const parsed = providerName.safeParse(name);
  if (!parsed.success) throw new WebToolsError("invalid_config", parsed.error.issues[0]?.message ?? "");
  return builtInEntry({ provider: parsed.data }, isChainOptions(option) ? option : {}, hasBrowser);
}

/** What the provider is sent of its language and region. */
export function supportedLocale(entry: ProviderEntry): Locale {
  if (!("provider" in entry)) return entry.locale;
  return entry.provider.supportedLocale?.(entry.locale, entry.engine) ?? entry.locale;
}

/** Every variable that a provider reads. */
export function searchVariables(): string[] {
  return Object.values(PROVIDERS).flatMap(variablesOf);
}

/** The variable that sets each provider up. */
export function setUpVariables(): string[] {
  return Object.values(PROVIDERS).flatMap((provider) => variablesOf(provider).slice(0, 1));
}

/** The providers whose key or address is in the environment. */
export function providersInEnvironment(): ProviderChoice[] {
  return PROVIDER_NAMES.filter((name) => firstSet(variablesOf(PROVIDERS[name])));
}

function variablesOf({ urlVariables, keyVariables }: Provider): string[] {
  return urlVariables ?? keyVariables ?? [];
}

/** Whoever has set a provider up has chosen where queries go, so its failure does not send them to the others. */
function defaultChoices(): ProviderChoice[] {
  const setUp = providersInEnvironment();
  return setUp.length > 0 ? setUp : PROVIDER_NAMES.filter((name) => PROVIDERS[name].isKeylessDefault);
}

function customEntry(search: SearchFunction, chain: ChainOptions): CustomEntry {
  // An anonymous function takes the name of the property that holds it.
  const name = /^(?:search|providers)?$/.test(search.name) ? "custom" : search.name;
  return { name, locale: parseLocale(chain), search: customSearch(search) };
}

function builtInEntry(options: SearchProviderOptions, chain: ChainOptions, hasBrowser: boolean): ProviderEntry {
  if (options.provider === INDEX)
    return { name: INDEX, locale: {}, search: async (query) => query.searchIndex?.() ?? [] };
  const named = PROVIDERS[options.provider];
  const key = options.apiKey ? { source: "apiKey", value: tidy(options.apiKey) } : firstSet(named.keyVariables);
  const provider = key ? named : (named.keyless ?? named);
  const address = options.baseUrl ?? firstSet(provider.urlVariables)?.value;
  const baseUrl = address ? parseBaseUrl(address) : undefined;

  return {
    name: options.provider,
    locale: parseLocale({ language: options.language ?? chain.language, region: options.region ?? chain.region }),
    missing: missingSetting(provider, { key, baseUrl, hasBrowser }),
    provider,
    endpoint: endpointOf(provider, baseUrl),
    apiKey: key?.value ?? "",
    keySource: key?.source,
    engine: options.engine,
  };
}

function missingSetting(
  provider: Provider,
  { key, baseUrl, hasBrowser }: { key?: SettingValue; baseUrl?: URL; hasBrowser: boolean },
): string | undefined {
  if (provider.needsBrowser && !hasBrowser) return "it needs a browser, and the browser option is false";
  if (provider.urlVariables && !baseUrl) return `set ${provider.urlVariables[0]} or baseUrl to its address`;
  if (provider.keyVariables && !provider.keyOptional && !key) return `set ${provider.keyVariables[0]} or apiKey`;
  if (key && !/^[ -~]+$/.test(key.value)) return `${key.source} has characters that no key has; copy it again`;
  return undefined;
}

/** `source` is the option or variable that gave it. */
type SettingValue = { source: string; value: string };

function firstSet(variables: string[] = []): SettingValue | undefined {
  return variables.map((source) => ({ source, value: tidy(process.env[source] ?? "") })).find(({ value }) => value);
}

/** Some readers of `.env` files leave the quotes on. */
function tidy(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/, "$2");
}
