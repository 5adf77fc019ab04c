import type { Link } from "../../content/index.ts";
import { defuse } from "../../content/index.ts";

/** One line a link. With a query, only the links that mention its words, those with the most of them first. */
export function listLinks(links: Link[], query: string | undefined): string {
  const listed = query ? matching(links, query) : links;
  return defuse(
    listed.map(({ text, url }) => (text ? `- [${text.replace(/[[\]]/g, "\\$&")}](${url})` : `- ${url}`)).join("\n"),
  );
}

function matching(links: Link[], query: string): Link[] {
  const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu))].slice(0, 20);
  const haystacks = links.map(({ text, url }) => `${text} ${url}`.toLowerCase());
  const scores = links.map(() => 0);
  for (const word of words) {
    const holders = haystacks.flatMap((haystack, index) => (haystack.includes(word) ? index : []));
    // A rare word says more than one that half the links have.
    for (const index of holders) scores[index] = (scores[index] ?? 0) + Math.log(1 + links.length / holders.length);
  }
  return links
    .map((link, index) => ({ link, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ link }) => link);
}
