export * from "./challenge.ts";
export * from "./charset.ts";
export type { DataRecord, DataTable, RecordValue } from "./data.ts";
export * from "./document.ts";
export * from "./fragment.ts";
export * from "./keys.ts";
export * from "./markers.ts";
export * from "./structure.ts";
export * from "./url.ts";
