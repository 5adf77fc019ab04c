// A research agent that cites its sources, in the AI SDK.
import { readFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { webTools } from "@webtools/ai-sdk";
import { stepCountIs, ToolLoopAgent } from "ai";
import { endpoint, options, prompt } from "../shared/settings.ts";

const instructions = readFileSync(new URL("instructions.txt", import.meta.url), "utf8");
await using tools = webTools(options);

const model = createOpenAICompatible({ name: "endpoint", ...endpoint })(endpoint.model);
const agent = new ToolLoopAgent({ model, instructions, tools, stopWhen: stepCountIs(10) });
const { text } = await agent.generate({ prompt });

console.log(text);
