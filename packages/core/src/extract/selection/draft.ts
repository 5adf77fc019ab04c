import type { PageBlock } from "../blocks/types.ts";
import type { Boilerplate } from "./boilerplate.ts";
import type { PageStats } from "./page-stats.ts";
import type { Region } from "./regions.ts";

/** The choice of blocks while it is being made. */
export interface Draft {
  stats: PageStats;
  scores: Float32Array;
  boilerplate: (Boilerplate | undefined)[];
  main: Region | undefined;
  kept: Uint8Array;
  /** Headings that set posts apart, by the block that each stands before. */
  headings: Map<number, PageBlock>;
  /** Keeps or drops a block, noting why. The reason is by default that of the repair at work. */
  set(block: number, isKept: boolean, reason?: string): void;
}
