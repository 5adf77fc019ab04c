import type { Locale } from "./types.ts";

/** The canonical tag for `de`, `pt-br` or `en_US.UTF-8`. */
export function parseLanguage(text: string): string | undefined {
  const tag = text.replace(/\..*/, "").replaceAll("_", "-");
  return /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?$/i.test(tag) ? new Intl.Locale(tag).baseName : undefined;
}

export function parseRegion(text: string): string | undefined {
  return /^[a-z]{2}$/i.test(text) ? text.toUpperCase().replace("UK", "GB") : undefined;
}

export function parseLocale(options: { language?: string; region?: string }): Locale {
  const language = parseLanguage(options.language ?? "");
  const region = options.region ?? (language && new Intl.Locale(language).region);
  return { language, region: parseRegion(region ?? "") };
}

/** The language alone, without script or country, under the code that most lists use. */
export function baseLanguage(tag: string): string {
  const { language } = new Intl.Locale(tag);
  return language === "no" ? "nb" : language;
}

/** The country where a language is most likely spoken, unless its tag names one. */
export function likelyRegion(tag: string): string | undefined {
  return new Intl.Locale(tag).maximize().region;
}

export function isTraditionalChinese(tag: string): boolean {
  return new Intl.Locale(tag).maximize().script === "Hant";
}

/**
 * The nearest of an engine's markets, which are tags such as `de-CH` with each country's usual one first. The country
 * counts for more than the language. With neither, or with a country that is not listed, there is none.
 */
export function nearestMarket({ language, region }: Locale, markets: readonly string[]): string | undefined {
  const speaks = (market: string): boolean => language !== undefined && market.startsWith(`${baseLanguage(language)}-`);
  if (region) {
    const local = markets.filter((market) => market.endsWith(`-${region}`));
    return local.find(speaks) ?? local[0];
  }
  if (!language) return undefined;
  const spoken = markets.filter(speaks);
  return spoken.find((market) => market.endsWith(`-${likelyRegion(language)}`)) ?? spoken[0];
}

/** The parts of a locale that its nearest market keeps. */
export function withinMarkets(locale: Locale, markets: readonly string[]): Locale {
  const market = nearestMarket(locale, markets);
  if (!market) return {};
  const keepsLanguage = locale.language && market.startsWith(`${baseLanguage(locale.language)}-`);
  return { language: keepsLanguage ? locale.language : undefined, region: locale.region };
}

/** A country's English name. Nothing for letters that stand for no country. */
export function countryName(region: string): string | undefined {
  if (["EU", "EZ", "QO", "UN", "ZZ"].includes(region)) return undefined;
  return new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(region);
}
