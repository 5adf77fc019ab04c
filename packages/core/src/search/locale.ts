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
  return { language, region: parseRegion(options.region ?? (language && new Intl.Locale(language).region) ?? "") };
}

/** A language and a country together, for engines that take both or neither. The likeliest fills in for one missing. */
export function marketOf(locale: Locale): { language: string; region: string; script?: string } {
  const likely = new Intl.Locale(locale.language ?? "und", { region: locale.region }).maximize();
  return { language: likely.language ?? "en", region: likely.region ?? "US", script: likely.script };
}

/** The market as a tag, such as `de-CH`. `en-US` when nothing is set. */
export function marketTag(locale: Locale): string {
  const { language, region } = marketOf(locale);
  return `${language}-${region}`;
}
