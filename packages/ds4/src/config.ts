import { homedir } from "node:os";
import { join } from "node:path";
import type { BrowserOptions, SearchOption, WebToolsOptions } from "@webtools/core";
import { onProgress, readSettings } from "@webtools/core/adapter";

/** ds4's helper config. As in Go, an empty string or a port of 0 stands for the default. */
export interface WebHelperConfig {
  /** Holds the kept browser profile, in `.ds4/browser`. Default: the home folder. */
  homeDir?: string;
  /** The browser's debugging port. A browser that already listens there is used without approval. Default 9333. */
  port?: number;
  /** The browser to launch. By default `WEBTOOLS_CHROME`, `DS4_CHROME`, the usual places and PATH decide. */
  chromePath?: string;
  /** Asked before the first launch. Without it no browser is launched. */
  confirmApproval?: (message: string) => boolean | Promise<boolean>;
  /** Receives progress lines. */
  log?: (message: string) => unknown;
  /** `google`, `bing`, `duckduckgo`, `brave` or another of webtools' providers. Default: `options.search`, or Google and then the usual chain. */
  searchProvider?: string;
  /** Lets `visit_page` reach loopback and private addresses. */
  allowPrivateFetch?: boolean;
  /** Hides the browser's window. */
  headless?: boolean;
  /** Options of `createWebTools`. What they say about the browser and the network comes before the fields above. */
  options?: WebToolsOptions;
}

const DEFAULT_PORT = 9333;
const VIEWPORT = { width: 1365, height: 900 };

const plainFields = {
  homeDir: { type: "string" },
  port: { type: "integer", maximum: 65_535 },
  chromePath: { type: "string" },
  searchProvider: { type: "string" },
  allowPrivateFetch: { type: "boolean" },
  headless: { type: "boolean" },
};

/** Checks the config. Throws `invalid_config`. */
export function readConfig({ confirmApproval, log, options, ...plain }: WebHelperConfig): WebHelperConfig {
  const { searchProvider, ...rest } = readSettings<WebHelperConfig>(plain, plainFields);
  return { ...rest, searchProvider: providerName(searchProvider), confirmApproval, log, options: options ?? {} };
}

export function providerName(typed: string | undefined): string | undefined {
  return typed?.trim().toLowerCase() || undefined;
}

/** The options of webtools' own tools: the config's permissions and choices, with core's defaults. */
export function commonOptions(config: WebHelperConfig, browserDefaults: BrowserOptions = {}): WebToolsOptions {
  const { options = {}, confirmApproval, log } = config;
  const report = log && onProgress(log);
  return {
    ...options,
    search: options.search ?? (config.searchProvider as SearchOption | undefined),
    network: { ...(config.allowPrivateFetch && { allowPrivate: true }), ...options.network },
    browser: options.browser !== false && {
      ...browserDefaults,
      ...(config.chromePath && { executablePath: config.chromePath }),
      ...(confirmApproval && { approve: (message: string) => confirmApproval(message) }),
      ...options.browser,
    },
    ...(report && { onEvent: (event) => Promise.all([report(event), options.onEvent?.(event)]) }),
  };
}

/** The options of `google_search` and `visit_page`: a visible browser on a kept profile, and every visit fresh. */
export function helperOptions(config: WebHelperConfig): WebToolsOptions {
  const options = commonOptions(config, {
    headless: config.headless ?? false,
    userDataDir: join(config.homeDir || homedir(), ".ds4", "browser"),
    debuggingPort: config.port && config.port > 0 ? config.port : DEFAULT_PORT,
    viewport: VIEWPORT,
    render: "always",
    approve: () => false,
  });
  return { cache: false, ...options, tools: [] };
}
