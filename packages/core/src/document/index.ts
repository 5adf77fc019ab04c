export {
  type Block,
  type Container,
  hasText,
  joinTexts,
  MAX_REPEATED_CHARS,
  plainText,
  type RichText,
  type Run,
  repeatOf,
  runsOf,
  type Table,
  tableRows,
  textBlocks,
} from "./blocks.ts";
export { createDocument } from "./create.ts";
export { cellText } from "./inline.ts";
export { withInsertions } from "./insert.ts";
export { bareLinks, distinctLinks, linkDefinitions, writtenLinks } from "./links.ts";
export { frontMatterOf, parseMarkdown, type StructuredText, structureOf } from "./parse.ts";
export { inlineText, linkMarkup, type Range, withoutLinkTargets, withoutRanges } from "./parse-inline.ts";
export { checksumOf, linkMarkupIn, type Span, spansOf } from "./structure.ts";
export { tablesIn } from "./tables.ts";
export { type Written, writeMarkdown } from "./write.ts";
