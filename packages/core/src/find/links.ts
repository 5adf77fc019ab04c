import { unescape as percentDecode } from "node:querystring";
import type { Link } from "../content/index.ts";
import { indexTexts, rankLexically } from "../rank/index.ts";

const MAX_ADDRESS_CHARS = 300;
const MIN_SHARE_OF_BEST = 0.25;

/** The scheme says nothing, and neither does the host that the page itself is on. */
function wordsOf({ text, url }: Link, ownOrigin: string): string {
  const address = url.startsWith(`${ownOrigin}/`) ? url.slice(ownOrigin.length) : url.replace(/^https?:\/\//, "");
  return `${text} ${percentDecode(address.slice(0, MAX_ADDRESS_CHARS))}`;
}

/** The links whose text or address has words of the query, best first. */
export function rankLinks({ links, url }: { links: Link[]; url: string }, query: string): Link[] {
  const origin = URL.canParse(url) ? new URL(url).origin : "";
  const ranked = rankLexically(indexTexts(links.map((link) => wordsOf(link, origin))), query, links.length);
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  return ranked.filter(({ score }) => score >= floor).map(({ index }) => links[index] as Link);
}
