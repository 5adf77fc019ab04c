import { headersByHost } from "../network/index.ts";
import { readOptionSchemas } from "../read/index.ts";
import { checkOptions } from "../support/index.ts";
import type { PageSettings } from "./types.ts";

const { include, exclude } = readOptionSchemas;

/** A model chooses a tool's URL, so a plain set of headers would go to any site that it names. */
const schemas = { headers: headersByHost, include, exclude };

/** The options of a tool's call that JSON can carry, beside `scope`. */
export const CALL_SETTINGS: readonly string[] = ["timeoutMs", ...Object.keys(schemas)];

/** The page settings among a call's options. Throws `invalid_config` for any option that is wrong or unknown. */
export function pageSettingsOf(options: PageSettings | undefined): PageSettings {
  const { headers, include, exclude } = checkOptions("call", schemas, options, "invalid_config");
  return { headers, include, exclude };
}
