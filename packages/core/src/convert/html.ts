import { isBotChallenge } from "../content/index.ts";
import { extract } from "../extract/index.ts";
import { fragmentsThatMatter, whyBrowserIsNeeded } from "./needs-browser.ts";
import { hasPlaceholderInContent } from "./placeholders.ts";
import { standInOf } from "./stand-in.ts";
import type { Findings, TextInput } from "./types.ts";

/** A page's content, and whether it stands in for another or needs a browser. */
export function convertHtml({ text: html, content: _, ...options }: TextInput): Findings {
  const document = extract(html, options);
  const shown = { html, title: document.title, text: document.markdown };
  const hasPlaceholder = hasPlaceholderInContent(html, document.markdown);
  return {
    document,
    // The second look keeps a page whose main part is short, but which has more around it, from passing for a check.
    isBotChallenge:
      isBotChallenge(shown) && isBotChallenge({ ...shown, text: extract(html, { view: "full" }).markdown }),
    browserReason: whyBrowserIsNeeded(html, document, hasPlaceholder),
    hasPlaceholder,
    fragmentsThatMatter: fragmentsThatMatter(html),
    standIn: standInOf(html, document),
  };
}
