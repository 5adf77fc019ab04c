import type { HostRun } from "./driver.ts";
import type { ChatMessage, ChatRequest, FunctionSchema, ToolCall } from "./wire.ts";

/** A host that has tools but no HTTP model of its own, such as an MCP client or a tool registry. */
export interface ToolHost {
  /** The tools, as the host would show them to a model. */
  tools: FunctionSchema[];
  /** Runs the calls of one turn by the host's own means, and gives the text that a model would get for each. */
  execute(calls: ToolCall[]): Promise<string[]>;
}

/** The loop between the scripted model and a host that cannot speak to it. Resolves when the model answers. */
export async function relay(modelUrl: string, { prompt, signal }: HostRun, host: ToolHost): Promise<void> {
  const request: ChatRequest = {
    model: "scripted",
    messages: [{ role: "user", content: prompt }],
    tools: host.tools.map((definition) => ({ type: "function", function: definition })),
  };
  for (;;) {
    const body = JSON.stringify(request);
    const response = await fetch(`${modelUrl}/chat/completions`, { method: "POST", body, signal });
    if (!response.ok) throw new Error(await response.text());
    const [{ message }] = ((await response.json()) as { choices: [{ message: ChatMessage }] }).choices;
    const calls = message.tool_calls;
    if (!calls) return;
    const texts = await host.execute(
      calls.map((call) => ({ name: call.function.name, input: JSON.parse(call.function.arguments) })),
    );
    request.messages.push(
      message,
      ...calls.map(({ id }, index) => ({ role: "tool", tool_call_id: id, content: texts[index] ?? null })),
    );
  }
}
