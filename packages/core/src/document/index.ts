export { type Block, type Container, plainText, type RichText, type Run, type Table, tableRows } from "./blocks.ts";
export { createDocument } from "./create.ts";
export { cellText } from "./inline.ts";
export { checksumOf, type Span, spansOf } from "./structure.ts";
export { type Written, writeMarkdown } from "./write.ts";
