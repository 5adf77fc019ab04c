export type { Model } from "./types.ts";
