// A page is read as a desktop browser shows it.
const SCREEN: Record<string, number> = { width: 1280, height: 800, "device-width": 1280, "device-height": 800 };
const SETTINGS: Record<string, string> = {
  orientation: "landscape",
  hover: "hover",
  pointer: "fine",
  scripting: "enabled",
  "prefers-color-scheme": "light",
  "prefers-reduced-motion": "no-preference",
  "forced-colors": "none",
};
const MAX_CHARS = 500;
const PIXELS_IN_EM = 16;

/** Whether a list of media queries holds. What cannot be told does not. */
export function matchesMedia(queries: string): boolean {
  const list = queries.slice(0, MAX_CHARS).trim().toLowerCase();
  return list === "" || list.split(/,|\bor\b/).some(matchesQuery);
}

function matchesQuery(query: string): boolean {
  const isNegated = query.trim().startsWith("not");
  const results = query
    .trim()
    .replace(/^(?:not|only)\b/, "")
    .split(/\band\b/)
    .map((part) => matchesFeature(part.replace(/[()\s]/g, "")));
  return !results.includes(undefined) && results.every(Boolean) !== isNegated;
}

function matchesFeature(feature: string): boolean | undefined {
  if (/^[a-z]+$/.test(feature)) return feature === "screen" || feature === "all";
  const [name = "", value] = feature.split(":");
  if (value === undefined) return matchesRange(feature);
  if (Object.hasOwn(SETTINGS, name)) return SETTINGS[name] === value;
  const comparison = { "min-": ">=", "max-": "<=" }[name.slice(0, 4)];
  return comparison ? matchesRange(`${name.slice(4)}${comparison}${value}`) : undefined;
}

/** As in `width>=48rem` or `400px<width<=700px`. */
function matchesRange(range: string): boolean | undefined {
  const parts = range.split(/([<>]=?)/);
  let holds: boolean | undefined;
  for (let at = 1; at < parts.length; at += 2) {
    const difference = pixelsOf(parts[at - 1] ?? "") - pixelsOf(parts[at + 1] ?? "");
    if (Number.isNaN(difference)) return undefined;
    const sign = parts[at] ?? "";
    holds = holds !== false && (difference === 0 ? sign.endsWith("=") : difference < 0 === sign.startsWith("<"));
  }
  return holds;
}

function pixelsOf(length: string): number {
  if (Object.hasOwn(SCREEN, length)) return SCREEN[length] as number;
  return Number.parseFloat(length) * (length.endsWith("em") ? PIXELS_IN_EM : 1);
}
