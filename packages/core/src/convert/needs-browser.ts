import type { Document } from "../support/document.ts";

/** The evidence that scripts build or extend this page's content, or undefined when its HTML is enough. */
export function whyBrowserIsNeeded(html: string, document: Document): string | undefined {
  if (document.markdown.length < 200 && /<(script|i?frame)\b/i.test(html)) return "its HTML holds almost no text";
  return undefined;
}
