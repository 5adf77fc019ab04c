import { randomUUID } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { createWebTools, type WebTools, type WebToolsOptions } from "./index.ts";
import type { CallOptions, InputSchema, ToolResult, WebTool } from "./tools/types.ts";

/** The second argument of every adapter's `webTools`. */
export interface AdapterOptions {
  /** The conversation of calls for which the framework names none. By default, one that no other tools share. */
  scope?: string;
}

/** A toolkit as one `webTools()` call holds it. */
export interface Binding {
  web: WebTools;
  /** The toolkit's tools. A call that names no scope gets this binding's. */
  tools: WebTool[];
  /** Closes the toolkit if it was made from options. One that was passed in stays its owner's to close. */
  close(): Promise<void>;
}

/** Takes a toolkit, or the options for a new one. */
export function bindTools(webOrOptions: WebTools | WebToolsOptions = {}, options: AdapterOptions = {}): Binding {
  const web = isToolkit(webOrOptions) ? webOrOptions : createWebTools(webOrOptions);
  const ownScope = options.scope || randomUUID();
  return {
    web,
    tools: web.tools.map((tool) => ({
      ...tool,
      call: (input, call) => tool.call(input, { ...call, scope: call?.scope || ownScope }),
    })),
    close: async () => {
      if (web !== webOrOptions) await web.close();
    },
  };
}

function isToolkit(value: WebTools | WebToolsOptions): value is WebTools {
  return typeof (value as Partial<WebTools> | null)?.call === "function";
}

/** Lets `await using` close a framework's list or record of tools, by a key that no framework takes for a tool. */
export function disposable<T extends object>(tools: T, close: () => Promise<void>): T & AsyncDisposable {
  return Object.defineProperty(tools, Symbol.asyncDispose, { value: close }) as T & AsyncDisposable;
}

/** A Standard Schema that is also a Standard JSON Schema. */
export interface PassThroughSchema {
  "~standard": {
    version: 1;
    vendor: string;
    types?: { input: Record<string, unknown>; output: Record<string, unknown> };
    validate(value: unknown): { value: Record<string, unknown> };
    jsonSchema: { input(): Record<string, unknown>; output(): Record<string, unknown> };
  };
}

/**
 * Shows the model `schema` but accepts any input, so that core's tolerance and error texts are the same in every
 * framework. Each reader gets a copy, because some frameworks edit the schema in place.
 */
export function passThroughSchema(schema: InputSchema): PassThroughSchema {
  const copy = (): Record<string, unknown> => structuredClone(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "webtools",
      validate: (value) => ({ value: value as Record<string, unknown> }),
      jsonSchema: { input: copy, output: copy },
    },
  };
}

/** An `onEvent` handler that passes on the progress lines alone. */
export function onProgress(report: (message: string) => unknown): NonNullable<CallOptions["onEvent"]> {
  return (event) => (event.type === "progress" ? report(event.message) : undefined);
}

/** Calls a tool, yields its progress lines as they come, and returns its result. Leaving early cancels the call. */
export async function* streamCall(
  tool: WebTool,
  input: unknown,
  options: Omit<CallOptions, "onEvent"> = {},
): AsyncGenerator<string, ToolResult> {
  const emitter = new EventEmitter();
  const messages = on(emitter, "message", { close: ["settled"] });
  const left = new AbortController();
  const result = tool.call(input, {
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, left.signal]) : left.signal,
    onEvent: onProgress((message) => emitter.emit("message", message)),
  });
  let settled = false;
  const settle = (): void => {
    settled = true;
    emitter.emit("settled");
  };
  result.then(settle, settle);
  try {
    for await (const [message] of messages) yield message;
    return await result;
  } finally {
    if (!settled) left.abort();
  }
}
