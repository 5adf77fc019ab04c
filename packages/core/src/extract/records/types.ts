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
