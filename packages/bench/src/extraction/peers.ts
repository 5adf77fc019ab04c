import { Readability } from "@mozilla/readability";
import { Defuddle } from "defuddle/node";
import { parseHTML } from "linkedom";
import { htmlToMarkdown } from "mdream";
import Turndown from "turndown";

export type Extractor = (html: string, url: string) => string | Promise<string>;

const turndown = new Turndown({ headingStyle: "atx", codeBlockStyle: "fenced" });

/** Each turns HTML into Markdown in the way that its own documentation suggests for Node. */
export const peers: Record<string, Extractor> = {
  Readability: (html) => turndown.turndown(new Readability(parseHTML(html).document).parse()?.content ?? ""),
  // Without `useAsync: false` it would fetch from some of the pages' sites.
  Defuddle: async (html, url) =>
    (await Defuddle(parseHTML(html).document, url, { markdown: true, useAsync: false })).content,
  mdream: (html, url) => htmlToMarkdown(html, { origin: new URL(url).origin, minimal: true }),
};
