export type { Embedder, Reranker } from "./types.ts";
