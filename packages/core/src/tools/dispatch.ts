import * as z from "zod";
import { fitMessage, unexpectedError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { RunCall } from "./call.ts";
import { parseInput } from "./input.ts";
import type { InputSchema, ToolDefinition, ToolResult, WebTool } from "./types.ts";

/** Makes a definition into a tool that validates its input, runs under the deadline and turns failures into results. */
export function toWebTool<Input>(definition: ToolDefinition<Input>, runCall: RunCall, maxChars: number): WebTool {
  const { name, description, readOnly } = definition;
  const schema = jsonSchemaOf(definition.input);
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
        const input = parseInput(raw, schema, definition.input);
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

/** The smallest schema that every provider takes: no dialect, no closed objects, and no bounds that say nothing. */
function jsonSchemaOf(input: z.ZodType): InputSchema {
  const isNoise = (key: string, value: unknown): boolean =>
    key === "$schema" ||
    (key === "additionalProperties" && value === false) ||
    (/^m(?:in|ax)Length$/.test(key) && typeof value === "number") ||
    (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER);
  return JSON.parse(
    JSON.stringify(z.toJSONSchema(input, { io: "input" }), (key, value) => (isNoise(key, value) ? undefined : value)),
  );
}
