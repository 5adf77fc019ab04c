import type { WebTools, WebToolsOptions } from "@webtools/core";
import { type AdapterOptions, bindTools, disposable } from "@webtools/core/adapter";
import { type AnthropicTools, anthropicTools } from "./anthropic.ts";
import { createRunCalls } from "./calls.ts";
import { type GeminiTools, geminiTools } from "./gemini.ts";
import { type ChatTools, chatTools, type ResponsesTools, responsesTools } from "./openai.ts";

/** The same tools in the shapes of each API. */
export interface FunctionTools extends AsyncDisposable {
  /** For `chat.completions.create` of `openai`, and for the servers that imitate it. */
  openaiChat: ChatTools;
  /** For `responses.create` of `openai`. */
  openaiResponses: ResponsesTools;
  /** For `messages.create` of `@anthropic-ai/sdk`. */
  anthropic: AnthropicTools;
  /** For `models.generateContent` of `@google/genai`. */
  gemini: GeminiTools;
}

/** The tools for a provider's own client. Disposing of them closes what this call made. */
export function webTools(webOrOptions?: WebTools | WebToolsOptions, options?: AdapterOptions): FunctionTools {
  const binding = bindTools(webOrOptions, options);
  const { tools, close } = binding;
  const runCalls = createRunCalls(binding, Boolean(options?.scope));
  const strict = options?.strict ?? false;
  const shapes = {
    openaiChat: chatTools(tools, runCalls, strict),
    openaiResponses: responsesTools(tools, runCalls, strict),
    anthropic: anthropicTools(tools, runCalls),
    gemini: geminiTools(tools, runCalls),
  };
  return disposable(shapes, close);
}
