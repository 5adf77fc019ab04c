import { Script } from "node:vm";
import { actionFailed, quotingFailure, wasNavigatedAway } from "../chromium/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type Json, oneLine } from "../support/index.ts";
import { askTab, type BrowserCall, perform } from "./perform.ts";
import type { Tab } from "./tab.ts";
import type { PageState } from "./types.ts";

// A list of what is allowed, since each release adds commands. Left out are those that reach files (setFileInputFiles,
// dispatchDragEvent, setDownloadBehavior), other targets, or the network by another road (Fetch, loadNetworkResource).
const PAGE_COMMANDS = [
  /^(?:Accessibility|Animation|CSS|DOMSnapshot|DOMStorage|Emulation|Log|Overlay|Performance|Profiler|Runtime)\.\w+$/,
  /^DOM\.(?:enable|disable|describeNode|focus|get(?!FileInfo)\w+|performSearch|querySelector\w*|remove\w+|request\w+|resolveNode|scrollIntoViewIfNeeded|set(?:Attribute\w+|Node\w+|OuterHTML))$/,
  /^Input\.(?:dispatch(?:Key|Mouse|Touch)Event|insertText|synthesize\w+)$/,
  /^Page\.(?:enable|disable|(?:add|remove)ScriptToEvaluateOnNewDocument|bringToFront|captureScreenshot|get(?:FrameTree|LayoutMetrics|NavigationHistory)|navigate|printToPDF|reload|stopLoading)$/,
  /^Network\.(?:enable|disable|clearBrowserCookies|deleteCookies|emulateNetworkConditions|get(?:All)?Cookies|getResponseBody|setBlockedURLs|setCacheDisabled|setCookies?|setExtraHTTPHeaders|setUserAgentOverride)$/,
  /^Browser\.getVersion$/,
];

/** Sends the application's DevTools command to the active tab. */
export function sendCommand(
  call: BrowserCall,
  method: string,
  params: Record<string, Json>,
  checkUrl: (url: URL) => void,
): Promise<Json> {
  checkCommand(method, params, checkUrl);
  return askTab(call, async ({ tab }) => {
    // A session of its own, so that no command can switch off what guards the page.
    tab.userCdp ??= await tab.page.context().newCDPSession(tab.page);
    return (await tab.userCdp.send(method as never, params as never)) as Json;
  });
}

function checkCommand(method: string, params: Record<string, Json>, checkUrl: (url: URL) => void): void {
  if (!PAGE_COMMANDS.some((allowed) => allowed.test(method))) {
    throw new WebToolsError(
      "blocked_by_policy",
      `The DevTools command ${oneLine(method, 60)} is not among those that stay within the page, so it is refused.`,
    );
  }
  if (method !== "Page.navigate") return;
  if (!URL.canParse(String(params.url)))
    throw new WebToolsError("invalid_input", "Page.navigate needs an absolute url.");
  checkUrl(new URL(String(params.url)));
}

/** Runs a script in the page, once, and gives its value as JSON beside its effect. */
export async function evaluate(
  call: BrowserCall,
  script: string,
  maxChars: number,
): Promise<PageState & { value: Json }> {
  let value: Json = null;
  const state = await perform(call, async ({ tab, session }) => {
    value = maskValue(await runScript(tab, script, maxChars), session.secrets.maskFor(session.addresses()));
  });
  return { ...state, value };
}

async function runScript({ page }: Tab, script: string, maxChars: number): Promise<Json> {
  const source = runnableForm(script);
  const outcome = await page
    .evaluate(
      async (input) => {
        // biome-ignore lint/security/noGlobalEval: running the caller's script in the page is the point
        const result = await globalThis.eval(input.source);
        const value = typeof result === "function" ? await result() : result;
        const json = JSON.stringify(value ?? null, (_key, part) => {
          if (part instanceof Node) return part instanceof Element ? part.outerHTML : part.textContent;
          if (part instanceof NodeList || part instanceof HTMLCollection || part instanceof Set) return [...part];
          if (part instanceof Map) return Object.fromEntries(part);
          return typeof part === "bigint" || part instanceof Error ? String(part) : part;
        });
        return (json?.length ?? 0) > input.maxChars ? null : (json ?? "null");
      },
      { source, maxChars },
    )
    .catch((error) => {
      // The script left the page, which is an effect and not a failure.
      if (wasNavigatedAway(error)) return "null";
      throw page.isClosed() ? error : actionFailed(quotingFailure("The script failed.", error));
    });
  if (outcome === null)
    throw new WebToolsError("too_large", "The script's value is larger than limits.maxBytes. Return less.");
  return JSON.parse(outcome);
}

/** A script's value with `mask` applied to all that it could hold a secret in. */
function maskValue(value: Json, mask: (text: string) => string): Json {
  if (Array.isArray(value)) return value.map((item) => maskValue(item, mask));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskValue(item ?? null, mask)]));
  }
  const masked = mask(String(value));
  return masked === String(value) ? value : masked;
}

/** The script is only parsed here, never run. Trying each form in the page could run it twice. */
function runnableForm(script: string): string {
  const asExpression = `(async () => (${script.replace(/;\s*$/, "")}\n))()`;
  const asStatements = `{${script}\n}`;
  const asFunctionBody = `(async () => {${script}\n})()`;
  let problem = "";
  for (const form of [asExpression, asStatements, asFunctionBody]) {
    try {
      new Script(form);
      return form;
    } catch (error) {
      problem = messageOf(error);
    }
  }
  throw new WebToolsError("invalid_input", `The script is not valid JavaScript: ${oneLine(problem, 120)}.`);
}
