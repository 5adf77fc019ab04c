import type { BrowserType } from "playwright-core";
import { WebToolsError } from "../errors/index.ts";

/** Playwright reads files of its own as it loads, so an application's bundler can leave it missing or broken. */
export async function loadChromium(): Promise<BrowserType> {
  try {
    return (await import("playwright-core")).chromium;
  } catch (cause) {
    throw new WebToolsError(
      "browser_unavailable",
      "playwright-core could not be loaded. In a bundled application, keep it external and deploy the whole package.",
      { cause },
    );
  }
}
