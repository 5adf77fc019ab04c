import type * as z from "zod";
import type { ErrorCode } from "../errors/index.ts";
import type { Approve, Ask, CallContext, Json, WebEvent } from "../support/index.ts";

export interface Image {
  mediaType: string;
  /** Base64. */
  data: string;
}

/** Where the page's content and the tool's closing lines stand in a result's text, as arguments for `slice`. */
export type TextSpans = Record<"content" | "footer", [start: number, end: number]>;

/** `text` is for the model and `data` for the application. */
export type ToolResult<Data = Json> =
  | { ok: true; text: string; data: Data; images?: Image[]; spans?: TextSpans }
  | { ok: false; text: string; error: { code: ErrorCode; message: string; retryable: boolean; status?: number } };

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Names the conversation. Browser tabs and cookies never cross scopes. */
  scope?: string;
  /** Takes the place of `limits.timeoutMs` for this call. */
  timeoutMs?: number;
  /** Receives this call's events, as well as the toolkit's own handler. */
  onEvent?: (event: WebEvent) => unknown;
  /** Takes the place of the toolkit's `ask` for this call. */
  ask?: Ask;
  /** Takes the place of the toolkit's `browser.approve` for this call. */
  approve?: Approve;
}

/** How one call of a tool reads pages. The model never sees these. */
export interface PageSettings {
  /**
   * Request headers by host, as in `network.headers`. A page that was read with headers is reused only for the same
   * ones, and stays out of a shared cache.
   */
  headers?: Record<string, Record<string, string>>;
  /** CSS selectors: `web_fetch` reads only these parts. */
  include?: string | string[];
  /** CSS selectors: `web_fetch` leaves these parts out. */
  exclude?: string | string[];
}

export interface ToolCallOptions extends CallOptions, PageSettings {}

/** A JSON Schema that describes an object. */
export interface InputSchema {
  type: "object";
  properties: Record<string, Json>;
  required?: string[];
  [keyword: string]: Json | undefined;
}

/** A tool as adapters see it. */
export interface WebTool {
  name: string;
  /** Which of the built-in tools this is, whatever the `names` option calls it. */
  kind: "web_fetch" | "web_search" | "browser" | "ask_user";
  description: string;
  inputSchema: InputSchema;
  /** True when the tool changes nothing, here or on any site. */
  readOnly: boolean;
  /** Validates `input` itself. Rejects only when cancelled: any other failure is a result. */
  call(input: unknown, options?: ToolCallOptions): Promise<ToolResult>;
}

export interface ToolOutput {
  text: string;
  data: Json;
  images?: Image[];
  spans?: TextSpans;
}

/** A tool as core writes it. The dispatcher tidies and validates the input, sets the deadline and catches. */
export interface ToolDefinition<Input = never> {
  name: string;
  description: string;
  /** A flat object. */
  input: z.ZodType<Input>;
  /** The optional fields in which `0`, `""` or `[]` means something. In all others they count as absent. */
  literalFields?: string[];
  readOnly: boolean;
  run(input: Input, context: CallContext, settings: PageSettings): Promise<ToolOutput>;
}
