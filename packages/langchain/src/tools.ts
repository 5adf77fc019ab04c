import type { CallbackManager } from "@langchain/core/callbacks/manager";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { tool as createTool, type StructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import type { JSONSchema } from "@langchain/core/utils/json_schema";
import type { ToolResult, WebTools, WebToolsOptions } from "@webtools/core";
import {
  type AdapterOptions,
  type AgentRun,
  type BoundTool,
  bindTools,
  disposable,
  onProgress,
  withoutImages,
} from "@webtools/core/adapter";

/** LangGraph adds the agent's `state`, the run's `control`, and `writer`, which feeds `streamMode: "custom"`. */
type Runtime = ToolRunnableConfig & {
  state?: { messages?: BaseMessage[] };
  control?: object;
  writer?: ((chunk: unknown) => void) | null;
};

/** The values of `model_provider` whose packages pass a tool's image on. The others fail, or send it as text. */
const PROVIDERS_WITH_IMAGES = ["anthropic", "bedrock-converse", "google"];

/** The tools for `createAgent`, `ToolNode` or `bindTools`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions,
): StructuredTool[] & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  return disposable(
    tools.map((tool) => withChainRuns(withoutValidation(toLangChainTool(tool, options?.images)))),
    close,
  );
}

function toLangChainTool(
  { name, description, inputSchema, call }: BoundTool,
  images: boolean | undefined,
): StructuredTool {
  return createTool(
    async (input: unknown, runtime: Runtime) => {
      const { signal, configurable, writer, toolCall } = runtime;
      // Only `ToolNode` hands the state on. In a node of the application's own, it is where `getCurrentTaskInput` looks.
      const state: Runtime["state"] = runtime.state ?? configurable?.__pregel_scratchpad?.currentTaskInput;
      const runKey: object | string | undefined = runtime.control ?? configurable?.webtoolsRun;
      const toolCallId = toolCall?.id;
      const result = await call(input, {
        signal,
        scope: configurable?.thread_id?.toString(),
        run: conversationOf(state, toolCallId) ?? (runKey ? { keys: [runKey] } : undefined),
        onEvent: onProgress((message) => writer?.({ type: "webtools-progress", tool: name, toolCallId, message })),
      });
      if (result.ok) {
        const needsNote = result.images && !(images ?? takesImages(state));
        return [contentOf(needsNote ? withoutImages(result) : result), result.data];
      }
      const artifact = { error: result.error };
      if (!toolCallId) return [result.text, artifact];
      // Only a whole message can carry the status; throwing would end the run under some middleware.
      const failure = { status: "error", content: result.text, artifact, name, tool_call_id: toolCallId } as const;
      return [new ToolMessage(failure), artifact];
    },
    {
      name,
      description,
      // Several provider packages convert only zod, and send any other schema as it is.
      schema: structuredClone(inputSchema) as JSONSchema,
      responseFormat: "content_and_artifact",
    },
  );
}

/** LangChain checks input against `schema`, and has no switch for that. So calls run on a view that accepts anything. */
function withoutValidation(tool: StructuredTool): StructuredTool {
  const lenient: StructuredTool = Object.create(tool, { schema: { value: true } });
  tool.call = tool.call.bind(lenient);
  return tool;
}

/** Passes on what a chain such as `AgentExecutor` shows of its run, which LangChain drops on the way to the tool. */
function withChainRuns(tool: StructuredTool): StructuredTool {
  const { call } = tool;
  const invoke = tool.invoke.bind(tool);
  const inRun = (config: ToolRunnableConfig, webtoolsRun: unknown): ToolRunnableConfig => ({
    ...config,
    configurable: { ...config.configurable, webtoolsRun },
  });
  // A chain fills in `recursionLimit`, and gives all of a run's calls one `metadata` object.
  tool.invoke = (input, config) => {
    const isChain = config?.recursionLimit && !config.metadata?.langgraph_node;
    return invoke(input, isChain ? (inRun(config, config.metadata) as typeof config) : config);
  };
  // A streaming executor passes its callbacks alone.
  tool.call = (input, config, tags) => {
    const runId = (config as Partial<CallbackManager> | undefined)?.getParentRunId?.();
    return call(
      input,
      runId ? (inRun({ callbacks: config as CallbackManager }, runId) as typeof config) : config,
      tags,
    );
  };
  return tool;
}

function conversationOf(state: Runtime["state"], callId: string | undefined): AgentRun | undefined {
  const messages = messagesOf(state);
  const keys = messages.filter(({ type }) => type === "ai");
  if (keys.length === 0) return undefined;
  const answeredIds = messages.flatMap((message) => (message as Partial<ToolMessage>).tool_call_id ?? []);
  return { keys, history: { callId, answeredIds, opening: messages.find(({ type }) => type === "human")?.content } };
}

function messagesOf(state: Runtime["state"]): BaseMessage[] {
  return Array.isArray(state?.messages) ? state.messages : [];
}

/** The message that asked for the call names its provider. Outside a graph there is none to go by. */
function takesImages(state: Runtime["state"]): boolean {
  const caller = messagesOf(state).findLast((message) => message.type === "ai");
  if (!caller) return true;
  const { model_provider, object } = (caller.response_metadata ?? {}) as Record<string, string | undefined>;
  const isResponsesApi = object === "response";
  return isResponsesApi || PROVIDERS_WITH_IMAGES.includes(model_provider ?? "");
}

function contentOf(result: ToolResult): ToolMessage["content"] {
  if (!result.ok || !result.images?.length) return result.text;
  // Of LangChain's forms of an image, only this one reaches Bedrock.
  const images = result.images.map(({ mediaType, data }) => ({
    type: "image_url",
    image_url: { url: `data:${mediaType};base64,${data}` },
  }));
  return [{ type: "text", text: result.text }, ...images];
}
