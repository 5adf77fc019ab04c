import { plainEscapes } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";

/** What one robots.txt says to one crawler. */
export interface RobotsRules {
  allows(url: URL): boolean;
  crawlDelayMs: number;
  sitemaps: string[];
  /** The length of the text, as a measure of the memory that the rules take. */
  size: number;
}

/** The package's own types describe a default export, which it does not have. */
type RobotsParser = (
  url: string,
  text: string,
) => {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
};

const RULE_FIELDS = ["allow", "disallow", "crawl-delay"];
/** About a tenth of a second. Real files need a hundredth of this. */
const MAX_MATCHING_STEPS = 30_000_000;

/** Reads a robots.txt for a product token, such as `webtools`. */
export async function parseRobots(origin: string, text: string, token: string): Promise<RobotsRules> {
  const parse = (await import("robots-parser")).default as unknown as RobotsParser;
  const lines = withFewAgents(text.split(/\r\n?|\n/), token);
  const robots = parse(`${origin}/robots.txt`, plainEscapes(lines.join("\n")));
  // For each character of a path, the library takes a step for a plain rule, and one a character for one with a wildcard.
  const stepsPerCharacter = lines.reduce((steps, line) => steps + (line.includes("*") ? line.length : 1), 0);
  return {
    allows(url) {
      // The library escapes its patterns in this way, but not the address.
      const path = plainEscapes(encodeURI(url.pathname + url.search).replaceAll("%25", "%")).replaceAll("*", "%2A");
      if (path === "/robots.txt") return true;
      if (stepsPerCharacter * path.length > MAX_MATCHING_STEPS) throw tooCostly(url);
      return robots.isAllowed(origin + path, token) !== false;
    },
    crawlDelayMs: Math.max(0, robots.getCrawlDelay(token) ?? 0) * 1000,
    sitemaps: robots.getSitemaps(),
    size: text.length,
  };
}

/**
 * The library copies each rule for every agent of its group, though only three matter: this one, `*`, and any other.
 * It also lets any line end a group's list of agents, so the lines that are no rules go last.
 */
function withFewAgents(lines: string[], token: string): string[] {
  const group = new Set<string>();
  const sitemaps: string[] = [];
  const groups = lines.flatMap((line) => {
    const [field = "", value = ""] = (line.split("#", 1)[0] ?? "")
      .split(":", 2)
      .map((part) => part.trim().toLowerCase());
    if (field === "sitemap") sitemaps.push(line);
    if (RULE_FIELDS.includes(field)) {
      group.clear();
      return line;
    }
    if (field !== "user-agent") return [];
    const named = /^(?:\*|[\w-]+)/.exec(value)?.[0];
    const agent = named === token || named === "*" ? named : "(other)";
    if (group.has(agent)) return [];
    group.add(agent);
    return `user-agent: ${agent}`;
  });
  return [...groups, ...sitemaps];
}

function tooCostly({ host }: URL): WebToolsError {
  return new WebToolsError(
    "blocked_by_policy",
    `The robots.txt of ${host} has too many wildcards to check an address of this length. Use another source.`,
  );
}
