import type { CallOptions, InputSchema, WebTool, WebTools, WebToolsOptions } from "@webtools/core";
import { type AdapterOptions, bindTools, disposable } from "@webtools/core/adapter";

/** What the model is shown of a tool. */
export interface ToolSchema {
  name: string;
  description: string;
  /** The JSON Schema of the arguments. */
  parameters: InputSchema;
}

/** A tool in ds4's shape. */
export interface Tool extends ToolSchema {
  /** Takes the arguments as JSON text or as a value, and gives the text for the model. */
  invoke(args: unknown, options?: CallOptions): string | Promise<string>;
}

/** The tools for a `ToolRegistry`. Disposing of them closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions,
): Tool[] & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  return disposable(tools.map(toDs4Tool), close);
}

export function toDs4Tool({ name, description, inputSchema, call }: WebTool): Tool {
  return {
    name,
    description,
    parameters: inputSchema,
    invoke: async (args, options) => (await call(args, options)).text,
  };
}
