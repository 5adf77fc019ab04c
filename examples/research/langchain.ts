// A research agent that cites its sources, in LangChain.
import { readFileSync } from "node:fs";
import { ChatOpenAI } from "@langchain/openai";
import { webTools } from "@webtools/langchain";
import { createAgent } from "langchain";
import { endpoint, options, prompt } from "../shared/settings.ts";

const instructions = readFileSync(new URL("instructions.txt", import.meta.url), "utf8");
await using tools = webTools(options);

const model = new ChatOpenAI(endpoint.model, { apiKey: endpoint.apiKey, configuration: { baseURL: endpoint.baseURL } });
const agent = createAgent({ model, systemPrompt: instructions, tools });
const text = (await agent.invoke({ messages: prompt })).messages.at(-1)?.text;

console.log(text);
