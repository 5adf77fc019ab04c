const list = (tags: string): string[] => tags.split(/\s+/);

/** The markets that Microsoft documents, which are the ones that resellers take. */
export const DOCUMENTED_MARKETS = list(`da-DK de-AT de-CH de-DE en-AU en-CA en-GB en-ID en-IN en-MY en-NZ en-PH en-US
  en-ZA es-AR es-CL es-ES es-MX es-US fi-FI nl-BE fr-BE fr-CA fr-CH fr-FR it-IT ja-JP ko-KR nb-NO nl-NL pl-PL pt-BR
  ru-RU sv-SE tr-TR zh-CN zh-HK zh-TW`);

/** With the larger of the further countries on Bing's own settings page. */
export const PAGE_MARKETS = DOCUMENTED_MARKETS.concat(
  list(`ar-AE ar-DZ ar-EG ar-IQ ar-JO ar-KW ar-MA ar-QA ar-SA ar-TN bg-BG bn-BD cs-CZ el-GR en-CY en-GH en-IE en-NG
  en-SG en-UG es-BO es-CO es-CR es-DO es-EC es-GT es-PE es-PY es-UY es-VE et-EE fa-IR fr-CI fr-LU fr-SN he-IL hr-HR
  hu-HU id-ID is-IS kk-KZ lt-LT lv-LV ms-MY pt-AO pt-PT ro-RO sk-SK sl-SI sw-KE th-TH uk-UA ur-PK vi-VN`),
);
