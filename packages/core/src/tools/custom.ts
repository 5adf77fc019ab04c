import * as z from "zod";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { defaultLimits, oneLine, suggestName } from "../support/index.ts";
import { failure } from "./dispatch.ts";
import { parseInput } from "./input.ts";
import type { InputSchema, ToolResult } from "./types.ts";

/** Reads input for a tool defined outside core, with the tolerance and messages of core's own. */
export function readInput<Input>(raw: unknown, schema: InputSchema): Input {
  return parseInput(raw, schema, z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema)) as Input;
}

/** Reads such a tool's settings likewise. Throws `invalid_config`. */
export function readSettings<Settings>(raw: unknown, properties: InputSchema["properties"]): Settings {
  try {
    return readInput(raw, { type: "object", properties });
  } catch (error) {
    throw new WebToolsError(
      "invalid_config",
      `Invalid settings: ${messageOf(error).replace(/\bargument/g, "setting")}`,
    );
  }
}

/** The result of calling a tool that is not in a list. */
export function unknownTool(name: unknown, tools: readonly { name: string }[]): ToolResult {
  const typed = typeof name === "string" ? oneLine(name, 64) : "";
  const hint = suggestName(
    typed,
    tools.map((tool) => tool.name),
  );
  return failure(
    new WebToolsError("invalid_input", `There is no tool "${typed}" here. ${hint}`),
    defaultLimits.maxChars,
  );
}
