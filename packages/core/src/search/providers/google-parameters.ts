import { baseLanguage, countryName, isTraditionalChinese } from "../locale.ts";
import { textWithSite } from "../query.ts";
import type { Locale, ProviderCall } from "../types.ts";

const LANGUAGES = `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu hi hr hu hy id is it iw ja
  ka kk km kn ko lo lt lv mk ml mn mr ms mt ne nl no pa pl pt pt-br pt-pt ro ru si sk sl sq sr sv sw ta te th tl tr uk
  ur uz vi zh-cn zh-tw zu`.split(/\s+/);
const OLDER_CODES: Record<string, string> = { he: "iw", nb: "no", fil: "tl" };

function googleLanguage(tag: string): string | undefined {
  const language = baseLanguage(tag);
  if (language === "zh") return isTraditionalChinese(tag) ? "zh-tw" : "zh-cn";
  return [tag.toLowerCase(), OLDER_CODES[language] ?? language].find((code) => LANGUAGES.includes(code));
}

export function googleLocale({ language, region }: Locale): Locale {
  return {
    language: language && googleLanguage(language) && language,
    region: region && countryName(region) && region,
  };
}

/** Google's names for a search's parts, which the APIs that resell it share. */
export function googleParameters(call: ProviderCall): { q: string; hl?: string; gl?: string; tbs?: string } {
  const { query, language, region } = call;
  return {
    q: textWithSite(query),
    hl: language && googleLanguage(language),
    gl: region?.toLowerCase(),
    tbs: query.recency && `qdr:${query.recency[0]}`,
  };
}
