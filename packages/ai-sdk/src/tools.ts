import type {
  Image,
  Json,
  ToolData,
  ToolInputs,
  ToolName,
  ToolResult,
  WebTools,
  WebToolsOptions,
} from "@webtools/core";
import {
  type AdapterOptions,
  type ApprovalOptions,
  type BoundTool,
  bindTools,
  disposable,
  streamCall,
  toolsNeedingApproval,
  withoutImages,
} from "@webtools/core/adapter";
import * as ai from "ai";
import { type CallInfo, runOf, takesImages, trackProviders } from "./provider.ts";

/** A call's result or, in a preliminary output, a line of progress. */
export type WebToolOutput<Data = Json> = (ToolResult<Data> & Withheld) | { ok?: undefined; text: string };

interface Withheld {
  /** Set when the model's API takes no images, and so the model gets a note in their place. */
  imagesWithheld?: true;
}

/** What a caller may put in `toolsContext` (ai 7) or `experimental_context` (ai 6). */
type ToolsContext = { scope?: string } | undefined;

type ModelOutput = Awaited<ReturnType<NonNullable<ai.Tool["toModelOutput"]>>>;

interface Execution extends CallInfo {
  abortSignal?: AbortSignal;
  context?: ToolsContext;
  experimental_context?: unknown;
}

/** Spelled out, because `Tool` has different type parameters in ai 6 and 7. */
interface AiTool<Input = unknown, Data = Json> {
  description: string;
  inputSchema: ai.FlexibleSchema<Input & Record<string, unknown>>;
  /** Never set: ai 7 infers the type of `toolsContext` from it. */
  contextSchema?: ai.FlexibleSchema<ToolsContext>;
  needsApproval?: boolean;
  strict?: boolean;
  execute(input: Record<string, unknown>, call: Execution): AsyncIterable<WebToolOutput<Data>>;
  toModelOutput(result: { output: WebToolOutput }): ModelOutput;
}

/** The `names` option. */
type Names = Partial<Record<ToolName, string>>;

/** The method is spelled out, because with an interface such as `AsyncDisposable` this would be no `ToolSet`. */
type AiTools<Given extends Names> = {
  [Name in ToolName as Given[Name] extends string ? Given[Name] : Name]: AiTool<ToolInputs[Name], ToolData[Name]>;
} & { [Symbol.asyncDispose](): PromiseLike<void> };

/** The tools for `generateText`, `streamText` or `ToolLoopAgent`. Disposing of them closes what this call made. */
export function webTools<const Given extends Names = Record<never, never>>(
  webOrOptions?: WebTools | (WebToolsOptions & { names?: Given }),
  options?: AdapterOptions & ApprovalOptions,
): AiTools<Given> {
  const { tools, close } = bindTools(webOrOptions, options);
  const gated = toolsNeedingApproval(tools, options);
  if (tools.some(({ kind }) => kind === "browser")) trackProviders();
  const entries = tools.map((tool) => [tool.name, toAiTool(tool, gated.has(tool.name), options)] as const);
  return disposable(Object.fromEntries(entries) as AiTools<Given>, close);
}

function toAiTool(tool: BoundTool, needsApproval: boolean, { strict, images }: AdapterOptions = {}): AiTool {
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
  tool: BoundTool,
  input: unknown,
  call: Execution,
  sendsImages: boolean,
): AsyncGenerator<WebToolOutput> {
  const context = (call.context ?? call.experimental_context) as ToolsContext;
  const options = { signal: call.abortSignal, scope: context?.scope, run: runOf(call) };
  const result = yield* streamCall(tool, input, options, (text) => ({ text }));
  yield result.ok && result.images && !sendsImages ? { ...result, imagesWithheld: true as const } : result;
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
