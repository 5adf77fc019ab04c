import { countryName } from "../locale.ts";

const COUNTRIES = `AD AE AF AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ CA CF CG CH CL CM CN
  CO CR CU CV CY CZ DE DJ DK DO DZ EC EE EG ER ES ET FI FJ FR GA GB GE GH GM GN GQ GR GT HN HR HT HU ID IE IL IN IQ IR
  IS IT JM JO JP KE KG KH KM KP KR KW KZ LB LI LK LR LS LT LU LV LY MA MC MD ME MG MK ML MM MN MR MT MU MV MW MX MY MZ
  NA NE NG NI NL NO NP NZ OM PA PE PG PH PK PL PT PY QA RO RS RU RW SA SD SE SG SI SK SN SO SS SV SY TD TG TH TJ TM TN
  TR TT TW TZ UA UG US UY UZ VE VN YE ZA ZM ZW`.split(/\s+/);
const OWN_NAMES: Record<string, string> = {
  CG: "congo",
  CV: "cape verde",
  CZ: "czech republic",
  MM: "myanmar",
  TR: "turkey",
};

/** Tavily takes English names in lower case, and refuses a country that it does not list. */
export function tavilyCountry(region: string): string | undefined {
  if (!COUNTRIES.includes(region)) return undefined;
  return OWN_NAMES[region] ?? countryName(region)?.toLowerCase().replace("&", "and");
}
