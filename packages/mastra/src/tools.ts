import { createTool, type Tool } from "@mastra/core/tools";
import type { ToolResult, WebTool, WebTools, WebToolsOptions } from "@webtools/core";
import {
  type AdapterOptions,
  type ApprovalOptions,
  bindTools,
  disposable,
  onProgress,
  passThroughSchema,
  toolsNeedingApproval,
} from "@webtools/core/adapter";

type MastraTool = Tool<Record<string, unknown>, ToolResult>;

/** The tools for a Mastra `Agent`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions & ApprovalOptions,
): Record<string, MastraTool> & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  const entries = tools.map((tool) => [tool.name, toMastraTool(tool, gated.has(tool.name))] as const);
  return disposable(Object.fromEntries(entries), close);
}

function toMastraTool(tool: WebTool, requireApproval: boolean): MastraTool {
  return createTool({
    id: tool.name,
    description: tool.description,
    inputSchema: passThroughSchema(tool.inputSchema),
    requireApproval,
    mcp: { annotations: { readOnlyHint: tool.readOnly } },
    execute: (input, context) =>
      tool.call(input, {
        signal: context?.abortSignal,
        scope: context?.agent?.threadId,
        onEvent: onProgress((message) =>
          context?.writer?.custom({
            type: "data-webtools-progress",
            data: { tool: tool.name, toolCallId: context.agent?.toolCallId, message },
            // Progress is not worth keeping in the thread's memory.
            transient: true,
          }),
        ),
      }),
    toModelOutput: (output) => toModelOutput(output as ToolResult),
  }) as MastraTool;
}

function toModelOutput(result: ToolResult): unknown {
  if (!result.ok) return { type: "error-text", value: result.text };
  if (!result.images?.length) return { type: "text", value: result.text };
  const images = result.images.map((image) => ({ type: "media", ...image }));
  return { type: "content", value: [{ type: "text", text: result.text }, ...images] };
}
