import { setImmediate } from "node:timers/promises";
import type {
  Image,
  Json,
  ToolData,
  ToolInputs,
  ToolName,
  ToolResult,
  WebTool,
  WebTools,
  WebToolsOptions,
} from "@webtools/core";
import {
  type AdapterOptions,
  type ApprovalOptions,
  bindTools,
  disposable,
  streamCall,
  toolsNeedingApproval,
  withoutImages,
} from "@webtools/core/adapter";
import * as ai from "ai";
import { type Caller, takesImages, trackProviders } from "./provider.ts";

/** A call's result or, in a preliminary output, a line of progress. */
export type WebToolOutput<Data = Json> = (ToolResult<Data> & Withheld) | { ok?: undefined; text: string };

interface Withheld {
  /** Set when the model's API takes no images, and so the model gets a note in their place. */
  imagesWithheld?: true;
}

/** What a caller may put in `toolsContext` (ai 7) or `experimental_context` (ai 6). */
type Context = { scope?: string } | undefined;

type ModelOutput = Awaited<ReturnType<NonNullable<ai.Tool["toModelOutput"]>>>;

interface Execution extends Caller {
  abortSignal?: AbortSignal;
  context?: Context;
  experimental_context?: unknown;
}

/** Spelled out, because `Tool` has different type parameters in ai 6 and 7. */
interface AiTool<Input = unknown, Data = Json> {
  description: string;
  inputSchema: ai.FlexibleSchema<Input & Record<string, unknown>>;
  /** Never set: ai 7 infers the type of `toolsContext` from it. */
  contextSchema?: ai.FlexibleSchema<Context>;
  needsApproval?: boolean;
  strict?: boolean;
  execute(input: Record<string, unknown>, call: Execution): AsyncIterable<WebToolOutput<Data>>;
  toModelOutput(result: { output: WebToolOutput }): ModelOutput;
}

/** A renamed tool may be any of them. With the fields of all, it blurs none of the unions that the AI SDK makes. */
type RenamedTool = AiTool<Every<ToolInputs>, Every<ToolData>>;
type Every<T extends Record<ToolName, unknown>> = T["web_fetch"] & T["web_search"] & T["browser"] & T["ask_user"];

/** A key of plain `string` would swallow the known names. */
type AiTools = { [Name in ToolName]: AiTool<ToolInputs[Name], ToolData[Name]> } & Record<string & {}, RenamedTool>;

/** The tools for `generateText`, `streamText` or `ToolLoopAgent`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions & ApprovalOptions,
): AiTools & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  if (options?.images === undefined && tools.some(({ kind }) => kind === "browser")) trackProviders();
  const entries = tools.map((tool) => [tool.name, toAiTool(tool, gated.has(tool.name), options)] as const);
  return disposable(Object.fromEntries(entries) as AiTools, close);
}

function toAiTool(tool: WebTool, needsApproval: boolean, { strict, images }: AdapterOptions = {}): AiTool {
  return {
    description: tool.description,
    // With no `validate`, every input reaches core.
    inputSchema: ai.jsonSchema(tool.inputSchema as ai.JSONSchema7),
    ...(needsApproval && { needsApproval }),
    ...(strict && { strict }),
    execute: (input, call) => outputs(tool, input, call, images ?? takesImages(call)),
    toModelOutput: ({ output }) => toModelOutput(output),
  };
}

async function* outputs(
  tool: WebTool,
  input: unknown,
  call: Execution,
  sendsImages: boolean,
): AsyncGenerator<WebToolOutput> {
  const context = (call.context ?? call.experimental_context) as Context;
  const options = { signal: call.abortSignal, scope: context?.scope };
  const whole = yield* streamCall(tool, input, options, (text) => ({ text }));
  const result = whole.ok && whole.images && !sendsImages ? { ...whole, imagesWithheld: true as const } : whole;
  // Code that calls `execute` itself has no messages, and may serialise each output as it comes.
  if (result.ok && call.messages?.length) yield* sendOnce(result);
  else yield result;
}

/**
 * The AI SDK sends the last output twice: as a preliminary one when it is yielded, and as the final one when the
 * generator ends. So its JSON is a line of progress until the stream has taken that. Code always sees the whole result.
 */
async function* sendOnce(result: ToolResult): AsyncGenerator<WebToolOutput> {
  const output = { ...result };
  Object.defineProperty(output, "toJSON", { value: () => ({ text: "Done" }), configurable: true });
  try {
    yield output;
    await setImmediate();
  } finally {
    Reflect.deleteProperty(output, "toJSON");
  }
}

function toModelOutput(output: WebToolOutput): ModelOutput {
  // A stored chat can end on a preliminary output, if its stream was stopped.
  if (output.ok === undefined) return { type: "error-text", value: "The call was stopped before it had a result." };
  if (!output.ok) return { type: "error-text", value: output.text };
  if (output.imagesWithheld) return { type: "text", value: withoutImages(output).text };
  if (!output.images?.length) return { type: "text", value: output.text };
  return { type: "content", value: [{ type: "text", text: output.text }, ...output.images.map(toImagePart)] };
}

/** ai 6 lacks the `file` part, and ai 7 prints a warning for `image-data`. Only 7 has `registerTelemetry`. */
function toImagePart({ mediaType, data }: Image): Extract<ModelOutput, { type: "content" }>["value"][number] {
  return "registerTelemetry" in ai
    ? { type: "file", mediaType, data: { type: "data", data } }
    : { type: "image-data", mediaType, data };
}
