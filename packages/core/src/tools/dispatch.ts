import { fitMessage, unexpectedError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { RunCall } from "./call.ts";
import { parseInput } from "./input.ts";
import { isNeutral, jsonSchemaOf } from "./schema.ts";
import type { ToolDefinition, ToolResult, WebTool } from "./types.ts";

/** Makes a definition into a tool that validates its input, runs under the deadline and turns failures into results. */
export function toWebTool<Input>(definition: ToolDefinition<Input>, runCall: RunCall, maxChars: number): WebTool {
  const { name, description, readOnly, literalFields = [] } = definition;
  const schema = jsonSchemaOf(definition.input);
  const literal = new Set([...(schema.required ?? []), ...literalFields]);
  const isAbsent = (field: string, value: unknown): boolean => !literal.has(field) && isNeutral(value);
  return {
    name,
    description,
    // A copy, since some frameworks edit what they are given.
    inputSchema: structuredClone(schema),
    readOnly,
    async call(raw, options) {
      let budget = maxChars;
      try {
        options?.signal?.throwIfAborted();
        const input = parseInput(raw, schema, definition.input, isAbsent);
        budget = Math.min(maxChars, (input as { max_chars?: number }).max_chars ?? maxChars);
        return { ok: true, ...(await runCall(options, (context) => definition.run(input, context))) };
      } catch (error) {
        options?.signal?.throwIfAborted();
        return failure(error, budget);
      }
    },
  };
}

/** The result that stands for an error. */
export function failure(error: unknown, maxChars: number): ToolResult {
  const { code, message, retryable } = error instanceof WebToolsError ? error : unexpectedError(error);
  const text = fitMessage(message, maxChars, (ownWords) => `Error (${code}): ${ownWords}`);
  return { ok: false, text, error: { code, message: fitMessage(message, Infinity), retryable } };
}
