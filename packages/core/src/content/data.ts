/** A value in a record. */
export type RecordValue = string | number | boolean | DataRecord | RecordValue[];

/**
 * A thing that a page describes for machines, under the page's own property names, which are mostly schema.org's.
 * `@type` is its type without the vocabulary's address, such as "Product". On the outermost records, `@source` is
 * "json-ld", "microdata", "rdfa" or "open-graph".
 */
export interface DataRecord {
  [property: string]: RecordValue | undefined;
}

/** A table as plain text. Every row has one cell for each column. */
export type DataTable = {
  caption?: string;
  /** The names of the columns, which are empty where the table gives none. */
  columns: string[];
  rows: string[][];
};
