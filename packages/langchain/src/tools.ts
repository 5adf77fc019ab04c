import { ToolMessage } from "@langchain/core/messages";
import { tool as createTool, type StructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import type { JSONSchema } from "@langchain/core/utils/json_schema";
import type { ToolResult, WebTool, WebTools, WebToolsOptions } from "@webtools/core";
import { type AdapterOptions, bindTools, disposable, onProgress, passThroughSchema } from "@webtools/core/adapter";

/** LangGraph adds `writer`, which feeds `streamMode: "custom"`. */
type Runtime = ToolRunnableConfig & { writer?: ((chunk: unknown) => void) | null };

/** The tools for `createAgent`, `ToolNode` or `bindTools`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions,
): StructuredTool[] & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  return disposable(tools.map(toLangChainTool), close);
}

function toLangChainTool({ name, description, inputSchema, call }: WebTool): StructuredTool {
  return createTool(
    async (input: unknown, { signal, configurable, writer, toolCall }: Runtime) => {
      const toolCallId = toolCall?.id;
      const result = await call(input, {
        signal,
        scope: configurable?.thread_id?.toString(),
        onEvent: onProgress((message) => writer?.({ type: "webtools-progress", tool: name, toolCallId, message })),
      });
      if (result.ok) return [contentOf(result), result.data];
      const artifact = { error: result.error };
      if (!toolCallId) return [result.text, artifact];
      // Only a whole message can carry the status; throwing would end the run under some middleware.
      const failure = { status: "error", content: result.text, artifact, name, tool_call_id: toolCallId } as const;
      return [new ToolMessage(failure), artifact];
    },
    {
      name,
      description,
      // LangChain reads any Standard JSON Schema, but its types admit only zod and plain JSON Schema.
      schema: passThroughSchema(inputSchema) as JSONSchema,
      responseFormat: "content_and_artifact",
    },
  );
}

function contentOf({ text, images }: ToolResult & { ok: true }): ToolMessage["content"] {
  if (!images?.length) return text;
  return [
    { type: "text", text },
    ...images.map(({ mediaType, data }) => ({ type: "image", mimeType: mediaType, data })),
  ];
}
