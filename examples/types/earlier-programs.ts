// Never run. `./run check` compiles it: all of this compiled with version 0.1, and must go on compiling.

import { Agent } from "@mastra/core/agent";
import { webTools as aiTools, type WebToolOutput } from "@webtools/ai-sdk";
import { createWebTools, type Json, type Model, type ToolName, type ToolResult, type WebTools } from "@webtools/core";
import { webTools as mastraTools } from "@webtools/mastra";
import { generateText, type InferUITools, streamText, ToolLoopAgent, type ToolSet, type UIMessage } from "ai";

declare const url: string;
declare const name: string;
declare const toolName: ToolName;
declare const anything: unknown;
declare const json: Json;
declare const record: Record<string, unknown>;
declare const flags: { url?: string; verbose?: boolean };

const web = createWebTools({ names: { web_fetch: "read_page" } });

export const looseCalls: Promise<ToolResult>[] = [
  web.call("web_fetch", { url, max_chars: "500", view: "Outline", query: null }),
  web.call("web_fetch", { URL: url, maxChars: 500 }),
  web.call("web_fetch", url),
  web.call("web_fetch", '{"url": "https://example.com"}'),
  web.call("web_fetch", {}),
  web.call("web_fetch", undefined),
  web.call("web_fetch", anything),
  web.call("web_fetch", json),
  web.call("web_fetch", record),
  web.call("web_fetch", { ...record, url }),
  web.call("web_fetch", flags),
  web.call("web_fetch", JSON.parse("{}")),
  web.call("read_page", { url }),
  web.call("no_such_tool", { colour: 5 }),
  web.call(name, { colour: 5 }),
  web.call(toolName, anything),
];

export const generic = <Name extends string, Input>(tool: Name, input: Input): Promise<ToolResult> =>
  web.call(tool, input);
export const genericInput = <Input extends object>(input: Input): Promise<ToolResult> => web.call("browser", input);
export const asFunction: (tool: string, input: unknown) => Promise<ToolResult> = web.call;
export const spread = (...args: Parameters<WebTools["call"]>): ReturnType<WebTools["call"]> => web.call(...args);
export const parameters: Parameters<WebTools["call"]> = [name, anything];
export const logged: WebTools = { ...web, call: (tool, input, options) => web.call(tool.trim(), input, options) };
export const annotated: WebTools = { ...web, call: asFunction };
export const fake: Pick<WebTools, "call"> = { call: async () => ({ ok: true, text: "", data: null }) };
export const model: Model = { generate: async ({ system, prompt }) => system + prompt };

const fetched = await web.call("web_fetch", { url });
if (fetched.ok) {
  const data: Json = fetched.data;
  const { content } = fetched.data as { content: string; nextOffset?: number };
  const { passages } = fetched.data as { passages: { text: string }[] };
  console.log(data, content, passages, (fetched.data as Record<string, unknown>).title);
}

const tools = aiTools(web);
export const toolSet: ToolSet = tools;
export const byName = [tools.read_page, tools[name], ...Object.values(tools)].map((tool) => tool?.description);
export const outputs: AsyncIterable<WebToolOutput> | undefined = tools.web_fetch?.execute(record, {});
export type Message = UIMessage<unknown, never, InferUITools<typeof tools>>;
export const agent = new ToolLoopAgent({ model: "m", tools, activeTools: [name] });
streamText({ model: "m", prompt: "", tools: { ...tools }, toolChoice: { type: "tool", toolName: "read_page" } });
await generateText({ model: "m", prompt: "", tools, toolsContext: { [name]: { scope: "chat" } } });

const run = await generateText({ model: "m", prompt: "", tools, toolsContext: { browser: { scope: "chat" } } });
for (const result of run.staticToolResults) {
  const output: WebToolOutput = result.output;
  console.log(output, result.input.url, result.input[name], result.toolName === "read_page" && result.output.text);
}

const mastra = mastraTools(web);
export const mastraAgent = new Agent({ id: "a", name: "a", instructions: "", model: "a/b", tools: mastra });
export const mastraCalls = [mastra.web_fetch, mastra.read_page, mastra[name]].map((tool) =>
  tool?.execute?.(record, {} as never),
);
export const mastraCall = mastra.web_fetch?.execute?.({ url, max_chars: "500" }, {} as never);
