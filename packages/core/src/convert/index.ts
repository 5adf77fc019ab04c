import type { Content, Document } from "../content/index.ts";
import { decodeText, isBotChallenge } from "../content/index.ts";
import { type ExtractOptions, extract } from "../extract/index.ts";
import { cleanText } from "../support/index.ts";
import { type Conversion, finish } from "./finish.ts";
import { convertJson } from "./json.ts";
import { convertMarkdown } from "./markdown.ts";
import { whyBrowserIsNeeded } from "./needs-browser.ts";
import { convertCode, convertText } from "./text.ts";

export type { Conversion } from "./finish.ts";
export { convertPdf } from "./pdf.ts";

export interface ConvertInput extends ExtractOptions {
  body: Uint8Array | string;
  /** What the body turned out to be. PDFs have a converter of their own. */
  content: Content;
  /** The declared type, for its charset. */
  contentType?: string;
}

/** Turns a body of any textual kind into a document. */
export async function convert({ body, content, contentType, ...options }: ConvertInput): Promise<Conversion> {
  const isMarkup = content.kind === "html" || content.kind === "xml";
  const text = typeof body === "string" ? body : decodeText(body, { contentType, isHtml: isMarkup });
  if (content.kind !== "html")
    return finish(await convertPlain(cleanText(text), content, options.url ?? ""), content.mediaType);

  const document = extract(text, options);
  const shown = { html: text, title: document.title, text: document.markdown };
  return finish(document, content.mediaType, {
    // The second look keeps a page whose main part is short, but which has more around it, from passing for a check.
    isBotChallenge:
      isBotChallenge(shown) && isBotChallenge({ ...shown, text: extract(text, { view: "full" }).markdown }),
    browserReason: whyBrowserIsNeeded(text, document),
  });
}

async function convertPlain(text: string, content: Content, url: string): Promise<Document> {
  const { kind } = content;
  if (kind === "markdown") return convertMarkdown(text.trimEnd(), url);
  if (kind === "json") return convertJson(unfenced(text));
  if (kind === "csv") return (await import("./csv.ts")).convertCsv(unfenced(text));
  if (kind === "xml") return (await import("./feed.ts")).convertFeed(text, url) ?? convertCode(text, "xml");
  return convertText(text, content);
}

/** Data that was pasted from a chat still has its fence. */
function unfenced(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text)?.[0];
  return opening && text.trimEnd().endsWith("\n```") ? text.trimEnd().slice(opening.length, -3) : text;
}
