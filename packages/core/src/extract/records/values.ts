import type { DataRecord, RecordValue } from "../../content/index.ts";

export function isRecord(value: RecordValue | undefined): value is DataRecord {
  return typeof value === "object" && !Array.isArray(value);
}

/** Any property may have no value, one or several. */
export function valuesOf(value: RecordValue | undefined): RecordValue[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function recordsOf(value: RecordValue | undefined): DataRecord[] {
  return valuesOf(value).filter(isRecord);
}

/** The first value as text, or "". A record, such as a brand or an author, stands for its name. */
export function firstText(value: RecordValue | undefined): string {
  const [first] = valuesOf(value);
  if (isRecord(first)) return firstText(first.name);
  return first === undefined ? "" : String(first);
}

export function isOfType(record: DataRecord, type: RegExp): boolean {
  return valuesOf(record["@type"]).some((name) => typeof name === "string" && type.test(name));
}

/** Gives a property one more value. Records are built without a prototype, so that any name is safe. */
export function addValue(record: DataRecord, property: string, value: RecordValue): void {
  const present = record[property];
  if (present === undefined) record[property] = value;
  else if (Array.isArray(present)) present.push(value);
  else if (present !== value) record[property] = [present, value];
}
