import * as z from "zod";
import { readOptionSchemas } from "../read/index.ts";
import { RECENCIES } from "../search/index.ts";
import type { OptionSchemas } from "../support/index.ts";
import type { CallOptions } from "../tools/index.ts";
import type { MapOptions, ReadAsOptions, ReadOptions, SearchOptions } from "./types.ts";

type SchemasOf<Options> = Record<Exclude<keyof Options, keyof CallOptions>, z.ZodType> & OptionSchemas;

const { headers, fresh } = readOptionSchemas;
const pageCount = z.union([z.number().min(1), z.literal(Infinity)], "expected a number of at least 1");

/** Each method's own options. Those of `call` stand with the tools, and those of `crawl` with its plan. */
export const methodOptions = {
  read: { ...readOptionSchemas, allowStale: z.boolean() } satisfies SchemasOf<ReadOptions>,
  readAs: {
    ...readOptionSchemas,
    instructions: z.string(),
    maxChars: z.int("expected a whole number of at least 1000").min(1000),
    jsonSchema: z.looseObject({}),
  } satisfies SchemasOf<ReadAsOptions>,
  map: {
    headers,
    fresh,
    query: z.string(),
    alternatives: z.array(z.string()),
    limit: pageCount,
  } satisfies SchemasOf<MapOptions>,
  search: {
    headers,
    limit: z.int("expected a whole number of at least 1").min(1),
    site: z.string(),
    recency: z.literal([...RECENCIES, ""], `expected one of ${RECENCIES.join(", ")}`),
    provider: z.string(),
  } satisfies SchemasOf<SearchOptions>,
};
