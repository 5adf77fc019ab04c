// A research agent that cites its sources, in Mastra.
import { readFileSync } from "node:fs";
import { Agent } from "@mastra/core/agent";
import { webTools } from "@webtools/mastra";
import { endpoint, options, prompt } from "../shared/settings.ts";

const instructions = readFileSync(new URL("instructions.txt", import.meta.url), "utf8");
await using tools = webTools(options);

const model = { providerId: "endpoint", modelId: endpoint.model, url: endpoint.baseURL, apiKey: endpoint.apiKey };
const agent = new Agent({ id: "researcher", name: "Researcher", model, instructions, tools });
const { text } = await agent.generate(prompt, { maxSteps: 10 });

console.log(text);
