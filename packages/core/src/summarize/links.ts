import type { Link } from "../content/index.ts";
import { writtenLinks } from "../document/index.ts";
import { indexTexts, rankLexically } from "../rank/index.ts";

const MAX_LINKS = 5;
/** Links of the main content come first, so those beyond are the least likely to matter. */
const MAX_CANDIDATES = 1000;
const MAX_LINK_TEXT_CHARS = 200;
const MIN_SHARE_OF_BEST = 0.5;
const ADDRESS =
  /\[([^[\]\n]{0,200})\]\(([^\s()]{1,2000})\)|<?(?:https?:\/\/|www\.)[^\s<>()[\]]*[^\s<>()[\].,;:!?'"*`]>?/gi;

export interface LinkSource {
  markdown: string;
  links: Link[];
  url?: string | undefined;
}

/** The absolute links of Markdown that comes without a list of them. */
export function absoluteLinks(markdown: string): Link[] {
  const links = new Map<string, Link>();
  for (const { text, address: url } of writtenLinks(markdown)) {
    if (links.size === MAX_CANDIDATES) break;
    if (text && /^https?:/.test(url) && !links.has(url)) links.set(url, { text, url });
  }
  return [...links.values()];
}

/** Up to five of a page's own links: those within the quoted `ranges`, and those whose text is about `topic`. */
export function relevantLinks(page: LinkSource, topic: string, ranges: [number, number][]): Link[] {
  const withoutFragment = (url = ""): string | undefined => url.split("#")[0];
  const links = page.links
    .slice(0, MAX_CANDIDATES)
    .filter(
      ({ text, url }) =>
        /\p{L}/u.test(text) && /^https?:/.test(url) && withoutFragment(url) !== withoutFragment(page.url),
    );
  const index = indexTexts(links.map(({ text }) => text.slice(0, MAX_LINK_TEXT_CHARS)));
  const ranked = rankLexically(index, topic, 4 * MAX_LINKS);
  const onTopic = ranked
    .filter(({ score }) => score >= MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0))
    .map(({ index }) => links[index] as Link)
    // A link that the content does not hold belongs to a menu or a footer.
    .filter(({ url }) => page.markdown.includes(url));
  const quotedText = ranges.map(([start, end]) => page.markdown.slice(start, end)).join("\n");
  const quotedUrls = new Set(absoluteLinks(quotedText).map(({ url }) => url));
  const isQuoted = ({ url }: Link): boolean => quotedUrls.has(url);
  return [...new Set([...onTopic.filter(isQuoted), ...onTopic, ...links.filter(isQuoted)])].slice(0, MAX_LINKS);
}

/** A model's text without the addresses that the page does not have. */
export function withoutInventedLinks(text: string, page: LinkSource): string {
  const isOnPage = (url: string): boolean => {
    if (page.links.some((link) => link.url === url)) return true;
    const at = page.markdown.indexOf(url);
    // The start of a longer address is another address.
    return at >= 0 && !/^[\w/%=&?#-]/.test(page.markdown.slice(at + url.length, at + url.length + 1));
  };
  return text.replace(ADDRESS, (whole, label: string | undefined, target: string | undefined) => {
    if (isOnPage(target ?? whole.replace(/^<|>$/g, ""))) return whole;
    return label === undefined || /:\/\/|www\./.test(label) ? "(link removed)" : label;
  });
}
