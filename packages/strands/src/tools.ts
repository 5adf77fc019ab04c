import type { Tool } from "@strands-agents/sdk";
import type { WebTools, WebToolsOptions } from "@webtools/core";
import {
  type AdapterOptions,
  type ApprovalOptions,
  bindTools,
  disposable,
  toolsNeedingApproval,
} from "@webtools/core/adapter";
import { type BrowserSettings, createBrowserTool } from "./browser/index.ts";
import { StrandsTool } from "./tool.ts";

/**
 * The tools for `new Agent({ tools })`. Each agent's session is a conversation, unless `scope` names one for all.
 * Disposing of them closes the toolkit if this call made it.
 */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options: AdapterOptions & ApprovalOptions = {},
): Tool[] & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  const { scope } = options;
  return disposable(
    tools.map((tool) => new StrandsTool(tool, { scope, needsApproval: gated.has(tool.name) })),
    close,
  );
}

/**
 * A replacement for the `browser` tool of strands-agents-tools, with its 22 actions and their results. Disposing of it
 * closes its sessions, and the toolkit if this call made it.
 */
export function strandsBrowser(
  webOrOptions?: WebTools | WebToolsOptions,
  { scope, ...settings }: AdapterOptions & BrowserSettings = {},
): Tool & AsyncDisposable {
  const { tool, close } = createBrowserTool(webOrOptions, settings);
  return disposable(new StrandsTool(tool, { scope }), close);
}
