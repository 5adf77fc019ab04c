import { fitMessage, unexpectedError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { CallContext } from "../support/index.ts";
import type { RunCall } from "./call.ts";
import { pageSettingsOf } from "./call-settings.ts";
import type { CallSubject } from "./events.ts";
import { parseInput } from "./input.ts";
import { isNeutral, jsonSchemaOf } from "./schema.ts";
import type { ToolDefinition, ToolOutput, ToolResult, WebTool } from "./types.ts";

/** Makes a definition into a tool that validates its input, runs under the deadline and turns failures into results. */
export function toWebTool<Input>(
  definition: ToolDefinition<Input>,
  runCall: RunCall,
  maxChars: number,
): Omit<WebTool, "kind"> {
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
      const subject: CallSubject = { tool: name };
      // Reading the input is part of the call, so that a refusal has its event too.
      const run = async (context: CallContext): Promise<ToolOutput> => {
        const input = parseInput(raw, schema, definition.input, isAbsent);
        const { url, max_chars = maxChars } = input as { url?: string; max_chars?: number };
        subject.url = url;
        budget = Math.min(maxChars, max_chars);
        return definition.run(input, context, pageSettingsOf(options));
      };
      try {
        // A slice of a string keeps the whole of it alive, so a result that is kept would keep its page.
        const { spans, ...output } = structuredClone(await runCall(options, run, subject));
        // Not enumerable, so that it is neither sent nor stored with a result, nor copied to one with another text.
        return Object.defineProperty({ ok: true, ...output }, "spans", { value: spans });
      } catch (error) {
        if (options?.signal?.aborted) throw options.signal.reason;
        return failure(error, budget);
      }
    },
  };
}

/** The result that stands for an error. */
export function failure(error: unknown, maxChars: number): ToolResult {
  const { code, message, retryable, status } = error instanceof WebToolsError ? error : unexpectedError(error);
  const text = fitMessage(message, maxChars, (ownWords) => `Error (${code}): ${ownWords}`);
  return {
    ok: false,
    text,
    error: { code, message: fitMessage(message, Infinity), retryable, ...(status && { status }) },
  };
}
