import { tool as createTool, type FunctionTool, type ToolOutputImage, type ToolOutputText } from "@openai/agents";
import type { ToolResult, WebTools, WebToolsOptions } from "@webtools/core";
import {
  type AdapterOptions,
  type ApprovalOptions,
  type BoundTool,
  bindTools,
  disposable,
  toolsNeedingApproval,
  withoutImages,
} from "@webtools/core/adapter";

/** A run's `context` is the application's, in which a field named `scope` could mean anything. */
type AppContext = { webtoolsScope?: string } | undefined;

type OpenSchema = Extract<FunctionTool["parameters"], { additionalProperties: true }>;

/** The tools for `new Agent({ tools })`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions & ApprovalOptions,
): FunctionTool<unknown, OpenSchema>[] & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  return disposable(
    tools.map((tool) => toFunctionTool(tool, gated.has(tool.name), options)),
    close,
  );
}

function toFunctionTool(
  { name, description, inputSchema, call }: BoundTool,
  needsApproval: boolean,
  { strict = false, images }: AdapterOptions = {},
): FunctionTool<unknown, OpenSchema> {
  // The SDK asks for a call's data after the call, and names it by its run and its id.
  const resultsOfRuns = new WeakMap<object, Map<string, ToolResult>>();
  const tool = createTool({
    name,
    description,
    // The SDK checks no input against a plain JSON Schema, so every input reaches core.
    parameters: structuredClone(inputSchema) as OpenSchema,
    strict: false,
    needsApproval,
    async execute(input, run, { signal, toolCall } = {}) {
      const scope = (run?.context as AppContext)?.webtoolsScope;
      const result = await call(input, { signal, scope, run: run && { keys: [run] } });
      if (run && toolCall) resultsOfRuns.set(run, (resultsOfRuns.get(run) ?? new Map()).set(toolCall.callId, result));
      return toOutput((images ?? takesImages(toolCall?.id)) ? result : withoutImages(result));
    },
    customDataExtractor({ runContext, toolCall }) {
      const results = resultsOfRuns.get(runContext);
      const result = results?.get(toolCall.callId);
      results?.delete(toolCall.callId);
      // The SDK refuses fields that are undefined.
      return result && JSON.parse(JSON.stringify(result.ok ? { data: result.data } : { error: result.error }));
    },
  });
  return { ...tool, strict };
}

/** Over chat completions the SDK drops a tool's image. There, a call has the completion's id and none of its own. */
function takesImages(itemId: string | undefined): boolean {
  return itemId === undefined || itemId.startsWith("fc_");
}

function toOutput(result: ToolResult): string | (ToolOutputText | ToolOutputImage)[] {
  if (!result.ok || !result.images?.length) return result.text;
  return [{ type: "text", text: result.text }, ...result.images.map((image) => ({ type: "image" as const, image }))];
}
