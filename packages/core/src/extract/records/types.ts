export type { DataRecord, RecordValue } from "../../content/index.ts";
