import type { WebTools } from "@webtools/core";
import type { FetchInput } from "../shared/reading.ts";
import { toolkitFor } from "../shared/toolkit.ts";

export interface Toolkits {
  forRead(input: FetchInput): Promise<WebTools>;
  close(): Promise<void>;
}

const MAX_KEPT = 4;

/**
 * A read from the top gets a new toolkit, whose empty cache lets every stage run and be timed. Reading on uses that
 * toolkit again, and so the same copy of the page, as a model would.
 */
export function createToolkits(allowsPrivate: boolean): Toolkits {
  const byUrl = new Map<string, WebTools>();

  async function drop(url: string): Promise<void> {
    const web = byUrl.get(url);
    byUrl.delete(url);
    await web?.close();
  }

  return {
    async forRead({ url, offset }) {
      const kept = byUrl.get(url);
      if (kept && offset !== undefined) return kept;
      const web = toolkitFor(url, allowsPrivate);
      const [oldest = url] = byUrl.keys();
      const dropping = drop(kept || byUrl.size < MAX_KEPT ? url : oldest);
      byUrl.set(url, web);
      await dropping;
      return web;
    },
    async close() {
      await Promise.all([...byUrl.keys()].map(drop));
    },
  };
}
