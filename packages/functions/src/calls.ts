import type { CallOptions, ToolResult, WebTool } from "@webtools/core";
import { unknownTool } from "@webtools/core/adapter";

/** A call as the model made it. OpenAI's APIs give `input` as JSON text, and the others as an object. */
export interface FunctionCall {
  id: string | undefined;
  name: string;
  input: unknown;
}

export interface RespondOptions extends CallOptions {
  /** Runs a call of one of your own tools. Without it, or when it gives undefined, the model is told of no such tool. */
  callOther?(call: FunctionCall): string | undefined | Promise<string | undefined>;
  /** Receives each whole result, with its `data` or `error`. */
  onResult?(result: ToolResult, call: FunctionCall): void;
}

/** The tools in one API's shapes. */
export interface ToolsFor<Definition, Reply, Message> {
  /** The request's `tools`. */
  definitions: Definition[];
  /** Runs the reply's calls together, and gives the messages that answer them: none if it made no calls. */
  respond(reply: Reply, options?: RespondOptions): Promise<Message[]>;
}

/** Runs calls together, and gives each with its result. */
export function runCalls(
  tools: WebTool[],
  calls: FunctionCall[],
  { callOther, onResult, ...options }: RespondOptions = {},
): Promise<(FunctionCall & { result: ToolResult })[]> {
  async function resultOf(call: FunctionCall): Promise<ToolResult> {
    const tool = tools.find(({ name }) => name === call.name);
    if (tool) return tool.call(call.input, options);
    const text = await callOther?.(call);
    return text === undefined ? unknownTool(call.name, tools) : { ok: true, text, data: null };
  }
  return Promise.all(
    calls.map(async (call) => {
      const result = await resultOf(call);
      onResult?.(result, call);
      return { ...call, result };
    }),
  );
}

export function imagesOf(result: ToolResult): { mediaType: string; data: string }[] {
  return (result.ok && result.images) || [];
}
