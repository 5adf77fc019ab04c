import type { InputSchema, ToolResult, WebTool } from "@webtools/core";
import { imagesOf, type RunCalls, type ToolsFor } from "./calls.ts";

interface ToolUseBlock {
  type: "tool_use";
  id: string;
  name: string;
  input: unknown;
}

interface ImageBlock {
  type: "image";
  source: { type: "base64"; media_type: "image/jpeg" | "image/png"; data: string };
}

interface ToolResultBlock {
  type: "tool_result";
  tool_use_id: string;
  content: string | ({ type: "text"; text: string } | ImageBlock)[];
  is_error: boolean;
}

export type AnthropicTools = ToolsFor<
  { name: string; description: string; input_schema: InputSchema },
  { content: { type: string }[] },
  { role: "user"; content: ToolResultBlock[] }
>;

export function anthropicTools(tools: WebTool[], runCalls: RunCalls): AnthropicTools {
  return {
    definitions: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: structuredClone(inputSchema),
    })),
    async respond({ content }, options) {
      const calls = content.filter(isToolUse).map(({ id, name, input }) => ({ id, name, input }));
      const answers = await runCalls(calls, options);
      if (answers.length === 0) return [];
      return [{ role: "user", content: answers.map(({ id = "", result }) => toResultBlock(id, result)) }];
    },
  };
}

export function isToolUse(block: { type: string }): block is ToolUseBlock {
  return block.type === "tool_use";
}

function toResultBlock(id: string, result: ToolResult): ToolResultBlock {
  const images = imagesOf(result).map(
    ({ mediaType, data }) => ({ type: "image", source: { type: "base64", media_type: mediaType, data } }) as ImageBlock,
  );
  const content = images.length > 0 ? [{ type: "text" as const, text: result.text }, ...images] : result.text;
  return { type: "tool_result", tool_use_id: id, content, is_error: !result.ok };
}
