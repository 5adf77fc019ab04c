import { type CallOptions, WebToolsError } from "@webtools/core";
import { failure, unknownTool } from "@webtools/core/adapter";
import type { Tool, ToolSchema } from "./tools.ts";

const MAX_FAILURE_CHARS = 2000;

/** A call that the model made. */
export interface ToolCall {
  id?: string;
  name: string;
  /** JSON text, as ds4 parses it from a completion, or a value. */
  arguments: unknown;
}

/** The chat message that answers a call. */
export interface ToolMessage {
  role: "tool";
  content: string;
  toolCallId: string | undefined;
}

/** Holds tools and runs the model's calls. Unlike in ds4go, a failure is text for the model and the loop goes on. */
export class ToolRegistry {
  readonly #tools = new Map<string, Tool>();

  constructor(tools: Iterable<Tool> = []) {
    this.register(...tools);
  }

  /** Throws `invalid_config` for a name that is empty or taken. */
  register(...tools: Tool[]): this {
    for (const tool of tools) {
      if (!tool?.name || typeof tool.invoke !== "function") {
        throw new WebToolsError(
          "invalid_config",
          "A tool needs a name and invoke(). Spread a list: register(...tools).",
        );
      }
      if (this.#tools.has(tool.name)) {
        throw new WebToolsError("invalid_config", `A tool named "${tool.name}" is already registered. Rename one.`);
      }
      this.#tools.set(tool.name, tool);
    }
    return this;
  }

  /** The schemas, in the order of registration. */
  schemas(): ToolSchema[] {
    return [...this.#tools.values()].map(({ name, description, parameters }) =>
      structuredClone({ name, description, parameters }),
    );
  }

  /** Runs the calls one after another, as ds4 does, and gives a message for each. Rejects only when cancelled. */
  async executeToolCalls(calls: readonly ToolCall[], options: CallOptions = {}): Promise<ToolMessage[]> {
    const messages: ToolMessage[] = [];
    for (const call of calls) {
      options.signal?.throwIfAborted();
      messages.push({ role: "tool", content: await this.#execute(call, options), toolCallId: call.id });
    }
    return messages;
  }

  async #execute(call: ToolCall, options: CallOptions): Promise<string> {
    const tool = this.#tools.get(call.name);
    try {
      return tool ? await tool.invoke(call.arguments, options) : unknownTool(call.name, [...this.#tools.values()]).text;
    } catch (error) {
      options.signal?.throwIfAborted();
      // Only the application's own tools throw, so their words are shown as they are.
      const message = error instanceof Error ? error.message : String(error);
      const known = error instanceof WebToolsError ? error : new WebToolsError("internal", message);
      return failure(known, MAX_FAILURE_CHARS).text;
    }
  }
}
