import * as z from "zod";
import type { Embedder, Reranker } from "../rank/index.ts";
import type { Model } from "../summarize/index.ts";
import { hasMethod } from "../support/index.ts";

/** A model that `@webtools/local` runs in this process. */
export interface LocalModelOption {
  provider: "local";
  /** A model's name on the Hugging Face hub, or the absolute path of a folder that holds one. */
  model?: string;
  /** Where downloaded models are kept. Default: `webtools/models` in the user's cache folder. */
  folder?: string;
  /** The precision of the weights, such as `q8` or `fp32`. */
  dtype?: string;
  /** Threads for one model. */
  threads?: number;
}

export type EmbedderOption = Embedder | "local" | LocalModelOption;
export type RerankerOption = Reranker | "local" | LocalModelOption;

const localModel = z.strictObject({
  provider: z.literal("local"),
  model: z.string().min(1).optional(),
  folder: z.string().min(1).optional(),
  dtype: z.string().min(1).optional(),
  threads: z.int().min(1).optional(),
});

// `z.custom` hands back the user's own object, where `z.object` would copy it and lose its `this`.
function ownOrLocal<T>(method: string): z.ZodType<T> {
  return z.custom<T>().superRefine((value, context) => {
    if (value === "local" || hasMethod(value, method)) return;
    if (Object(value).provider === "local") {
      for (const issue of localModel.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
    } else {
      context.addIssue(`expected "local", { provider: "local" } or an object with the method ${method}()`);
    }
  });
}

export const modelOption: z.ZodType<Model> = z.custom<Model>(
  (value) => hasMethod(value, "generate"),
  "expected an object with the method generate(); an adapter's fromModel() makes one from a framework's model",
);

export const embedderOption: z.ZodType<EmbedderOption> = ownOrLocal<EmbedderOption>("embed").refine((value) => {
  const { batchSize } = Object(value);
  return batchSize === undefined || (Number.isInteger(batchSize) && batchSize >= 1);
}, "batchSize must be a whole number of at least 1");

export const rerankerOption: z.ZodType<RerankerOption> = ownOrLocal<RerankerOption>("rerank");
