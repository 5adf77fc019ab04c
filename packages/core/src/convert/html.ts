import { isBotChallenge } from "../content/index.ts";
import { type Extraction, extract, extractPage, extractViews } from "../extract/index.ts";
import { scriptsIn } from "./markup-scan.ts";
import { fragmentsThatMatter, MAX_SCANNED_CHARS, whyBrowserIsNeeded } from "./needs-browser.ts";
import { hasPlaceholderInContent } from "./placeholders.ts";
import { standInOf } from "./stand-in.ts";
import type { Findings, TextInput } from "./types.ts";

/** A page's content, and whether it stands in for another or needs a browser. */
export function convertHtml({ text: html, content: _, withFullView, ...options }: TextInput): Findings {
  if (!withFullView) return findingsOf(html, extractPage(html, options));
  const { main, full } = extractViews(html, options);
  return { ...findingsOf(html, main), fullView: findingsOf(html, full) };
}

function findingsOf(html: string, { document, visibleMarkdown, span, notes }: Extraction): Findings {
  const visible = { ...document, markdown: visibleMarkdown };
  const shown = { html, title: document.title, text: visibleMarkdown };
  const hasPlaceholder = hasPlaceholderInContent(html, visibleMarkdown, span);
  const scripts = scriptsIn(html.slice(0, MAX_SCANNED_CHARS));
  return {
    document,
    notes,
    // The second look keeps a page whose main part is short, but which has more around it, from passing for a check.
    isBotChallenge:
      isBotChallenge(shown) && isBotChallenge({ ...shown, text: extract(html, { view: "full" }).markdown }),
    browserReason: whyBrowserIsNeeded(html, visible, hasPlaceholder, scripts),
    hasPlaceholder,
    fragmentsThatMatter: fragmentsThatMatter(html, scripts),
    standIn: standInOf(html, visible),
  };
}
