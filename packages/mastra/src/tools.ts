import { createTool, type Tool, type ToolExecutionContext } from "@mastra/core/tools";
import type { Json, ToolData, ToolInputs, ToolName, ToolResult, WebTools, WebToolsOptions } from "@webtools/core";
import {
  type AdapterOptions,
  type AgentRun,
  type ApprovalOptions,
  type BoundTool,
  bindTools,
  disposable,
  onProgress,
  passThroughSchema,
  toolsNeedingApproval,
  withoutImages,
} from "@webtools/core/adapter";

type MastraTool<Input = unknown, Data = Json> = Tool<Input & Record<string, unknown>, ToolResult<Data>>;

type MastraTools = { [Name in ToolName]: MastraTool<ToolInputs[Name], ToolData[Name]> } & Record<string, MastraTool>;

/** The tools for a Mastra `Agent`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions & ApprovalOptions,
): MastraTools & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  const entries = tools.map((tool) => [tool.name, toMastraTool(tool, gated.has(tool.name), options)] as const);
  return disposable(Object.fromEntries(entries) as MastraTools, close);
}

function toMastraTool(tool: BoundTool, requireApproval: boolean, { strict, images }: AdapterOptions = {}): MastraTool {
  return createTool({
    id: tool.name,
    description: tool.description,
    inputSchema: passThroughSchema(tool.inputSchema),
    requireApproval,
    strict,
    mcp: { annotations: { readOnlyHint: tool.readOnly } },
    async execute(input, context) {
      const result = await tool.call(input, {
        signal: context?.abortSignal,
        scope: context?.agent?.threadId,
        run: context && runOf(context),
        onEvent: onProgress((message) =>
          context?.writer?.custom({
            type: "data-webtools-progress",
            data: { tool: tool.name, toolCallId: context.agent?.toolCallId, message },
            // Progress is not worth keeping in the thread's memory.
            transient: true,
          }),
        ),
      });
      const hasImages = result.ok && result.images !== undefined;
      return hasImages && !(images ?? takesImages(context?.agent)) ? { ...result, imagesWithheld: true } : result;
    },
    toModelOutput: (output) => toModelOutput(output as ToolResult),
  }) as MastraTool;
}

/** Mastra runs a tool for an agent, or for a client of its MCP server. */
function runOf({ agent, mcp }: Pick<ToolExecutionContext, "agent" | "mcp">): AgentRun | undefined {
  if (agent) return conversationOf(agent);
  // Over stdio there is one client. Over HTTP, requests without a session may each be another's.
  const key = mcp?.extra.sessionId ?? mcp?.extra.http;
  return key ? { keys: [key] } : undefined;
}

/** Mastra gives each of the model's messages a random id. */
function conversationOf({ getMessages, toolCallId }: NonNullable<ToolExecutionContext["agent"]>): AgentRun | undefined {
  const messages = getMessages?.() ?? [];
  const replies = messages.filter(({ role }) => role === "assistant");
  if (replies.length === 0) return undefined;
  const calls = replies.flatMap(({ content }) => content.parts).filter((part) => part.type === "tool-invocation");
  const answeredIds = calls.flatMap(({ toolInvocation: { state, toolCallId } }) =>
    state === "result" ? toolCallId : [],
  );
  const opening = messages.find(({ role }) => role === "user")?.content.parts.map((part) => Object(part).text);
  return { keys: replies.map(({ id }) => id), history: { callId: toolCallId, answeredIds, opening } };
}

const PROVIDERS_WITH_IMAGES = /anthropic|google|bedrock|^gateway$|\.responses$/;

/** The message that asked for the call names its provider. Most speak chat completions, and would get base64 as text. */
function takesImages(agent: ToolExecutionContext["agent"]): boolean {
  const caller = agent?.getMessages?.().findLast(({ role }) => role === "assistant")?.content;
  const provider = caller?.metadata?.provider;
  if (!caller || typeof provider !== "string") return true;
  // Mastra's router says "openai" for both of its APIs, but only Responses gives calls an item id.
  const isResponsesApi = caller.parts.some((part) => part.providerMetadata?.openai?.itemId !== undefined);
  return isResponsesApi || PROVIDERS_WITH_IMAGES.test(provider);
}

/** The application still gets images that are withheld from the model. */
function toModelOutput(result: ToolResult & { imagesWithheld?: true }): unknown {
  if (!result.ok) return { type: "error-text", value: result.text };
  if (result.imagesWithheld) return { type: "text", value: withoutImages(result).text };
  if (!result.images?.length) return { type: "text", value: result.text };
  const images = result.images.map((image) => ({ type: "media", ...image }));
  return { type: "content", value: [{ type: "text", text: result.text }, ...images] };
}
