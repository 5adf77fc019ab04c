import type { ToolResult, WebTool } from "@webtools/core";
import { type AgentRun, withoutImages } from "@webtools/core/adapter";
import { imagesOf, type RunCalls, type ToolsFor } from "./calls.ts";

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

export function chatTools(tools: WebTool[], runCalls: RunCalls, strict: boolean): ChatTools {
  return {
    // Some servers that imitate this API refuse the field `strict`, even when it is false.
    definitions: tools.map((tool) => ({ type: "function", function: { ...define(tool), ...(strict && { strict }) } })),
    async respond({ choices }, options) {
      const calls = (choices[0]?.message.tool_calls ?? []).flatMap(({ id, function: called }) =>
        called ? { id, name: called.name, input: called.arguments } : [],
      );
      const answers = await runCalls(calls, options);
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

type CallOutput = string | ({ type: "input_text"; text: string } | { type: "input_image"; image_url: string })[];

interface ModelResponse {
  id?: string;
  previous_response_id?: string | null;
  conversation?: { id: string } | null;
  output: { type: string }[];
}

export type ResponsesTools = ToolsFor<
  FunctionDefinition & { type: "function"; strict: boolean },
  ModelResponse,
  { type: "function_call_output"; call_id: string; output: CallOutput }
>;

export function responsesTools(tools: WebTool[], runCalls: RunCalls, strict: boolean): ResponsesTools {
  const runOf = trackConversations();
  return {
    definitions: tools.map((tool) => ({ type: "function", ...define(tool), strict })),
    async respond(response, options) {
      const calls = response.output
        .filter((item): item is FunctionCallItem => item.type === "function_call")
        .map((item) => ({ id: item.call_id, name: item.name, input: item.arguments }));
      const answers = await runCalls(calls, options, runOf(response));
      return answers.map(({ id = "", result }) => ({
        type: "function_call_output",
        call_id: id,
        output: toOutput(result),
      }));
    },
  };
}

/**
 * A response that follows no other may be any turn of an application that sends whole histories. Once one is seen to
 * follow another, such a response is known to open a conversation.
 */
function trackConversations(): (response: ModelResponse) => AgentRun | undefined {
  let followsOn = false;
  let firstId: string | undefined;
  return ({ id = "", previous_response_id: previousId, conversation }) => {
    if (conversation) return { keys: [conversation.id] };
    followsOn ||= Boolean(previousId);
    if (!followsOn || (previousId && previousId === firstId)) {
      // The first conversation began before that was known, and keeps the tabs that it opened.
      firstId = id;
      return undefined;
    }
    return { keys: previousId ? [previousId, id] : [id] };
  };
}

function define({ name, description, inputSchema }: WebTool): FunctionDefinition {
  return { name, description, parameters: structuredClone(inputSchema) };
}

function toOutput(result: ToolResult): CallOutput {
  const images = imagesOf(result).map(({ mediaType, data }) => ({
    type: "input_image" as const,
    image_url: `data:${mediaType};base64,${data}`,
  }));
  return images.length > 0 ? [{ type: "input_text", text: result.text }, ...images] : result.text;
}
