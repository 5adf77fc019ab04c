import { isBotChallenge } from "../../content/index.ts";
import type { PageBlock } from "../blocks/types.ts";
import type { SelectedPage } from "../pipeline.ts";
import { scriptsOf } from "./content.ts";
import { fragmentsThatMatter, whyBrowserIsNeeded } from "./needs-browser.ts";
import { hasPlaceholderInContent } from "./placeholders.ts";
import { type SoftErrorSign, softErrorOf } from "./soft-errors.ts";

/** No bot check, sign-in form or "not found" is longer, so no more of a page's text is looked at. */
const MAX_TEXT_CHARS = 5000;

/** The signs that a page's HTML is not the content that was asked for, or not all of it. */
export interface Diagnosis {
  /** The evidence that scripts build or extend the content, if there is any. */
  browserReason?: string;
  /** Whether a place in the content says that it is loading. */
  hasPlaceholder?: boolean;
  /** The `#fragment`s for which scripts may show other content: any, or only a route such as `#/settings`. */
  fragmentsThatMatter?: "any" | "route";
  isBotChallenge?: boolean;
  softError?: SoftErrorSign;
}

export function diagnose({ page, head: { title }, selection }: SelectedPage): Diagnosis {
  const read = { page, title, shown: page.blocks.filter((_, i) => selection.kept[i]) };
  const text = openingText(read.shown);
  const scripts = scriptsOf(page);
  const hasPlaceholder = hasPlaceholderInContent(read);
  const isCheck = (text: string): boolean => isBotChallenge({ html: page.source, title, text });
  return {
    // The second look keeps a page whose main part is short, but which has more around it, from passing for a check.
    isBotChallenge: isCheck(text) && isCheck(openingText(page.blocks)),
    browserReason: whyBrowserIsNeeded(read, scripts, hasPlaceholder),
    hasPlaceholder,
    fragmentsThatMatter: fragmentsThatMatter(page, scripts),
    softError: softErrorOf(read, text),
  };
}

function openingText(blocks: PageBlock[]): string {
  let text = "";
  for (const block of blocks) {
    if (text.length > MAX_TEXT_CHARS) break;
    if (block.text) text += `${text && "\n\n"}${block.text}`;
  }
  return text;
}
