import { hash } from "node:crypto";
import { unlinkedText } from "../../chunk/index.ts";
import type { Page } from "../../content/index.ts";
import { pageKey, pageUrl } from "../urls.ts";

export const digest = (text: string): string => hash("sha256", text, "buffer").toString("base64url", 0, 15);

/** Equal for pages that read the same. Link targets are left out, since relative ones differ with the page's address. */
export function contentFingerprint({ title, markdown, structure, links }: Page): string {
  return digest([title, unlinkedText({ markdown, structure }), ...links.map(({ text }) => text)].join("\n"));
}

/**
 * Equal for one content under addresses that differ only in query, case or extension, or that name one canonical
 * address. Neither sign would do alone: sites give every page the same canonical address by mistake, and repeat a text
 * in two places on purpose.
 */
export function copyFingerprint(page: Page, content: string): string {
  const url = pageUrl(page.canonicalUrl ?? "") ?? new URL(page.url);
  url.search = "";
  const path = pageKey(url).toLowerCase();
  return digest(path.replace(/\.(?:[sx]?html?|php|aspx?)$/, "") + content);
}
