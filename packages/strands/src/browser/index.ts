import {
  type CallOptions,
  createWebTools,
  type ToolResult,
  type WebTool,
  type WebTools,
  WebToolsError,
  type WebToolsOptions,
} from "@webtools/core";
import { closeScope, failure, fitMessage } from "@webtools/core/adapter";
import type { BlockResult } from "../result.ts";
import { type ActionContext, pageActions } from "./actions.ts";
import { type BrowserAction, description, inputSchema, readAction } from "./input.ts";
import { reply } from "./reply.ts";
import { createSessions, type NamedSession, PlainError } from "./sessions.ts";
import { defaultScreenshotsDir, withStrandsDefaults } from "./settings.ts";

const SNAPSHOT_CHARS = 3000;
const PROFILE_SCOPE = "strands-profile";

export interface BrowserSettings {
  /** The only folder that screenshots are saved in. Default: `STRANDS_BROWSER_SCREENSHOTS_DIR`, or `screenshots`. */
  screenshotsDir?: string;
}

/** The replacement for Strands' `browser` tool. A toolkit that is passed in keeps its own permissions. */
export function createBrowserTool(
  webOrOptions: WebTools | WebToolsOptions = {},
  settings: BrowserSettings = {},
): { tool: WebTool; close(): Promise<void> } {
  const { web, profileScope } = toolkitFor(webOrOptions);
  const sessions = createSessions(profileScope);
  const screenshotsDir = settings.screenshotsDir ?? defaultScreenshotsDir();
  const { maxChars } = web.limits;
  const snapshotChars = Math.min(SNAPSHOT_CHARS, Math.floor(maxChars / 2));

  /** Opens the first tab, and with it the browser, so that a missing or refused browser is reported at once. */
  async function start(session: NamedSession, call: CallOptions): Promise<void> {
    try {
      await web.browser.newTab({ ...call, scope: session.scope, id: "main" });
    } catch (error) {
      sessions.remove(session);
      throw error;
    }
  }

  async function run(action: BrowserAction, call: CallOptions): Promise<BlockResult> {
    const conversation = call.scope ?? "";
    const name = action.session_name?.trim() || undefined;
    if (action.type === "list_local_sessions") {
      const open = sessions.list(conversation).map(summaryOf);
      return reply({ json: { sessions: open, totalSessions: open.length } });
    }

    const found = action.type === "init_session" && name ? undefined : sessions.find(conversation, name);
    if (action.type === "close") {
      if (found) sessions.remove(found);
      if (found) await web.browser.close({ ...call, scope: found.scope });
      return reply("Browser closed");
    }

    const session = found ?? sessions.create(conversation, name, action.description);
    if (action.type === "init_session") {
      if (!found) await start(session, call);
      return reply({ json: summaryOf(session) });
    }
    const perform = pageActions[action.type] as (action: BrowserAction, context: ActionContext) => Promise<BlockResult>;
    const options = { ...call, scope: session.scope, maxChars: snapshotChars };
    return perform(action, { browser: web.browser, options, maxChars, screenshotsDir });
  }

  return {
    tool: {
      name: "browser",
      kind: "browser",
      description,
      inputSchema: structuredClone(inputSchema),
      readOnly: false,
      async call(input, call = {}) {
        try {
          call.signal?.throwIfAborted();
          return await run(readAction(input), call);
        } catch (error) {
          call.signal?.throwIfAborted();
          return originalFailure(error, maxChars);
        }
      },
    },
    async close() {
      if (web !== webOrOptions) return web.close();
      await Promise.all(sessions.list().map(({ scope }) => closeScope(web, scope)));
    },
  };
}

/** The original's errors have no code, and a few have no opening word either. */
function originalFailure(error: unknown, maxChars: number): ToolResult {
  const isPlain = error instanceof PlainError;
  const result = failure(isPlain ? new WebToolsError("invalid_input", error.message) : error, maxChars);
  if (result.ok) return result;
  const opening = isPlain ? "" : "Error: ";
  return { ...result, text: fitMessage(result.error.message, maxChars, (words) => opening + words) };
}

function toolkitFor(webOrOptions: WebTools | WebToolsOptions): { web: WebTools; profileScope?: string } {
  if ("call" in webOrOptions) return { web: webOrOptions };
  const options = withStrandsDefaults(webOrOptions);
  const browser = { ...options.browser, profileScope: PROFILE_SCOPE };
  if (!browser.userDataDir) return { web: createWebTools(options) };
  return { web: createWebTools({ ...options, browser }), profileScope: PROFILE_SCOPE };
}

function summaryOf({ name, description }: NamedSession): { sessionName: string; description: string } {
  return { sessionName: name, description };
}
