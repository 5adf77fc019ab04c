import { extractPage, extractViews } from "../extract/index.ts";
import type { ConverterResult, TextInput } from "./types.ts";

/** A page's content, and whether it stands in for another or needs a browser. */
export function convertHtml({ text: html, content: _, withFullView, ...options }: TextInput): ConverterResult {
  if (!withFullView) return extractPage(html, options);
  const { main, full } = extractViews(html, options);
  return { ...main, fullView: full };
}
