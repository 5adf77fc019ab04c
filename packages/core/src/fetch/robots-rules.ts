export interface Rule {
  allows: boolean;
  pattern: string;
}

/** The rules of a robots.txt for one product token: those of the groups that name it, or else those for `*`. */
export function parseRobots(text: string, token: string): Rule[] {
  const groups = new Map<string, Rule[]>();
  let agents = new Set<string>();
  let groupHasRules = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const [, key = "", rest = ""] = /^\s*([a-z-]+)\s*:([^#]*)/i.exec(line) ?? [];
    const value = rest.trim();
    if (key.toLowerCase() === "user-agent") {
      if (groupHasRules) [agents, groupHasRules] = [new Set(), false];
      const agent = /^(?:\*|[\w-]+)/.exec(value.toLowerCase())?.[0];
      if (agent !== token && agent !== "*") continue;
      agents.add(agent);
      if (!groups.has(agent)) groups.set(agent, []);
    } else if (/^(?:dis)?allow$/i.test(key)) {
      groupHasRules = true;
      if (value === "") continue;
      for (const agent of agents) groups.get(agent)?.push({ allows: key.length === 5, pattern: normalise(value) });
    }
  }
  return groups.get(token) ?? groups.get("*") ?? [];
}

/** The longest matching rule decides, and Allow wins a tie. */
export function isAllowed(rules: Rule[], pathAndQuery: string): boolean {
  if (pathAndQuery === "/robots.txt") return true;
  const path = normalise(pathAndQuery);
  let best: Rule = { allows: true, pattern: "" };
  for (const rule of rules) {
    const lead = rule.pattern.length - best.pattern.length;
    if ((lead > 0 || (lead === 0 && rule.allows)) && matches(rule.pattern, path)) best = rule;
  }
  return best.allows;
}

/** Both sides are compared with unreserved characters decoded and all that is not ASCII encoded. */
function normalise(path: string): string {
  return path
    .replace(/[^!-~]+/g, (characters) => encodeURIComponent(characters.toWellFormed()))
    .replace(/%[\da-f]{2}/gi, (encoded) => {
      const character = String.fromCharCode(Number.parseInt(encoded.slice(1), 16));
      return /[\w.~-]/.test(character) ? character : encoded.toUpperCase();
    });
}

// No regular expression: a pattern with many wildcards could make one backtrack for ever.
function matches(pattern: string, path: string): boolean {
  const isAnchored = pattern.endsWith("$");
  const literal = (part: string): string => part.replaceAll("%2A", "*").replaceAll("%24", "$");
  const [first = "", ...parts] = (isAnchored ? pattern.slice(0, -1) : pattern).split("*").map(literal);
  const text = literal(path);
  if (!text.startsWith(first)) return false;
  if (parts.length === 0) return !isAnchored || text === first;
  const last = isAnchored ? (parts.pop() ?? "") : "";
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.endsWith(last) && text.length - last.length >= position;
}
