/** Why an address was left alone. */
export type SkipReason = "robots" | "off_site" | "excluded" | "duplicate" | "trap";
