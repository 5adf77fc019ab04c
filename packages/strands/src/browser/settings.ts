import { WebToolsError, type WebToolsOptions } from "@webtools/core";

/** Reads one of the original tool's variables. */
const variable = (name: string): string | undefined => process.env[`STRANDS_BROWSER_${name}`]?.trim() || undefined;

/** Core's options with the original tool's defaults and environment variables beneath them. */
export function withStrandsDefaults(options: WebToolsOptions): WebToolsOptions {
  if (options.browser === false) return options;
  return {
    ...options,
    browser: {
      headless: isHeadless(),
      viewport: { width: pixels("WIDTH") ?? 1280, height: pixels("HEIGHT") ?? 800 },
      userDataDir: variable("USER_DATA_DIR"),
      evaluate: true,
      screenshots: true,
      ...options.browser,
    },
  };
}

export function defaultScreenshotsDir(): string {
  return variable("SCREENSHOTS_DIR") ?? "screenshots";
}

/** The original shows its window unless told otherwise, and fails where there is nothing to show it on. */
function isHeadless(): boolean {
  const chosen = variable("HEADLESS");
  if (chosen) return /^(true|yes|1)$/i.test(chosen);
  return process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
}

function pixels(name: string): number | undefined {
  const value = variable(name);
  if (value === undefined || /^\d+$/.test(value)) return value === undefined ? undefined : Number(value);
  throw new WebToolsError("invalid_config", `STRANDS_BROWSER_${name} must be a number of pixels, not "${value}".`);
}
