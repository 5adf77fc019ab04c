/** A tool as the model is shown it. */
export interface FunctionSchema {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: unknown;
}

/** A call as the model makes it. */
export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
}

/** The parts of OpenAI's chat-completions format that the scripted model uses. */
export interface ChatRequest {
  model: string;
  messages: ChatMessage[];
  tools?: { type: "function"; function: FunctionSchema & { strict?: boolean } }[];
  response_format?: { json_schema?: { schema: unknown; strict?: boolean } };
  stream?: boolean;
}

export interface ChatMessage {
  role: string;
  content: string | { type: string; text?: string; image_url?: { url: string } }[] | null;
  tool_calls?: { index: number; id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

/** A message's text. Parts of other types show as JSON, so that they cannot pass unseen. */
export function textOf(message: ChatMessage | undefined): string {
  const content = message?.content ?? "";
  return typeof content === "string" ? content : content.map((part) => part.text ?? JSON.stringify(part)).join("");
}
