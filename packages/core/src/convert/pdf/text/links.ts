const LINK = /(?<!\\)\[((?:[^[\]\\]|\\.){1,500})\]\([^()\s]{1,2000}\)/g;
const MAX_URL_CHARS = 2000;

/** Text as a Markdown link. An address that is printed needs none. */
export function linked(text: string, url: string | undefined): string {
  if (!url || url.length > MAX_URL_CHARS) return text;
  const core = text.replace(/^[(<[]|[.,;)>\]]{1,3}$/g, "");
  if (/^(?:https?:|www\.|doi:)/i.test(core) || (/[./]/.test(core) && url.includes(core))) return text;
  return `[${text.replace(/[[\]]/g, "\\$&")}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

export const withoutLinks = (text: string): string => text.replace(LINK, "$1");

/** Makes one link of those that a link becomes when it wraps. */
export function joinLinks(lines: string[]): string[] {
  const joined = [...lines];
  for (const [index, line] of joined.entries()) {
    const next = joined[index + 1] ?? "";
    const ending = line.slice(line.lastIndexOf("]("));
    if (
      !line.endsWith(")") ||
      !ending.startsWith("](") ||
      !next.startsWith("[") ||
      !next.startsWith(ending, next.indexOf("]("))
    )
      continue;
    joined[index] = line.slice(0, -ending.length);
    joined[index + 1] = next.slice(1);
  }
  return joined;
}
