import { type CallOptions, type ToolResult, WebToolsError } from "@webtools/core";
import { type AgentRun, type Binding, failure, unknownTool } from "@webtools/core/adapter";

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

export type AnsweredCall = FunctionCall & { result: ToolResult };

/** Runs one reply's calls together. `run` is given where the reply shows which conversation it belongs to. */
export type RunCalls = (calls: FunctionCall[], options?: RespondOptions, run?: AgentRun) => Promise<AnsweredCall[]>;

const SHARED_BROWSER =
  "These tools serve several conversations, which would share their tabs and logins. " +
  "The developer must give each its own `scope`, as in respond(reply, { scope }).";

/**
 * A reply does not say whose it is. But one loop waits for its results, so replies that overlap prove that there are
 * several. From then on, tools that have a browser refuse calls that name no scope.
 */
export function createRunCalls({ web, tools, scopeOf }: Binding, hasScope: boolean): RunCalls {
  const sharesBrowser = !hasScope && tools.some(({ kind }) => kind === "browser");
  let unnamedReplies = 0;
  let hasSeveralLoops = false;

  return async (calls, { callOther, onResult, ...options } = {}, run) => {
    // A reply with no calls also joins its run, since the next one may follow on from it.
    if (run) scopeOf(run);
    const isUnnamed = sharesBrowser && !options.scope && !run;
    if (isUnnamed && unnamedReplies++ > 0) hasSeveralLoops = true;

    async function resultOf(call: FunctionCall): Promise<ToolResult> {
      const tool = tools.find(({ name }) => name === call.name);
      if (tool && isUnnamed && hasSeveralLoops) {
        return failure(new WebToolsError("invalid_config", SHARED_BROWSER), web.limits.maxChars);
      }
      if (tool) return tool.call(call.input, { ...options, run });
      const text = await callOther?.(call);
      return text === undefined ? unknownTool(call.name, tools) : { ok: true, text, data: null };
    }

    async function answer(call: FunctionCall): Promise<AnsweredCall> {
      const result = await resultOf(call);
      onResult?.(result, call);
      return { ...call, result };
    }

    try {
      return await Promise.all(calls.map(answer));
    } finally {
      if (isUnnamed) unnamedReplies--;
    }
  };
}

export function imagesOf(result: ToolResult): { mediaType: string; data: string }[] {
  return (result.ok && result.images) || [];
}
