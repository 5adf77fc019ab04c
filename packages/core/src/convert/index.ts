export { convert } from "./convert.ts";
export { type PageData, readData, readSourceText } from "./data.ts";
export { formatOf, SNIFF_BYTES, sniff } from "./sniff.ts";
export type { StandIn } from "./stand-in.ts";
export type { Conversion, ConvertInput } from "./types.ts";
