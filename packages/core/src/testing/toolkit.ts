import { onTestFinished } from "vitest";
import { createWebTools } from "../index.ts";

/** On a busy machine, launching Chromium or reading a huge page can take all of the usual deadline. */
export const CALL_TIMEOUT_MS = 100_000;

/** A toolkit for the current test that can reach loopback and nothing else, with no browser unless asked. */
export function testTools(options = {}) {
  const network = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false, ...options.network };
  const limits = { timeoutMs: CALL_TIMEOUT_MS, ...options.limits };
  const web = createWebTools({ browser: false, ocr: false, ...options, limits, network });
  onTestFinished(() => web.close());
  return web;
}

/** What stands between the markers of a result's text, after the title. */
export function contentOf(text) {
  return /<untrusted_content>\n(?:(?:(?:Title|URL|Next page): [^\n]*\n)+\n)?(.*)\n<\/untrusted_content>/s.exec(text)[1];
}
