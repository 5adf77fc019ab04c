import type { Page } from "playwright-core";
import type { CallContext } from "../support/context.ts";

export interface RenderedPage {
  /** What is displayed, with shadow roots and frames flattened and no scripts. */
  html: string;
  url: string;
  status: number;
  contentType: string;
  /** Whether a kept profile or configured headers could have shaped the page, which bars it from shared caches. */
  personal: boolean;
  /** What a reader should know, such as a feed that goes on beyond the scrolling limit. */
  notes: string[];
}

/** The toolkit's one browser, started on first need. */
export interface BrowserHost {
  render(url: URL, context: CallContext): Promise<RenderedPage>;
  /** Lends a page for the length of `use`. `trustedOrigin` is exempt from the network policy, for that page only. */
  withPage<T>(context: CallContext, use: (page: Page) => Promise<T>, options?: { trustedOrigin?: string }): Promise<T>;
  close(): Promise<void>;
}
