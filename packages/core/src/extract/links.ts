import type { Link } from "../content/index.ts";
import { cleanText, truncate } from "../support/index.ts";
import type { Block, Hyperlink } from "./blocks/types.ts";
import { attribute, find, squeeze, textOf } from "./html/tree.ts";
import type { ParsedPage } from "./page.ts";
import { resolveUrl } from "./urls.ts";

const MAX_LABEL_CHARS = 200;

/** Every distinct link that leaves the page: those of the kept blocks first. */
export function listLinks({ blocks, links, base }: ParsedPage, kept: Uint8Array): Link[] {
  const keptBlocks = new Set<Block | undefined>(blocks.filter((block, i) => kept[i] && block.linkChars > 0));
  const byUrl = new Map<string, Link>();
  for (const wantsKept of [true, false]) {
    for (const link of links) {
      if (link.fragment !== undefined || keptBlocks.has(link.block) !== wantsKept) continue;
      const url = resolveUrl(link.href, base);
      if (url && !byUrl.get(url)?.text)
        byUrl.set(url, { text: truncate(cleanText(labelOf(link)), MAX_LABEL_CHARS), url });
    }
  }
  return [...byUrl.values()];
}

function labelOf({ text, element }: Hyperlink): string {
  if (text) return text;
  const image = find(element, ({ tag }) => tag === "img");
  const label = attribute(element, "aria-label") || (image && attribute(image, "alt")) || attribute(element, "title");
  return squeeze(label || textOf(element));
}
