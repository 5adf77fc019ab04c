import type { ToolResult, WebTool } from "@webtools/core";
import { withoutImages } from "@webtools/core/adapter";
import { imagesOf, runCalls, type ToolsFor } from "./calls.ts";

interface FunctionDefinition {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

interface ChatCompletion {
  choices: {
    message: { tool_calls?: { id: string; function?: { name: string; arguments: string } }[] | null };
  }[];
}

export type ChatTools = ToolsFor<
  { type: "function"; function: FunctionDefinition & { strict?: true } },
  ChatCompletion,
  { role: "tool"; tool_call_id: string; content: string }
>;

export function chatTools(tools: WebTool[], strict: boolean): ChatTools {
  return {
    // Some servers that imitate this API refuse the field `strict`, even when it is false.
    definitions: tools.map((tool) => ({ type: "function", function: { ...define(tool), ...(strict && { strict }) } })),
    async respond({ choices }, options) {
      const calls = (choices[0]?.message.tool_calls ?? []).flatMap(({ id, function: called }) =>
        called ? { id, name: called.name, input: called.arguments } : [],
      );
      const answers = await runCalls(tools, calls, options);
      return answers.map(({ id = "", result }) => ({
        role: "tool",
        tool_call_id: id,
        content: withoutImages(result).text,
      }));
    },
  };
}

interface FunctionCallItem {
  type: "function_call";
  call_id: string;
  name: string;
  arguments: string;
}

type Output = string | ({ type: "input_text"; text: string } | { type: "input_image"; image_url: string })[];

export type ResponsesTools = ToolsFor<
  FunctionDefinition & { type: "function"; strict: boolean },
  { output: { type: string }[] },
  { type: "function_call_output"; call_id: string; output: Output }
>;

export function responsesTools(tools: WebTool[], strict: boolean): ResponsesTools {
  return {
    definitions: tools.map((tool) => ({ type: "function", ...define(tool), strict })),
    async respond({ output }, options) {
      const calls = output
        .filter((item): item is FunctionCallItem => item.type === "function_call")
        .map((item) => ({ id: item.call_id, name: item.name, input: item.arguments }));
      const answers = await runCalls(tools, calls, options);
      return answers.map(({ id = "", result }) => ({
        type: "function_call_output",
        call_id: id,
        output: toOutput(result),
      }));
    },
  };
}

function define({ name, description, inputSchema }: WebTool): FunctionDefinition {
  return { name, description, parameters: structuredClone(inputSchema) };
}

function toOutput(result: ToolResult): Output {
  const images = imagesOf(result).map(({ mediaType, data }) => ({
    type: "input_image" as const,
    image_url: `data:${mediaType};base64,${data}`,
  }));
  return images.length > 0 ? [{ type: "input_text", text: result.text }, ...images] : result.text;
}
