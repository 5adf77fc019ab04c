export type { SoftErrorSign } from "../extract/index.ts";
export { convert, pageImages } from "./convert.ts";
export { type PageData, readData, readSourceText } from "./data.ts";
export { finish } from "./finish.ts";
export { listNumbers } from "./number-list.ts";
export { extensionOf, formatOf, imageTypeOf, mediaTypeOf, SNIFF_BYTES, sniff } from "./sniff.ts";
export type { Content, Conversion, ConvertInput } from "./types.ts";
