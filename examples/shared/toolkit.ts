import { createWebTools, type WebTools, type WebToolsOptions } from "@webtools/core";
import { loadOptions, parseUrl } from "@webtools/core/adapter";

const LOOPBACK = /^(?:127(?:\.\d+){3}|\[::1\]|(?:.+\.)?localhost)$/;
/** A local server often redirects from one of these to another. */
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/**
 * A toolkit with the options of `WEBTOOLS_OPTIONS`, for an address that a person typed. Unlike a model, a person may
 * name a server on this machine, which no proxy could reach. A page elsewhere that redirects there is still refused.
 */
export function toolkitFor(typedUrl: string, allowsPrivate = false): WebTools {
  const options: WebToolsOptions = loadOptions();
  const network = { ...options.network, ...(allowsPrivate && { allowPrivate: true }) };
  const host = parseUrl(typedUrl).hostname;
  if (LOOPBACK.test(host)) {
    network.proxy = false;
    if (network.allowPrivate !== true)
      network.allowPrivate = [host, ...LOOPBACK_NAMES, ...(network.allowPrivate || [])];
  }
  // The cache holds the one copy of the page that the result is compared with.
  return createWebTools({ ...options, network, tools: ["web_fetch"], cache: undefined });
}
