import type { Furniture } from "./furniture.ts";
import type { Region } from "./regions.ts";
import type { Survey } from "./survey.ts";

/** The choice of blocks while it is being made. */
export interface Draft {
  survey: Survey;
  scores: Float32Array;
  furniture: (Furniture | undefined)[];
  main: Region | undefined;
  kept: Uint8Array;
  /** Keeps or drops a block, noting which pass did. */
  set(block: number, isKept: boolean): void;
}
