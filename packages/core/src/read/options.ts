import * as z from "zod";
import { requestHeaders } from "../network/index.ts";
import type { OptionSchemas } from "../support/index.ts";

const selectors = z.union([z.string(), z.array(z.string())], "expected a CSS selector, or a list of them");

/** The schemas of `ReadPageOptions`. Other methods take theirs from here. */
export const readOptionSchemas = {
  view: z.enum(["main", "full"]),
  render: z.enum(["auto", "always", "never"]),
  headers: requestHeaders,
  include: selectors,
  exclude: selectors,
  fresh: z.boolean(),
  source: z.boolean(),
  data: z.boolean(),
} satisfies OptionSchemas;
