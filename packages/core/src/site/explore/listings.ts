import type { Page } from "../../content/index.ts";
import { isBelow, isVariantOf, pageUrl } from "../urls.ts";

/** The address of the page after this one of a listing, which is page `number`. A manual's next chapter is not one. */
export function nextPageOf({ url, nextUrl, links }: Page, number: number): string | undefined {
  const page = new URL(url);
  const numbered = links.filter(({ text }) => text === String(number + 1)).map((link) => link.url);
  return [nextUrl ?? "", ...numbered].find((address) => {
    const link = pageUrl(address);
    if (!link) return false;
    const isPaged = /(?:\/|[/_-]p(?:age)?[_-]?)\d{1,4}(?:\/|\.html?)?$/.test(link.pathname);
    const isInSeries = isVariantOf(link, page) || isBelow(link, page);
    return link.pathname === page.pathname || (isPaged && isInSeries);
  });
}
